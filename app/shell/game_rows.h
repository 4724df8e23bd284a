#pragma once

#include "app/ground/platform/platform.h"
#include "app/ground/quick/view_type.h"
#include "db/catalogue.h"

namespace croupier {

// A stored game, in a list.
struct GameRow {
    VIEW_TYPE(GameRow, gameRow);
    VIEW_FIELD(QString, gameId);
    // Empty for a kind that this build lacks.
    VIEW_FIELD(QString, game);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, players);
    VIEW_FIELD(QString, when);
    VIEW_FIELD(QString, remark);
    VIEW_FIELD(bool, finished);
};

QList<GameRow> gameRows(const QList<GameSummary>& summaries, const Platform& platform);
// Each class, as its latest tables stand.
QList<GameRow> classRows(Database& database, const Platform& platform);

} // namespace croupier
