#include "db/season.h"

#include "db/results.h"

namespace croupier::season {

// All that it reads is in one index, so a game costs no look-up.
QList<Outcome> outcomesOf(Database& database, const GameFilter& filter) {
    using Limits = std::numeric_limits<qint64>;
    QList<Outcome> games;
    for (const Row& row :
         database.run("SELECT result, game FROM catalogue INDEXED BY catalogue_by_season WHERE " +
                          filter.gameCondition() +
                          " AND result NOT NULL AND binned = 0 AND started >= ? AND started < ? "
                          "ORDER BY started DESC, sequence DESC",
                      filter.gameValues()
                          << (filter.from.isValid() ? filter.from.toMSecsSinceEpoch() : Limits::min())
                          << (filter.before.isValid() ? filter.before.toMSecsSinceEpoch() : Limits::max())))
        games.emplace_back(results::read(row[0])).key = row[1].toLongLong();
    return games;
}

Table table(Database& database, const GameFilter& filter, Order order) {
    return tableOf(players::all(database), outcomesOf(database, filter), order);
}

Story story(Database& database, const GameFilter& filter, const QString& playerId) {
    return storyOf(database.value("SELECT number FROM players WHERE id = ?", {playerId}).toInt(),
                   players::all(database), outcomesOf(database, filter));
}

} // namespace croupier::season
