#pragma once

#include "app/ground/reports/report.h"
#include "core/session/session.h"
#include "db/catalogue.h"
#include "db/club.h"

// A championship in words: for the screen, paper, a spreadsheet and a shared table's display.
namespace croupier::season {

GameFilter filterOf(const Championship& championship);
QList<Contender> standingsIn(Database& database, const Championship& championship);
// "10 · 7 · 5", or the rule that stands without a scale.
QString scaleText(const Championship& championship, int players);
// Its dates and games; and those with all its rules, in a paragraph.
QString scopeOf(const Championship& championship);
QString rulesOf(const Championship& championship);
QString placeText(int place);
// With figures that a spreadsheet reads. `itemised` adds each result, those that do not count in brackets.
Grid gridOf(const QList<Contender>& standings, bool itemised);
// The leaders of each one in which this game counts.
QList<Section> championshipsAround(Database& database, const Session& session);

} // namespace croupier::season
