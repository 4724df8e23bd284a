#include "core/open/game.h"

#include <numeric>

namespace croupier::open {

int State::sideOf(Seat seat) const {
    const auto found =
        std::ranges::find_if(sides, [&](const Side& side) { return side.seats.contains(seat); });
    return static_cast<int>(found - sides.begin());
}

bool State::plays(int side) const {
    return std::ranges::any_of(sides[side].seats, [this](Seat seat) { return !left.contains(seat); });
}

QList<Seat> present(const State& state) {
    QList<Seat> seats = state.circle.seats;
    seats.removeIf([&](Seat seat) { return state.left.contains(seat); });
    return seats;
}

bool isBanked(const State& state) {
    return state.rounds.isEmpty() &&
           (!state.recentAmounts.isEmpty() || (state.options.start && !state.options.roundSum &&
                                               !state.options.target && !state.options.rounds));
}

std::optional<Points> remainder(const Options& options, const QList<Points>& others) {
    if (!options.roundSum)
        return {};
    return Points{*options.roundSum} - std::accumulate(others.begin(), others.end(), Points());
}

bool isBonus(const Options& options, Points rest) {
    return rest.value < 0 && options.roundSum > 0;
}

Objection checkSum(const Options& options, const QList<Points>& points) {
    const Points rest = remainder(options, points).value_or(Points());
    if (!rest)
        return {};
    return Refusal{.reason = Reason::WrongSum, .amount = -rest.value, .bound = options.roundSum.value_or(0)};
}

Result<State> start(const Setup<Game>& setup) {
    State state{.options = setup.options, .circle = Circle::of(setup.players.size()), .dealer = Seat{1}};
    QList<Seat> enrolled;
    for (const QList<Seat>& team : setup.options.teams.value_or(Teams())) {
        state.sides.append({team, setup.options.start});
        enrolled += team;
    }
    for (const Seat seat : std::as_const(enrolled))
        if (Objection objection = checkSeat(seat, state.players()))
            return *objection;
    for (const Seat seat : std::as_const(state.circle.seats)) {
        if (!state.hasTeams())
            state.sides.append({{seat}, setup.options.start});
        else if (enrolled.count(seat) != 1)
            return Refusal{.reason = Reason::NotInOneTeam, .seat = seat};
    }
    return state;
}

bool finished(const State& state) {
    return state.over;
}

QList<ClockSpec> clocks(const State& state) {
    const Options& options = state.options;
    QList<ClockSpec> wanted;
    if (state.over)
        return wanted;
    if (options.levelSeconds) {
        const qsizetype labels = options.levels.value_or(QStringList()).size();
        QList<int> levels(labels > 0 ? labels : maxLevels);
        std::iota(levels.begin(), levels.end(), 1);
        wanted.append({levelClock, 0, *options.levelSeconds, 60, false, levels, true});
    }
    if (options.turnSeconds) {
        wanted.append({turnClock, 0, *options.turnSeconds, 10, false});
        for (const Seat seat : present(state))
            wanted.last().steps.append(seat.number);
    }
    return wanted;
}

QJsonObject stateJson(const State& state) {
    const QList<Score> all = scores(state);
    QJsonArray players;
    for (qsizetype index = 0; index < all.size(); ++index)
        players.append(QJsonObject{{"score", all[index] ? QJsonValue(*all[index]) : QJsonValue()},
                                   {"left", state.left.contains(Seat::at(index))}});
    return {{"players", players},
            {"pot", state.pot.value},
            {"rounds", state.rounds.size()},
            {"dealer", state.dealer.number},
            {"seating", state.circle.json()}};
}

const Rules& rules() {
    static const RulesOf<Game> instance;
    return instance;
}

} // namespace croupier::open
