#pragma once

#include "db/backups.h"

// People across their games. Games in the bin count for nothing.
namespace croupier::players {

struct Person {
    QString id;
    QString name;
    int games = 0;
};

// In order of name.
QList<Person> all(Database& database);
// The id of whoever has this name, however it is capitalised; empty if nobody does.
QString called(Database& database, const QString& name);

struct Career {
    int games = 0;
    int wins = 0;
    int longestStreak = 0;
    Score best{};
};

// By kind of game.
QMap<QString, Career> careers(Database& database, const QString& id);

// In every game. If somebody else has that name, the two become one; that is refused if they ever shared a
// table.
Objection rename(GameStore& store, const QString& id, const QString& name, const Progress& progress);

} // namespace croupier::players
