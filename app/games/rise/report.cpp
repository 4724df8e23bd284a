#include "app/games/rise/wording.h"
#include "app/ground/wording/formats.h"

namespace croupier::rise {
namespace {

Section scoresSection(const State& state, const Names& names) {
    Section section{"scores", Tr::tr("Scores")};
    section.grid = {{Tr::tr("Round"), Tr::tr("Player"), Tr::tr("Tricks"), Tr::tr("Powers"),
                     Tr::tr("Contract"), Tr::tr("Total")},
                    {},
                    {4, 6, -3, -4, -6, -3}};
    Chart chart{Chart::Kind::Lines, Tr::tr("Points after each round"), Tr::tr("Round")};
    for (const QString& name : names.all)
        chart.series.append(Series::ofPlayer(name, chart.series.size(), {{0, 0}}));
    for (const ScoredRound& round : state.rounds.toList()) {
        for (qsizetype index = 0; index < round.tallies.size(); ++index) {
            const Tally& tally = round.tallies[index];
            QList<QPointF>& points = chart.series[index].points;
            points.append(points.last() + QPointF(1, static_cast<qreal>(tally.total().value)));
            section.grid.rows.append(
                {index == 0 ? QString::number(points.size() - 1) : QString(), names[Seat::at(index)],
                 wording::number((tally.tricks + tally.adjustments).value),
                 wording::number(tally.powers.value),
                 familyText(round.contracts[index]) + u' ' + wording::number(tally.contract.value),
                 wording::number(qRound(points.last().y()))});
        }
    }
    // An unfinished round, or adjustments after the end.
    for (qsizetype index = 0; index < state.scores.size(); ++index) {
        QList<QPointF>& points = chart.series[index].points;
        if (state.tallies[index].total())
            points.append({static_cast<qreal>(std::min(state.rounds.size() + 1, state.lastRound)),
                           static_cast<qreal>(state.scores[index].value)});
    }
    section.paragraphs = {Tr::tr("Adjustments are counted with the tricks.")};
    section.charts = {chart};
    return section;
}

Section familiesSection(const State& state) {
    Section section{"families", Tr::tr("Family power")};
    section.grid = {{Tr::tr("Round")}, {}, {3, -4, -4, -4, -4}};
    Chart chart{Chart::Kind::Lines, Tr::tr("Cards at the end of each round"), Tr::tr("Round")};
    for (const Family family : families) {
        chart.series.append(Series::inTurn(familyText(family), chart.series.size()));
        section.grid.header.append(familyText(family));
    }
    for (const ScoredRound& round : state.rounds.toList()) {
        QStringList row{QString::number(section.grid.rows.size() + 1)};
        for (const Family family : families) {
            chart.series[static_cast<int>(family)].points.append(
                {static_cast<qreal>(section.grid.rows.size() + 1), static_cast<qreal>(round.piles[family])});
            row.append(wording::withReason(wording::number(round.piles[family]),
                                           pointsText({round.points[family]})));
        }
        section.grid.rows.append(row);
    }
    chart.least = chart.most = {1, 0};
    section.charts = {chart};
    return section;
}

} // namespace

QList<Section> reportOf(const State& state, const Names& names) {
    return {scoresSection(state, names), familiesSection(state)};
}

} // namespace croupier::rise
