#pragma once

#include "core/cities/state.h"
#include "core/session/rules_of.h"

// A Tale of Two Cities. docs/cities-record.md gives its options and entries.
namespace croupier::cities {

struct Game {
    static constexpr auto id = "cities";
    static constexpr SeatRange seats{2, maxCitizens};
    using Player = Newcomer;
    using Options = cities::Options;
    using State = cities::State;
    using GameMove = cities::GameMove;
    using Outcome = cities::Outcome;
};

inline constexpr auto gameClock = "game";

enum class Reason {
    DuplicatePolicy,
    WelfareWithoutBenefit,
    CouncilOpen,
    NoCouncil,
    NoCouncilDue,
    EmergencyCannotBuy,
    UnknownPolicy,
    AlreadyHeld,
    NotHeld,
    NotTheirCity,
    ContributionsExceedPrice,
    HasLeft,
    IsAbsent,
    IsHere,
    IsBeggar,
    NotABeggar,
    LacksCash,
    SameAccount,
    NotAGift,
    CannotBeUnpaid,
    NoPromise,
    NoShelter,
    TableFull,
    LastCitizen,
    BankNotCounted,
    RatesAreFixed,

    NotGuided,
    TheBoardDoesThat,
    NotTheirTurn,
    NoChanceToChange,
    NothingToChoose,
    NoSuchSquare,
    SquareTaken,
    NeedsConfirmation,

    // One about a square has its city in `account`, its number in `bound` and its name in `text`.
    GuidedWithPaper,
    TrackTooShort,
    TracksDiffer,
    StartMustBeFirst,
    NoTaxSquare,
    SquareLacksNumber,
    BackTooFar,
    NotForACard,
    CardLacksAmount,
};

Result<State> start(const Setup<Game>& setup);
// What the bank hands out before the first entry. `opening` is the state that `start` returned.
QList<Posting> openingPostings(const State& opening);
Objection check(const State& state, const GameMove& entry);
// Whether any citizen may give to that account now.
bool hasGiver(const State& state, Account account);
// What a beggar still needs to settle, or a city to end its emergency. Uncounted paper gives 0.
Ems shortfall(const State& state, Account account);
// For an entry that `check` has allowed.
Outcome carryOut(State& state, const GameMove& entry, int number);
Result<Step<State, Outcome>> apply(const State& state, const GameMove& entry, int number);

bool finished(const State& state);
QList<Score> scores(const State& state);
QList<ClockSpec> clocks(const State& state);
QJsonObject stateJson(const State& state);

const Rules& rules();

} // namespace croupier::cities
