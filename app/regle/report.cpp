#include "app/regle/dictionary/rule_text.h"
#include "app/regle/wording.h"
#include "app/wording/formats.h"

namespace croupier::regle {

QList<Section> reportOf(const Session& session) {
    const Names names = namesOf(session);
    Section section{"chips", Tr::tr("Chips and series")};
    section.grid = {{Tr::tr("Round"), Tr::tr("Word"), Tr::tr("Rule"), Tr::tr("Won by"), Tr::tr("Pot")},
                    {},
                    {3, 5, 9, 5, -3}};
    Chart chart{Chart::Kind::Lines, Tr::tr("Chips after each round"), Tr::tr("Round")};
    const auto dealt =
        static_cast<qreal>(PositionOf<Game>::from(session.position()).state().options.chips.value);
    for (const QString& name : names.all.first(session.header().players.size()))
        chart.series.append(Series::ofPlayer(name, chart.series.size(), {{0, dealt}}));

    int round = 0;
    for (const int number : session.standingMoves()) {
        const auto& position = PositionOf<Game>::from(session.positionAfter(number));
        const State& state = position.state();
        const Outcome& outcome = position.outcome();
        if (std::holds_alternative<Pilot>(position.entry()))
            section.grid.rows.append({QString(), outcome.word, Tr::tr("pilot"), QString(), QString()});
        if (const auto* join = std::get_if<Join>(&position.entry()))
            chart.series.append(
                Series::ofPlayer(names[outcome.subject], chart.series.size(),
                                 {{std::max(0.0, round - 1.0), static_cast<qreal>(join->chips.value)}}));
        if (outcome.roundWinner) {
            const bool banco = std::holds_alternative<BancoStands>(position.entry());
            section.grid.rows.append(
                {QString::number(round), banco ? Tr::tr("Banco") : shownWord(outcome.word),
                 banco ? QString() : ruleText(state.series.last().rule, state.series.last().criteria),
                 names[outcome.roundWinner], wording::number(outcome.winnings.value)});
        }
        // Stopping before a round has moved any chip adds no round to the chart.
        const auto moved = [&](Seat seat) {
            return chart.series[seat.index()].points.last().y() != static_cast<qreal>(state.hand(seat).value);
        };
        if (outcome.roundWinner || outcome.voided ||
            (finished(state) && std::ranges::any_of(seats(state), moved)))
            for (const Seat seat : seats(state))
                chart.series[seat.index()].points.append(
                    {static_cast<qreal>(round), static_cast<qreal>(state.hand(seat).value)});
        round = state.round.number;
    }
    section.charts = {chart};
    return {section};
}

} // namespace croupier::regle
