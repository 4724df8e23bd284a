#include "app/games/regle/dictionary/lexicons.h"
#include "app/games/regle/dictionary/rule_text.h"
#include "app/games/regle/wording.h"
#include "app/ground/wording/formats.h"
#include "core/regle/findings.h"
#include "core/words/rule_finder.h"

namespace croupier::regle {
namespace {

Section besideTheBest(const Session& session) {
    constexpr qsizetype mostRounds = 20;
    Section section{"rules", Tr::tr("What did we miss?")};
    section.grid = {
        {Tr::tr("Word"), Tr::tr("Winning rule"), Tr::tr("Narrowest that the app finds")}, {}, {3, 7, 7}};
    const State& state = stateOf(session.position());
    const QString language = preferencesOf(session)["words"].toString();
    if (!hasLexicon(language) || state.winningRules.isEmpty())
        return section;
    const words::Referee referee = refereeFor(language);
    QStringList series;
    for (const SeriesWord& item : state.series.toList().mid(0, mostRounds + 1)) {
        series += item.word.isEmpty() ? QStringList() : QStringList{item.word};
        if (!item.winner)
            continue;
        QString won = ruleText(item.rule);
        if (const words::RulePtr rule = checkedRule(state, referee, item.rule)) {
            const words::Extent extent = referee.extentOf(*rule);
            won = wording::withReason(won, sizeText(extent.size, extent.open));
        }
        QString best;
        for (const words::FoundRule& found : words::narrowestRules(series, referee, 1))
            best = wording::withReason(sentenceOf(*found.rule, referee.dictionary()),
                                       sizeText(found.size, found.open));
        section.grid.rows.append({shownWord(item.word), won, best});
    }
    return section;
}

} // namespace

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
            section.grid.rows.append({QString::number(round),
                                      banco ? Tr::tr("Banco") : shownWord(outcome.word),
                                      banco ? QString() : ruleText(state.series.last().rule),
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
    const Section best = besideTheBest(session);
    return best.grid.rows.isEmpty() ? QList{section} : QList{section, best};
}

} // namespace croupier::regle
