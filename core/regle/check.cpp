// What the rules allow. apply.cpp says what an allowed entry does.
#include "core/regle/game.h"

namespace croupier::regle {
namespace {

template <class One>
bool fitsPhase(Phase phase) {
    if constexpr (OneOf<One, Pilot>)
        return phase == Phase::Setup;
    else if constexpr (OneOf<One, Propose, Strike, Leave, Adjust, CloseProposals, Banco>)
        return phase == Phase::Proposals;
    else if constexpr (OneOf<One, Join, Reseat>)
        return phase == Phase::Setup || phase == Phase::Proposals;
    else if constexpr (OneOf<One, Fold, Call, Raise>)
        return phase == Phase::Betting;
    else if constexpr (OneOf<One, StateRule, Reject>)
        return phase == Phase::Showdown || phase == Phase::Battle;
    else if constexpr (OneOf<One, Award, Battle>)
        return phase == Phase::Showdown;
    else if constexpr (OneOf<One, BattleWord, BattleTimeout>)
        return phase == Phase::Battle;
    else if constexpr (OneOf<One, CounterBanco, BancoStands>)
        return phase == Phase::Banco;
    else if constexpr (OneOf<One, CounterValid, CounterInvalid>)
        return phase == Phase::CounterBanco;
    else if constexpr (OneOf<One, VoidRound>)
        return phase != Phase::Setup;
    else {
        static_assert(OneOf<One, End>, "Say in which phases this entry is allowed");
        return true;
    }
}

Objection unless(bool holds, Reason reason, Seat seat = {}) {
    return holds ? Objection() : Refusal{reason, seat};
}

Objection checkPlaying(const State& state, Seat seat) {
    if (Objection objection = checkSeat(seat, state.players.size()))
        return objection;
    const Presence presence = state[seat].presence;
    return unless(presence == Presence::Playing,
                  presence == Presence::Left ? Reason::HasLeft : Reason::Eliminated, seat);
}

Objection checkContender(const State& state, Seat seat) {
    return unless(isContender(state, seat), Reason::NotAContender, seat);
}

Objection checkOwesDecision(const State& state, Seat seat) {
    if (Objection objection = checkContender(state, seat))
        return objection;
    return unless(owesDecision(state, seat), Reason::OwesNoDecision, seat);
}

Objection checkStake(const State& state, Seat seat, Chips stake, Chips lowest) {
    if (stake > state.allIn(seat))
        return Refusal{.reason = Reason::NotEnoughChips, .seat = seat, .bound = state.allIn(seat).value};
    if (stake < lowest)
        return Refusal{.reason = Reason::StakeTooLow, .seat = seat, .bound = lowest.value};
    return {};
}

// `mayReuse` is the player whose own words of the round do not count.
Objection checkWord(const State& state, const QString& word, Seat mayReuse = {}) {
    if (word.isEmpty())
        return {};
    if (state.seriesWords.contains(word))
        return Refusal{.reason = Reason::WordInSeries, .text = word};
    for (const Seat seat : seats(state)) {
        const SharedList<Proposal>& proposals = state[seat].proposals;
        if (seat != mayReuse && !proposals.isEmpty() && proposals.last().words.contains(word))
            return Refusal{.reason = Reason::WordAlreadyProposed, .seat = seat, .text = word};
    }
    return {};
}

// The entry's phase and its player, if it names one, are already checked.
struct Checker {
    const State& state;

    Objection operator()(const Propose& entry) const {
        if (holdsHighestStake(state, entry.player))
            return Refusal{Reason::AlreadyHighest, entry.player};
        if (!state.hand(entry.player))
            return Refusal{Reason::AlreadyAllIn, entry.player};
        if (Objection objection =
                checkStake(state, entry.player, entry.stake, lowestBid(state, entry.player)))
            return objection;
        return checkWord(state, entry.word);
    }
    Objection operator()(const Strike& entry) const { return checkContender(state, entry.player); }
    Objection operator()(const Leave& entry) const {
        return unless(!isContender(state, entry.player), Reason::ContenderCannotLeave, entry.player);
    }
    Objection operator()(const Join& entry) const {
        if (state.players.size() == maxPlayers)
            return Refusal{.reason = Reason::TableFull, .bound = maxPlayers};
        if (state.phase == Phase::Setup && entry.chips <= state.options.ante)
            return Refusal{.reason = Reason::AnteTooHigh, .bound = entry.chips.value};
        return unless(!highestStake(state), Reason::RoundBegun);
    }
    Objection operator()(const Reseat& entry) const {
        return highestStake(state) ? Refusal{Reason::RoundBegun} : state.circle.check(entry);
    }
    Objection operator()(const Adjust& entry) const {
        for (const Seat seat : {entry.from, entry.to})
            if (Objection objection = checkPlaying(state, seat))
                return objection;
        if (entry.from == entry.to)
            return Refusal{Fault::SameSeat};
        if (highestStake(state))
            return Refusal{Reason::ChipsAreStaked};
        if (entry.chips >= state.hand(entry.from))
            return Refusal{
                .reason = Reason::MustKeepAChip, .seat = entry.from, .bound = state.hand(entry.from).value};
        return {};
    }
    Objection operator()(const CloseProposals& /*entry*/) const {
        return unless(!contenders(state).isEmpty(), Reason::NoContender);
    }
    Objection operator()(const Fold& entry) const { return checkOwesDecision(state, entry.player); }
    Objection operator()(const Call& entry) const { return checkOwesDecision(state, entry.player); }
    Objection operator()(const Raise& entry) const {
        if (Objection objection = checkOwesDecision(state, entry.player))
            return objection;
        return checkStake(state, entry.player, entry.stake, highestStake(state) + Chips{1});
    }
    Objection operator()(const StateRule& entry) const { return checkContender(state, entry.player); }
    Objection operator()(const Reject& entry) const { return checkContender(state, entry.player); }
    Objection operator()(const Award& entry) const { return checkContender(state, entry.player); }
    Objection operator()(const Battle& entry) const {
        const QList<Seat> battlers = entry.players.value_or(contenders(state));
        for (const Seat seat : battlers) {
            if (Objection objection = checkPlaying(state, seat))
                return objection;
            if (Objection objection = checkContender(state, seat))
                return objection;
            if (battlers.count(seat) > 1)
                return Refusal{Reason::BattleNeedsTwo};
        }
        return unless(battlers.size() >= 2, Reason::BattleNeedsTwo);
    }
    Objection operator()(const CounterBanco& entry) const {
        if (entry.player == state.round.bancoCaller)
            return Refusal{Reason::OwnBanco, entry.player};
        if (state[entry.player].exit == Exit::CounterFailed)
            return Refusal{Reason::AlreadyCountered, entry.player};
        return checkWord(state, entry.word, entry.player);
    }
    // Each is named, so that an entry without a check does not compile.
    template <OneOf<Pilot, BattleWord, BattleTimeout, Banco, CounterValid, CounterInvalid, BancoStands,
                    VoidRound, End>
                  One>
    Objection operator()(const One& /*entry*/) const {
        return {};
    }
};

template <class... All>
QStringList idsThatFit(Phase phase, const std::variant<All...>* /*unused*/) {
    QStringList ids{(fitsPhase<All>(phase) ? QString(All::id) : QString())...};
    ids.removeAll(QString());
    return ids;
}

} // namespace

QStringList entriesOf(Phase phase) {
    return phase == Phase::Finished ? QStringList()
                                    : idsThatFit(phase, static_cast<const GameMove*>(nullptr));
}

Objection check(const State& state, const GameMove& entry) {
    if (finished(state))
        return Refusal{Fault::GameOver};
    return std::visit(
        [&]<class One>(const One& held) -> Objection {
            if (!fitsPhase<One>(state.phase))
                return Refusal{
                    .reason = Reason::WrongPhase, .text = One::id, .phase = phaseName(state.phase)};
            if constexpr (requires { held.player; } && !OneOf<One, Reseat>) {
                if (Objection objection = checkPlaying(state, held.player))
                    return objection;
            }
            return Checker{state}(held);
        },
        entry);
}

} // namespace croupier::regle
