#include "app/open/reports.h"

#include <numeric>

namespace croupier::open {
namespace {

// What one entry did to one account.
struct Movement {
    int entry = 0;
    Account account{};
    Points change{};
    Points balance{};
};

// The sides' and the pot's. Those of the start are of entry 0.
QList<Movement> movementsOf(const Session& session) {
    QList<Movement> movements;
    QMap<Account, Points> balances;
    const auto follow = [&](int entry, const State& state) {
        const auto reach = [&](Account account, Points balance) {
            if (const Points change = balance - std::exchange(balances[account], balance))
                movements.append({entry, account, change, balance});
        };
        for (const Side& side : state.sides)
            reach(accountOf(side.seats.first()), side.score);
        reach(pot, state.pot);
    };
    follow(0, stateOf(*session.header().opening.position));
    for (const int number : session.standingMoves())
        follow(number, stateOf(session.positionAfter(number)));
    return movements;
}

QString purposeOf(const Movement& movement, const Session& session, const Names& names) {
    if (movement.entry == 0)
        return Tr::tr("At the start");
    const PositionOf<Game>& position = positionOf(session.positionAfter(movement.entry));
    if (std::holds_alternative<Round>(position.entry()))
        return Tr::tr("Round %1").arg(position.state().rounds.size());
    return sentenceFor(position, names);
}

Section resultSection(const Position& position, const Names& names) {
    const Ranking ranking = position.ranking();
    Section section{"scores", Tr::tr("Result")};
    section.grid = {
        {Tr::tr("Player"), Tr::tr("Score"), Tr::tr("Place"), Tr::tr("Winner")}, {}, {6, -3, -2, -3}};
    for (const Finish& finish : stateOf(position).result) {
        const Seat seat = Seat::at(section.grid.rows.size());
        section.grid.rows.append({names[seat], finish.score,
                                  ranking.place(seat) > 0 ? QString::number(ranking.place(seat)) : QString(),
                                  finish.won ? Tr::tr("won") : QString()});
    }
    return section;
}

} // namespace

Chart chartOf(const Session& session) {
    const State& state = stateOf(session.position());
    const Names names = namesOf(session);
    const bool byRound = !state.rounds.isEmpty() && state.recentAmounts.isEmpty();
    Chart chart{byRound ? Chart::Kind::Lines : Chart::Kind::Steps,
                byRound ? Tr::tr("Points after each round") : Tr::tr("Totals after each entry"),
                byRound ? Tr::tr("Round") : Tr::tr("Entry")};
    for (const Side& side : state.sides)
        chart.series.append(Series::ofPlayer(sideText(side, names), side.seats.first().index(), {}));
    const auto plot = [&](int x, const State& then) {
        for (qsizetype side = 0; side < then.sides.size(); ++side) {
            QList<QPointF>& points = chart.series[side].points;
            if (!points.isEmpty() && qRound(points.last().x()) == x)
                points.removeLast();
            points.append({static_cast<qreal>(x), static_cast<qreal>(then.sides[side].score.value)});
        }
    };
    plot(0, stateOf(*session.header().opening.position));
    for (const int number : session.standingMoves()) {
        const State& then = stateOf(session.positionAfter(number));
        plot(byRound ? then.rounds.size() : session.shownNumber(number), then);
    }
    return chart;
}

Grid roundsGrid(const State& state, const Names& names, const QList<int>& sides, int latest) {
    Grid grid{{Tr::tr("Round")}, {}, {3}};
    const QList<ScoredRound> rounds = state.rounds.toList(latest);
    for (qsizetype number = state.rounds.size() - rounds.size() + 1; number <= state.rounds.size(); ++number)
        grid.rows.append({QString::number(number)});
    QStringList besides{Tr::tr("Other")};
    QStringList totals{Tr::tr("Total")};
    for (const int index : sides) {
        const Side& side = state.sides[index];
        grid.header.append(sideText(side, names));
        grid.widths.append(-4);
        for (qsizetype row = 0; row < rounds.size(); ++row)
            grid.rows[row].append(index < rounds[row].points.size()
                                      ? wording::number(rounds[row].points[index].value)
                                      : QString());
        besides.append(side.score == side.fromRounds ? QString()
                                                     : wording::withSign(side.score - side.fromRounds));
        totals.append(wording::number(side.score.value));
    }
    if (besides.count(QString()) < sides.size() && !rounds.isEmpty())
        grid.rows.append(besides);
    grid.rows.append(totals);
    return grid;
}

QList<Section> reportOf(const Session& session) {
    constexpr int sidesAcross = 7;
    const State& state = stateOf(session.position());
    const Names names = namesOf(session);
    if (!state.result.isEmpty())
        return {resultSection(session.position(), names)};
    QList<Section> sections{
        {"scores", Tr::tr("Scores"), {termsOf(state.options).join(u' ')}, {chartOf(session)}}};
    QList<int> sides(state.rounds.isEmpty() ? 0 : state.sides.size());
    std::iota(sides.begin(), sides.end(), 0);
    for (int first = 0; first < sides.size(); first += sidesAcross) {
        if (first > 0)
            sections.append(
                {QString("scores-%1").arg(first), Tr::tr("Scores, part %1").arg((first / sidesAcross) + 1)});
        sections.last().grid = roundsGrid(state, names, sides.mid(first, sidesAcross), state.rounds.size());
    }
    return sections;
}

QString statementId(Account account) {
    return "statement-" + accountNames().write(account).toVariant().toString();
}

QList<Section> statementsOf(const Session& session) {
    const Names names = namesOf(session);
    const Grid blank{
        {Tr::tr("No."), Tr::tr("What"), Tr::tr("Amount"), Tr::tr("Balance")}, {}, {2, 10, -4, -4}};
    QMap<Account, Section> byAccount;
    const auto sectionOf = [&](Account account) -> Section& {
        if (!byAccount.contains(account))
            byAccount.insert(account, {.id = statementId(account),
                                       .title = accountText(account, stateOf(session.position()), names),
                                       .grid = blank});
        return byAccount[account];
    };
    for (const Side& side : stateOf(session.position()).sides)
        sectionOf(accountOf(side.seats.first()));
    for (const Movement& movement : movementsOf(session))
        sectionOf(movement.account)
            .grid.rows.append(
                {movement.entry == 0 ? QString() : QString::number(session.shownNumber(movement.entry)),
                 purposeOf(movement, session, names), wording::withSign(movement.change),
                 wording::number(movement.balance.value)});
    QList<Section> statements = byAccount.values();
    std::stable_partition(statements.begin(), statements.end(),
                          [](const Section& one) { return one.id != statementId(pot); });
    return statements;
}

Grid ledgerOf(const Session& session) {
    const Names names = namesOf(session);
    Grid grid{{Tr::tr("No."), Tr::tr("Account"), Tr::tr("What"), Tr::tr("Amount"), Tr::tr("Balance"),
               Tr::tr("No. in the record")},
              {},
              {-1, 1, 1, -1, -1, -1}};
    for (const Movement& movement : movementsOf(session))
        grid.rows.append({QString::number(session.shownNumber(movement.entry)),
                          accountText(movement.account, stateOf(session.position()), names),
                          purposeOf(movement, session, names), QString::number(movement.change.value),
                          QString::number(movement.balance.value), QString::number(movement.entry)});
    return grid;
}

} // namespace croupier::open
