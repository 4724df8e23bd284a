#pragma once

#include "core/session/header.h"
#include "db/database.h"

// The people in a game's header, and their rows in `seats`.
namespace croupier::seating {

// Bankers have the seats after this one.
inline constexpr int lastPlayer = 1000;

// With a seat's number, the preference that lists who shares that seat.
inline constexpr auto household = "household_";

// Households' members too.
QList<Participant> bankersOf(const Header& header);
// The players, all who ever joined, and the bankers.
QList<Participant> everybodyIn(const Header& header);
// The key in `edited` that says when somebody was given their name, so that a record carries a renaming.
inline QString namedKey(const QString& id) {
    return "name " + id;
}

// Gives those who are known here, and their class, the names that they have now.
void bringUpToDate(Database& database, Header& header);
// Also enrols the others, and records who sits where.
void seat(Database& database, qint64 gameKey, Header& header, const QList<Latecomer>& latecomers);

} // namespace croupier::seating
