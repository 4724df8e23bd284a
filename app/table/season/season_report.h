#pragma once

#include "app/ground/reports/document.h"
#include "core/session/session.h"
#include "db/season.h"

// A season in words and charts: for the screen, paper, a spreadsheet and a shared table's display.
namespace croupier::season {

// "Belote · Season 2026–27", from the values of choices.h.
QString titleOf(const QString& game, const QString& period);
QString rateOf(const Tally& tally);
QString averagePlaceOf(const Tally& tally);

// Those who played, with figures that a spreadsheet reads.
Grid gridOf(const Table& table);
// One page, with as many of the best as it holds.
Document sheetOf(const Table& table, const QString& title);
// The leaders of the club season in which this game was played, at the same game. Without pupils.
Section aroundGame(Database& database, const Session& session);

Chart chartOf(const Story& story);
Grid headToHead(const Story& story);

} // namespace croupier::season
