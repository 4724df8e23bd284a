#include "core/regle/state.h"

namespace croupier::regle {

QString phaseName(Phase phase) {
    static const json::Choice names{
        {"setup", "proposals", "betting", "showdown", "battle", "banco", "counter_banco", "finished"}};
    return names.write(phase);
}

QList<Seat> seats(const State& state) {
    QList<Seat> all(state.players.size());
    for (qsizetype index = 0; index < all.size(); ++index)
        all[index] = Seat::at(index);
    return all;
}

QList<Seat> stillPlaying(const State& state) {
    QList<Seat> playing = seats(state);
    playing.removeIf([&](Seat seat) { return state[seat].presence != Presence::Playing; });
    return playing;
}

Chips pot(const State& state) {
    Chips total = state.ledger.balance(accounts::antes);
    for (const Seat seat : seats(state))
        total += state.stake(seat);
    return total;
}

Chips highestStake(const State& state) {
    Chips highest;
    for (qsizetype index = 0; index < state.players.size(); ++index)
        highest = std::max(highest, state.stake(Seat::at(index)));
    return highest;
}

Chips lowestBid(const State& state, Seat seat) {
    return std::min(highestStake(state) + Chips{1}, state.allIn(seat));
}

Chips callStake(const State& state, Seat seat) {
    return std::min(highestStake(state), state.allIn(seat));
}

bool isContender(const State& state, Seat seat) {
    return !state[seat].proposals.isEmpty() && state[seat].exit == Exit::None;
}

bool holdsHighestStake(const State& state, Seat seat) {
    return state.stake(seat) && state.stake(seat) == highestStake(state);
}

bool owesDecision(const State& state, Seat seat) {
    return isContender(state, seat) && state.hand(seat) && !holdsHighestStake(state, seat);
}

QList<Seat> contenders(const State& state) {
    QList<Seat> found = seats(state);
    found.removeIf([&](Seat seat) { return !isContender(state, seat); });
    std::sort(found.begin(), found.end(), [&](Seat left, Seat right) {
        return state[left].proposals.last().order < state[right].proposals.last().order;
    });
    return found;
}

QList<Proposal> roundProposals(const State& state) {
    QList<Proposal> all;
    for (const Player& player : state.players)
        all += player.proposals.toList();
    std::sort(all.begin(), all.end(),
              [](const Proposal& left, const Proposal& right) { return left.order < right.order; });
    return all;
}

Seat nextToState(const State& state) {
    Seat next;
    for (const Seat seat : contenders(state))
        next = state[seat].rule.isEmpty() ? seat : next;
    return next;
}

Seat nextOnTrial(const State& state) {
    const QList<Seat>& battlers = state.round.battlers;
    return battlers[(battlers.indexOf(state.round.onTrial) + 1) % battlers.size()];
}

} // namespace croupier::regle
