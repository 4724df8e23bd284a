#pragma once

#include "core/session/header.h"
#include "db/database.h"

// Everybody who has a seat in a stored game. Two spellings that compare equal are one person.
namespace croupier::roster {

// Those who played most recently come first.
QStringList names(Database& database);

// Records who sits where in a game, and gives each participant their id. Somebody who is left without
// any seat, as after a corrected name, is forgotten.
void seat(Database& database, qint64 gameKey, QList<Participant>& participants);

} // namespace croupier::roster
