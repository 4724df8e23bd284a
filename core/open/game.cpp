#include "core/open/game.h"

#include "core/open/stakes.h"

#include <numeric>

namespace croupier::open {
namespace {

Objection checkScoring(const State& state) {
    if (state.is(Scoring::Tarot) &&
        (state.players() < fewestAtTarot || state.sides.size() != state.players()))
        return Refusal{.reason = Reason::TarotNeedsPlayers, .bound = fewestAtTarot};
    if (state.is(Scoring::Belote) && state.sides.size() != 2)
        return Refusal{Reason::BeloteNeedsTwoSides};
    if (!state.is(Scoring::Categories))
        return {};
    const QList<Category>& sheet = state.options.sheet;
    if (std::ranges::none_of(sheet, isTyped))
        return Refusal{Reason::EmptySheet};
    for (qsizetype row = 0; row < sheet.size(); ++row)
        if (!hasSoundFormula(sheet, row))
            return Refusal{.reason = Reason::BadFormula, .text = sheet[row].name};
    return {};
}

QJsonObject playerJson(const State& state, Seat seat, int place) {
    const int side = state.sideOf(seat);
    QJsonObject player{{"score", json::Decimal::write(state.score(side))},
                       {"left", state.left.contains(seat)},
                       {"place", place > 0 ? QJsonValue(place) : QJsonValue()}};
    if (!state.result.isEmpty()) {
        const Score score = scores(state)[seat.index()];
        player.insert("score", score ? QJsonValue(*score) : QJsonValue());
    }
    QJsonArray cells;
    for (const Cell& cell : state.sides[side].cells)
        cells.append(cell.points ? json::Decimal::write(*cell.points) : QJsonValue());
    if (!cells.isEmpty())
        player.insert("categories", cells);
    return player;
}

} // namespace

int State::sideOf(Seat seat) const {
    const auto found =
        std::ranges::find_if(sides, [&](const Side& side) { return side.seats.contains(seat); });
    return static_cast<int>(found - sides.begin());
}

bool State::plays(int side) const {
    return std::ranges::any_of(sides[side].seats, [this](Seat seat) { return !left.contains(seat); });
}

QList<int> State::playing() const {
    QList<int> all;
    for (int side = 0; side < sides.size(); ++side)
        if (plays(side))
            all.append(side);
    return all;
}

QList<Seat> present(const State& state) {
    QList<Seat> seats = state.circle.seats;
    seats.removeIf([&](Seat seat) { return state.left.contains(seat); });
    return seats;
}

bool isBanked(const State& state) {
    const Options& options = state.options;
    if (options.bank || options.scoring)
        return options.bank.value_or(state.is(Scoring::Knockout) && options.start);
    return state.rounds.isEmpty() && (!state.recentAmounts.isEmpty() || (options.start && !options.roundSum &&
                                                                         !options.target && !options.rounds));
}

bool hasRounds(const State& state) {
    return !isBanked(state) && !state.is(Scoring::Categories) && !state.is(Scoring::Cash) &&
           !state.is(Scoring::Knockout);
}

bool hasDealer(const State& state) {
    return hasRounds(state) && state.options.hasDealer.value_or(!state.is(Scoring::Skyjo));
}

bool countsDown(const Options& options) {
    return options.target && *options.target < options.start && (options.countsDown || options.scoring);
}

bool stoppedShort(const Options& options) {
    return options.target && *options.target < options.start && !countsDown(options);
}

bool targetIsReached(const State& state) {
    const std::optional<Points>& target = state.options.target;
    for (int side = 0; target && side < state.sides.size(); ++side)
        if (countsDown(state.options) ? state.score(side) <= *target : state.score(side) >= *target)
            return true;
    return false;
}

Points fairStart(const State& state) {
    Points start = state.options.start;
    if (state.options.wins == Wins::Lowest && hasRounds(state))
        for (const int side : state.playing())
            start = std::max(start, state.score(side));
    return start;
}

QList<Seat> likelyOut(const State& state) {
    const QList<Seat> seats = present(state);
    const qsizetype count =
        std::min(std::max(state.satOut, seats.size() - mostAtTarot), seats.size() - fewestAtTarot);
    QList<Seat> out;
    for (qsizetype back = 0; back < count; ++back)
        out.append(seats[(seats.indexOf(state.dealer) + seats.size() - back) % seats.size()]);
    return out;
}

QList<Posting> openingPostings(const State& state) {
    QList<Posting> postings;
    for (const Side& side : state.options.start ? state.sides : QList<Side>())
        postings.append({bank, side.account(), state.options.start});
    return postings;
}

std::optional<Points> remainder(const Options& options, const QList<Points>& others) {
    if (!options.roundSum)
        return {};
    return *options.roundSum - std::accumulate(others.begin(), others.end(), Points());
}

bool isBonus(const Options& options, Points rest) {
    return rest < Points() && options.roundSum > Points();
}

QList<Points> sharedOut(Points amount, qsizetype among) {
    const qint64 grain = amount.isWhole() ? Points::whole(1).value : 1;
    QList<Points> parts;
    for (; among > 0; --among)
        amount -= parts.emplace_back(Points{amount.value / grain / among * grain});
    return parts;
}

Objection checkSum(const Options& options, const QList<Points>& points) {
    const Points rest = remainder(options, points).value_or(Points());
    if (!rest)
        return {};
    return Refusal{.reason = Reason::WrongSum,
                   .amount = -rest.value,
                   .bound = options.roundSum.value_or(Points()).value};
}

Result<State> start(const Setup<Game>& setup) {
    State state{.options = setup.options, .circle = Circle::of(setup.players.size()), .dealer = Seat{1}};
    if (state.is(Scoring::Skyjo))
        state.options.wins = Wins::Lowest;
    QList<Seat> enrolled;
    for (const QList<Seat>& team : setup.options.teams.value_or(Teams())) {
        state.sides.append({team});
        enrolled += team;
    }
    for (const Seat seat : std::as_const(enrolled))
        if (Objection objection = checkSeat(seat, state.players()))
            return *objection;
    for (const Seat seat : std::as_const(state.circle.seats)) {
        if (!state.hasTeams())
            state.sides.append({{seat}});
        else if (enrolled.count(seat) != 1)
            return Refusal{.reason = Reason::NotInOneTeam, .seat = seat};
    }
    if (Objection objection = checkScoring(state))
        return *objection;
    for (const Posting& posting : openingPostings(state))
        state.ledger.post(posting);
    for (Side& side : state.sides) {
        side.bought = state.is(Scoring::Cash) ? setup.options.start : Points();
        side.cells.resize(state.is(Scoring::Categories) ? setup.options.sheet.size() : 0);
    }
    return state;
}

bool finished(const State& state) {
    return state.over();
}

QList<ClockSpec> clocks(const State& state) {
    const Options& options = state.options;
    QList<ClockSpec> wanted;
    if (state.over())
        return wanted;
    if (options.levelSeconds) {
        const qsizetype labels = options.levels.value_or(QStringList()).size();
        QList<int> levels(labels > 0 ? labels : maxLevels);
        std::iota(levels.begin(), levels.end(), 1);
        QList<int> lengths = options.levelLengths;
        if (!lengths.isEmpty())
            lengths.resize(levels.size(), *options.levelSeconds);
        wanted.append(
            {levelClock, 0, lengths.value(0, *options.levelSeconds), 60, false, levels, true, lengths});
    }
    if (options.turnSeconds) {
        wanted.append({turnClock, 0, *options.turnSeconds, 10, false});
        for (const Seat seat : present(state))
            wanted.last().steps.append(seat.number);
    }
    return wanted;
}

QJsonObject stateJson(const State& state) {
    const Ranking ranking = rankingOf(state);
    QJsonArray players;
    for (qsizetype index = 0; index < state.players(); ++index)
        players.append(playerJson(state, Seat::at(index), ranking.seats[index].place));
    QJsonArray payments;
    for (const Posting& payment : settlement(state))
        payments.append(QJsonObject{{"from", accountNames().write(payment.from)},
                                    {"to", accountNames().write(payment.to)},
                                    {"amount", json::Decimal::write(payment.amount)}});
    return {{"players", players},
            {"pot", json::Decimal::write(state.ledger.balance(pot))},
            {"rounds", state.rounds.size()},
            {"dealer", state.dealer.number},
            {"held_over", state.heldOver},
            {"settlement", payments},
            {"seating", state.circle.json()}};
}

const Rules& rules() {
    static const RulesOf<Game> instance;
    return instance;
}

} // namespace croupier::open
