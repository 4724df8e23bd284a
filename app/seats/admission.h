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

// Why an official may not make this correction alone. Empty if it changes nothing but their own entries.
std::optional<QString> whyOnlyTheHost(const Role& role, const Session& session, const Action& correction);

inline constexpr int echoSeconds = 30;
// The entry in which another device has just recorded the same event; 0 for none. `played` is the time of
// play.
int echoed(const Session& session, const QJsonObject& admitted, qint64 played);

} // namespace croupier::seats
