#include "app/games/open/reports.h"

#include "app/games/open/books.h"
#include "core/open/stakes.h"

#include <numeric>

namespace croupier::open {
namespace {

Section contractsSection(const Session& session, const Names& names) {
    struct Record {
        int taken = 0;
        int made = 0;
        QMap<Contract, int> contracts{};
    };
    QList<Record> records(names.all.size());
    for (const int number : session.standingMoves()) {
        const PositionOf<Game>& position = positionOf(session.positionAfter(number));
        const auto count = [&](Seat taker, bool made) {
            ++records[taker.index()].taken;
            records[taker.index()].made += made ? 1 : 0;
        };
        if (const auto* deal = std::get_if<BeloteDeal>(&position.entry()))
            count(deal->taker, position.outcome().belote.verdict == BeloteCount::Verdict::Made);
        if (const auto* deal = std::get_if<TarotDeal>(&position.entry())) {
            count(deal->taker, countOf(*deal).made);
            ++records[deal->taker.index()].contracts[deal->contract];
        }
    }
    const bool tarot = stateOf(session.position()).is(Scoring::Tarot);
    Section section{"contracts", Tr::tr("Who took")};
    section.grid = {{Tr::tr("Player"), Tr::tr("Took"), Tr::tr("Made")}, {}, {5, -3, -5, -7}};
    if (tarot)
        section.grid.header.append(Tr::tr("Contracts"));
    for (const Record& record : std::as_const(records)) {
        QStringList row{
            names[Seat::at(section.grid.rows.size())], wording::number(record.taken),
            record.taken == 0
                ? "–"
                : Tr::tr("%1 (%2%)").arg(record.made).arg(qRound(100.0 * record.made / record.taken))};
        QStringList contracts;
        for (auto each = record.contracts.begin(); each != record.contracts.end(); ++each)
            contracts.append(wording::labelled(
                labelFor(entryJson(GameMove(TarotDeal{.contract = each.key()})).value("contract").toString()),
                wording::number(*each)));
        section.grid.rows.append(tarot ? row << contracts.join(", ") : row);
    }
    return section;
}

Grid stakesGrid(const State& state, const Names& names) {
    const bool cash = state.is(Scoring::Cash);
    const QList<Points> won = winnings(state);
    const QList<int> all = places(state);
    Grid grid{{Tr::tr("Player"), cash ? Tr::tr("Bought") : Tr::tr("Place"),
               cash ? labelFor("cash_out") : Tr::tr("Rebuys"), Tr::tr("Won or lost")},
              {},
              {5, -4, -4, -4}};
    for (int index = 0; index < state.sides.size(); ++index) {
        const Side& side = state.sides[index];
        const bool known = side.counted || state.over();
        const QString stack = known ? amountText(state.balance(index), state.options) : "–";
        const QString place = state.over() || !state.plays(index) ? QString::number(all[index]) : "–";
        const QString net = cash && known ? gainText(state.score(index), state.options) : "–";
        grid.rows.append({sideText(side, names), cash ? amountText(side.bought, state.options) : place,
                          cash ? stack : wording::number(side.rebuys),
                          cash || won.isEmpty()
                              ? net
                              : (won[index] > Points() ? "+" : "") + moneyText(won[index], state.options)});
    }
    return grid;
}

// Gives the grid a column for each side, over what lies outside its rows, and their totals.
void addSides(Grid& grid, const State& state, const Names& names, const QList<int>& sides,
              const std::function<std::optional<Points>(qsizetype row, int side)>& cell) {
    QStringList besides{Tr::tr("Other")};
    QStringList totals{Tr::tr("Total")};
    for (const int side : sides) {
        grid.header.append(sideText(state.sides[side], names));
        grid.widths.append(-4);
        for (qsizetype row = 0; row < grid.rows.size(); ++row) {
            const std::optional<Points> points = cell(row, side);
            grid.rows[row].append(points ? wording::number(*points) : QString());
        }
        besides.append(besidesText(state, side));
        totals.append(wording::number(state.score(side)));
    }
    if (besides.count(QString()) < sides.size() && !grid.rows.isEmpty())
        grid.rows.append(besides);
    grid.rows.append(totals);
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
        for (int side = 0; side < then.sides.size(); ++side) {
            QList<QPointF>& points = chart.series[side].points;
            chart.decimals = then.score(side).isWhole() ? chart.decimals : 2;
            if (!points.isEmpty() && qRound(points.last().x()) == x)
                points.removeLast();
            points.append({static_cast<qreal>(x), then.score(side).units()});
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
    addSides(grid, state, names, sides, [&](qsizetype row, int side) {
        return side < rounds[row].points.size() ? std::optional(rounds[row].points[side]) : std::nullopt;
    });
    return grid;
}

Grid categoriesGrid(const State& state, const Names& names, const QList<int>& sides) {
    Grid grid{{labelFor("category")}, {}, {7}};
    for (const Category& row : state.options.sheet)
        grid.rows.append({row.name});
    addSides(grid, state, names, sides,
             [&](qsizetype row, int side) { return state.sides[side].cells[row].points; });
    return grid;
}

QList<Section> reportOf(const Session& session) {
    constexpr int sidesAcross = 7;
    const State& state = stateOf(session.position());
    const Names names = namesOf(session);
    if (!state.result.isEmpty())
        return {resultSection(session.position(), names)};
    QList<Section> sections{{"scores", Tr::tr("Scores"), {termsOf(state.options).join(u' ')}}};
    const bool staked = (state.is(Scoring::Cash) || state.is(Scoring::Knockout)) && !isBanked(state);
    const bool categories = state.is(Scoring::Categories);
    if (staked)
        sections.first().grid = stakesGrid(state, names);
    else if (!categories)
        sections.first().charts = {chartOf(session)};
    QList<int> sides(staked || (state.rounds.isEmpty() && !categories) ? 0 : state.sides.size());
    std::iota(sides.begin(), sides.end(), 0);
    for (int first = 0; first < sides.size(); first += sidesAcross) {
        if (first > 0)
            sections.append(
                {QString("scores-%1").arg(first), Tr::tr("Scores, part %1").arg((first / sidesAcross) + 1)});
        const QList<int> shown = sides.mid(first, sidesAcross);
        sections.last().grid = categories ? categoriesGrid(state, names, shown)
                                          : roundsGrid(state, names, shown, state.rounds.size());
    }
    if (state.is(Scoring::Tarot) || state.is(Scoring::Belote))
        sections.append(contractsSection(session, names));
    if (const Grid payments = settlementGrid(state, names); !payments.rows.isEmpty())
        sections.prepend({.id = "settlement", .title = Tr::tr("Who pays whom"), .grid = payments});
    return sections;
}

} // namespace croupier::open
