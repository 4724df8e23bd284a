#pragma once

#include "core/regle/state.h"
#include "core/session/rules_of.h"

// Jeu de la Règle. docs/regle-record.md gives its options and entries.
namespace croupier::regle {

struct Game {
    static constexpr auto id = "regle";
    static constexpr SeatRange seats{2, maxPlayers};
    using Player = NamedPlayer;
    using Options = regle::Options;
    using State = regle::State;
    using GameMove = regle::GameMove;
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
    RoundBegun,
    TableFull,
    MustKeepAChip,
    BattleNeedsTwo,
    OwnBanco,
    AlreadyCountered,
};

Result<State> start(const Setup<Game>& setup);
// The "do" of each entry that has a place in that phase.
QStringList entriesOf(Phase phase);
Objection check(const State& state, const GameMove& entry);
Result<Step<State, Outcome>> apply(const State& state, const GameMove& entry, int number);

bool finished(const State& state);
QList<Score> scores(const State& state);
QList<ClockSpec> clocks(const State& state);
QJsonObject stateJson(const State& state);

const Rules& rules();

} // namespace croupier::regle
