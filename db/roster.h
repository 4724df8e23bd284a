#pragma once

#include "core/session/header.h"
#include "db/database.h"

// Everybody who has a seat in a stored game. One id is one person, and so are two spellings that compare
// equal.
namespace croupier::roster {

// Those who played most recently come first.
QStringList names(Database& database);

// Records who sits where in a game, and gives each participant their id. Somebody who is left without
// any seat, as after a corrected name, is forgotten.
void seat(Database& database, qint64 gameKey, QList<Participant>& participants);

bool sitsElsewhere(Database& database, const QString& id, qint64 gameKey);
// Unless somebody else has that name.
void respell(Database& database, const Participant& participant);

} // namespace croupier::roster
