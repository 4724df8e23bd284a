#pragma once

#include "core/rise/entries.h"
#include "core/session/rules_of.h"
#include "core/values/shared_list.h"

// Rise. docs/rise-record.md gives its options and entries.
namespace croupier::rise {

// One player's points in one round, by where they came from.
struct Tally {
    Points tricks{};
    Points powers{};
    Points adjustments{};
    Points contract{};

    [[nodiscard]] Points total() const { return tricks + powers + adjustments + contract; }
};

struct ScoredRound {
    QList<Tally> tallies{};
    QList<Family> contracts{};
    ByFamily piles{};
    ByFamily points{};
};

struct State {
    Options options{};
    // The open round's.
    QList<Tally> tallies{};
    QList<Points> scores{};
    // Empty once the table has lost track of them, until the next round.
    std::optional<ByFamily> piles = ByFamily();
    int discards = 0;
    SharedList<ScoredRound> rounds{};
    Circle circle{};
    // Of the open round. Both pass one place on after it.
    Seat dealer{};
    Seat opener{};
    // The options', until a tie adds one.
    int lastRound = 0;
    bool over = false;
    Seat namedWinner{};
};

struct Outcome {
    Points scored{};
    // How many a king moved, or a power took back.
    int cards = 0;
    // The entry took more cards than were left.
    bool lostTrack = false;
    // By how many cards a forced count was over; negative if it was short.
    int miscount = 0;
};

struct Game {
    static constexpr auto id = "rise";
    static constexpr SeatRange seats{2, maxPlayers};
    using Player = NamedPlayer;
    using Options = rise::Options;
    using State = rise::State;
    using GameMove = rise::GameMove;
    using Outcome = rise::Outcome;
};

enum class Reason {
    NoPowers,
    TrickTooLong,
    SameBase,
    OneContractEach,
    PilesUnknown,
    Miscount,
    NoPoints,
    NoTie,
    NotTied
};

struct Deal {
    int each = 0;
    int inPlay = 0;
    int setAside = 0;
};
Deal deal(const State& state);
int longestTrick(const State& state);
// For followed piles.
int cardsLeft(const State& state);
// Those who share the best score of a finished game. Empty if one player has it.
QList<Seat> tied(const State& state);
// Whether this power acts on a base that the player picks.
bool takesABase(Family suit);
Points powerPoints(Family suit);

// 4, 3, 2 and 1, from most cards to fewest. Equals share their places' points, rounded down.
ByFamily familyPoints(const ByFamily& piles);
// Refuses piles that do not add up: the counted ones, or else the followed ones.
Objection checkCount(const State& state, const std::optional<ByFamily>& counted);

Result<State> start(const Setup<Game>& setup);
Result<Step<State, Outcome>> apply(const State& state, const GameMove& entry, int number);

bool finished(const State& state);
QList<Score> scores(const State& state);
QList<ClockSpec> clocks(const State& state);
QJsonObject stateJson(const State& state);

const Rules& rules();

} // namespace croupier::rise
