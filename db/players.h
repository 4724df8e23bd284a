#pragma once

#include "core/season/season.h"
#include "db/mentions.h"

// People across their games. Games in the bin count for nothing.
namespace croupier::players {

using season::Career;
using season::Person;

// In order of name.
QList<Person> all(Database& database);
// The id of whoever has this name, however it is capitalised, in that class or in none. Empty if nobody does.
QString called(Database& database, const QString& name, const QString& classId = {});

// Two who did cannot be one person.
bool sharedATable(Database& database, const QString& one, const QString& other);

// Their finished games, by kind, or by what `nameOf` makes of a game's kind and subject.
using GameNamer = std::function<QString(const QString& kind, const QString& subject)>;
QMap<QString, Career> careers(Database& database, const QString& id, const GameNamer& nameOf = {});

// A new name in every game. If somebody else has it, the two become one, unless they shared a table.
Objection rename(GameStore& store, const QString& id, const QString& name);

// Their games stay, under `label` with a number for its "%1". Returns that. It takes the place of their name
// in their own games' texts, and wherever `ticks` says so, but not where it says otherwise.
QString erase(GameStore& store, const QString& id, const QString& label, const QList<Mention>& ticks = {});
// Every pupil of it.
void eraseClass(GameStore& store, const QString& classId, const QString& label);

} // namespace croupier::players
