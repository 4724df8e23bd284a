#pragma once

#include "core/session/header.h"
#include "db/database.h"

// Everybody who has a seat in a stored game, or is on a class's list. One id is one person, and so are two
// spellings that compare equal, unless they are in different classes.
namespace croupier::roster {

// What no two people share. The id is empty for somebody who is not a pupil.
QString keyOf(const QString& name, const QString& classId);
QString classOf(Database& database, const QString& id);

// Without pupils. Those who played most recently come first.
QStringList names(Database& database);

// Records who sits where in a game, and gives each participant their id. Somebody who is left without
// any seat, as after a corrected name, is forgotten.
void seat(Database& database, qint64 gameKey, QList<Participant>& participants, const QString& classId);
// Those who have no seat, and are on no list.
void forgetTheUnseated(Database& database);

bool sitsElsewhere(Database& database, const QString& id, qint64 gameKey);
// False if somebody else has that name.
bool respell(Database& database, const Participant& participant);

} // namespace croupier::roster
