#pragma once

#include "core/season/season.h"
#include "db/database.h"

// How each finished game ended, kept beside its log so that nothing is replayed to list or count it.
namespace croupier::results {

// It has no seat for a game that is not over, or that ended before any play.
season::Outcome read(const QVariant& column);
void save(Database& database, qint64 gameKey, const Ranking& ranking);
// After a change of who sits where.
void reseat(Database& database, qint64 gameKey);

} // namespace croupier::results
