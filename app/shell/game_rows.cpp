#include "app/shell/game_rows.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/narrator.h"
#include "app/table/season/choices.h"
#include "db/classes.h"

namespace croupier {

QList<GameRow> gameRows(const QList<GameSummary>& summaries, const Platform& platform) {
    const QDate today = platform.localTime().date();
    QList<GameRow> rows;
    for (const GameSummary& summary : summaries) {
        const GameModule* game = findModule(summary.game);
        const QString name = choices::gameName(choices::gameValue(summary.game, summary.subject));
        // An emblem does not tell one named game from another.
        const QString when =
            wording::joined({summary.title.isEmpty() ? QString() : summary.subject,
                             summary.disputed ? wording::Tr::tr("In two versions") : QString(),
                             summary.finished ? QString() : wording::Tr::tr("In progress"),
                             wording::date(summary.started, today)},
                            " · ");
        rows.append(
            {.gameId = summary.id,
             .game = game ? summary.game : QString(),
             .title = summary.title.isEmpty() ? name : summary.title,
             .players = wording::joined(summary.players, ", "),
             .when = summary.played < 60'000 ? when : when + " · " + wording::duration(summary.played),
             .remark = summary.unplayed   ? wording::Tr::tr("Ended before any play")
                       : summary.finished ? verdictFor(summary.winners, summary.sharedWin)
                                          : wording::joined({summary.reminder, summary.note}, " · "),
             .finished = summary.finished});
    }
    return rows;
}

QList<GameRow> classRows(Database& database, const Platform& platform) {
    QHash<QString, QStringList> latestTables;
    for (const classes::Deal& deal : classes::deals(database))
        if (!latestTables.contains(deal.schoolClass.id))
            latestTables.insert(deal.schoolClass.id, deal.tables);
    QList<GameRow> rows;
    for (const classes::SchoolClass& each : classes::all(database)) {
        const GameModule* game = findModule(each.game);
        if (!game || screenOf(*game, "Class").isEmpty())
            continue;
        QList<GameSummary> tables;
        for (const QString& id : latestTables.value(each.id))
            tables += catalogue::find(database, {.onlyId = id}, 1);
        const auto pupils = static_cast<int>(classes::pupils(database, each.id).size());
        GameRow row{.gameId = each.id,
                    .game = each.game,
                    .title = each.name,
                    .players = pupils == 0 ? QString() : wording::Tr::tr("%n pupil(s)", nullptr, pupils),
                    .when = wording::Tr::tr("No tables yet")};
        if (!tables.isEmpty()) {
            const bool finished = std::ranges::all_of(tables, &GameSummary::finished);
            const bool begun = std::ranges::any_of(
                tables, [](const GameSummary& table) { return table.played >= 1000 || table.finished; });
            row.players = wording::joined(
                {row.players, wording::Tr::tr("%n table(s)", nullptr, static_cast<int>(tables.size()))},
                " · ");
            row.when = (finished ? wording::Tr::tr("Finished")
                        : begun  ? wording::Tr::tr("In progress")
                                 : wording::Tr::tr("Ready to start")) +
                       " · " + wording::date(tables.first().updated, platform.localTime().date());
            row.remark = std::ranges::any_of(tables, &GameSummary::disputed)
                             ? wording::Tr::tr("A table is in two versions. Choose one in All games.")
                             : tables.first().reminder;
        }
        rows.append(row);
    }
    return rows;
}

} // namespace croupier
