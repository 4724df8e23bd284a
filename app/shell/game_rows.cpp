#include "app/shell/game_rows.h"

#include "app/game/narrator.h"
#include "app/wording/formats.h"

namespace croupier {

QList<GameRow> gameRows(const QList<GameSummary>& summaries, const Platform& platform) {
    const QDate today = platform.localTime().date();
    QList<GameRow> rows;
    for (const GameSummary& summary : summaries) {
        const GameModule* game = findModule(summary.game);
        const QString when = wording::joined({summary.finished ? QString() : wording::Tr::tr("In progress"),
                                              wording::date(summary.started, today)},
                                             " · ");
        rows.append(
            {.gameId = summary.id,
             .game = game ? summary.game : QString(),
             .title = summary.title.isEmpty() && game ? game->words.name() : summary.title,
             .players = wording::joined(summary.players, ", "),
             .when = summary.played < 60'000 ? when : when + " · " + wording::duration(summary.played),
             .remark = summary.finished ? verdictFor(summary.winners) : summary.note,
             .finished = summary.finished});
    }
    return rows;
}

} // namespace croupier
