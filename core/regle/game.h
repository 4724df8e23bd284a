#pragma once

#include "core/regle/state.h"
#include "core/session/rules_of.h"

// Jeu de la Règle. docs/regle.md gives the rules and our rulings.
namespace croupier::regle {

struct Game {
    static constexpr auto id = "regle";
    static constexpr SeatRange seats{2, maxPlayers};
    using Player = NamedPlayer;
    using Options = regle::Options;
    using State = regle::State;
    using Entry = regle::Entry;
    using Outcome = regle::Outcome;
};

enum class Reason {
    AnteTooHigh,
    WrongPhase,
    Eliminated,
    HasLeft,
    WordInSeries,
    WordAlreadyProposed,
    AlreadyHighest,
    AlreadyAllIn,
    StakeTooLow,
    NotEnoughChips,
    NotAContender,
    ContenderCannotLeave,
    NoContender,
    OwesNoDecision,
    ChipsAreStaked,
    SamePlayer,
    MustKeepAChip,
    BattleNeedsTwo,
    OwnBanco,
    AlreadyCountered,
};

Result<State> start(const Setup<Game>& setup);
Objection check(const State& state, const Entry& entry);
Result<Step<State, Outcome>> apply(const State& state, const Entry& entry, int number);

// Whether this player could counter the banco, given a fit word.
Objection checkChallenger(const State& state, Seat seat);

bool finished(const State& state);
QList<Score> scores(const State& state);
QList<ClockSpec> clocks(const State& state);
QJsonObject report(const State& state);

const Rules& rules();

} // namespace croupier::regle
