#pragma once

#include "db/catalogue.h"
#include "db/players.h"

// The season of the stored games. All heed the filter's game, subjects and dates.
namespace croupier::season {

// Newest first.
QList<Outcome> outcomesOf(Database& database, const GameFilter& filter);
// Those who have not played come last, in order of name.
Table table(Database& database, const GameFilter& filter, Order order = Order::Won);
Story story(Database& database, const GameFilter& filter, const QString& playerId);

} // namespace croupier::season
