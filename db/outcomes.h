#pragma once

#include "core/values/winners.h"
#include "db/database.h"

// How each finished game ended, kept beside its log so that nothing is replayed to list or count it.
namespace croupier {

// To and from the `scores` column, which is empty for a game that ended before any play.
QString rankingText(const Ranking& ranking);
Ranking storedRanking(const QVariant& text);

namespace outcomes {

enum class Win { None, Shared, Outright };

struct Finish {
    // As `tagOf` gives it. It points into the text that was read.
    QByteArrayView player;
    // 0 for none.
    int place = 0;
    Win win = Win::None;
    // Teammates have the same.
    int side = 0;
};

QByteArray tagOf(const QString& playerId);
// Rewrites the game's `outcomes` column from its scores and its seats.
void refresh(Database& database, qint64 gameKey);
// For a migration: until 0.3.0, a game that ended before any play was stored with its winners.
void forgetTheUnplayed(Database& database);
QList<Finish> read(const QByteArray& column);

} // namespace outcomes
} // namespace croupier
