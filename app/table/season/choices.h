#pragma once

#include "app/ground/quick/pick.h"
#include "db/catalogue.h"

// The games and periods by which history and the season are narrowed. An empty value lets everything through.
namespace croupier::choices {

// Our own games, then those that tables were named after.
QList<Pick> games(Database& database);
// A table that is named after one of our own games, or of our templates, counts as that game in any language.
QString gameValue(const QString& kind, const QString& subject);
QString gameName(const QString& value);
// For the values of some games, when one of them gets a new name. Returns whether it is among them.
bool followRenaming(QStringList& games, const QString& before, const QString& after);

// Those in which games were played. A value is the first day and the last: "2026-09-01/2027-08-31".
QList<Pick> periods(Database& database, QDate today);
QString periodValue(QDate first, QDate last);
// From September to August.
QString clubSeasonOf(QDate day);
QString periodName(const QString& value);

GameFilter filter(const QString& game, const QString& period = {});

} // namespace croupier::choices
