#pragma once

#include "app/seats/role.h"
#include "core/session/session.h"

// Every entry that a seat sends passes here, and nowhere else.
namespace croupier::seats {

// The one place that decides what a role may do.
bool permits(const Role& role, const Session& session, const Action& action);
// The number of the entry that this role could take back; 0 for none.
int latestOwn(const Role& role, const Session& session);

struct Submission {
    // The seat's own choice, and the same for each retry.
    QString id;
    // How many entries the game had in the view on which it was made.
    int seen = -1;
    QJsonObject entry;
};

// What to enter, with its id and seat; nothing if it is in the game already; or else why not, in words.
Result<std::optional<QJsonObject>, QString> admit(const Role& role, const Session& session,
                                                  const Submission& submission);

} // namespace croupier::seats
