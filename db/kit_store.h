#pragma once

#include "db/database.h"

#include <QJsonObject>
#include <QMap>

// Named sets of a game's options, which a group keeps from one game to the next.
namespace croupier::kits {

// By name. Two that were given one name on two devices are told apart by a number.
QMap<QString, QJsonObject> all(Database& database, const QString& game);
void save(Database& database, const QString& game, const QString& name, const QJsonObject& kit);
void remove(Database& database, const QString& game, const QString& name);

// With a number after it, if it is taken.
QString freeName(const QString& wanted, const QStringList& taken);

// For one that comes in a file. It is not added again if it is here under its name, with any number or none.
// Returns the name that it has here.
QString add(Database& database, const QString& game, const QString& name, const QJsonObject& kit);

} // namespace croupier::kits
