#pragma once

#include "app/game/role.h"
#include "core/session/session.h"

// Every entry that a phone sends passes here, and nowhere else.
namespace croupier::seats {

struct Submission {
    // The phone's own choice, and the same for each retry.
    QString id;
    // How many entries the game had in the view on which it was made.
    int seen = -1;
    QJsonObject entry;
};

// What to enter, with its id and role; nothing if it is in the game already; or else why not, in words.
Result<std::optional<QJsonObject>, QString> admit(const Role& role, const Session& session,
                                                  const Submission& submission);

} // namespace croupier::seats
