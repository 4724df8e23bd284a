#pragma once

#include "core/open/entries.h"
#include "core/values/shared_list.h"

// The open table, for any game that Croupier has no rules for. docs/open.md gives its options and entries.
namespace croupier::open {

// A team, or a player who is in none.
struct Side {
    QList<Seat> seats{};
    Points score{};
    // The part of it that the rounds gave.
    Points fromRounds{};
};

struct ScoredRound {
    int entry = 0;
    // One for each side that there was then.
    QList<Points> points{};
};

struct State {
    Options options{};
    QList<Side> sides{};
    QList<Seat> left{};
    QList<Latecomer> latecomers{};
    Circle circle{};
    // It passes one place on after each round.
    Seat dealer{};
    Points pot{};
    SharedList<ScoredRound> rounds{};
    // Newest first, each once.
    QList<Points> recentAmounts{};
    // By seat. Empty unless the game was entered as just its result.
    QList<Finish> result{};
    int resultEntry = 0;
    bool over = false;

    [[nodiscard]] qsizetype players() const { return circle.seats.size(); }
    [[nodiscard]] bool hasTeams() const { return options.teams && !options.teams->isEmpty(); }
    [[nodiscard]] int sideOf(Seat seat) const;
    // Whether any of its players is still at the table.
    [[nodiscard]] bool plays(int side) const;
};

struct Outcome {
    // What a forced round was over its sum by; negative if it was short.
    Points excess{};
};

struct Game {
    static constexpr auto id = "open";
    static constexpr SeatRange seats{1, maxPlayers};
    using Player = NamedPlayer;
    using Options = open::Options;
    using State = open::State;
    using GameMove = open::GameMove;
    using Outcome = open::Outcome;
};

enum class Reason {
    NotInOneTeam,
    NoSuchTeam,
    TableFull,
    OneNumberEach,
    OneResultEach,
    WrongSum,
    SideLeft,
    AlreadyLeft,
    SameAccount,
    PotTooSmall
};

inline constexpr int amountsRemembered = 4;
inline constexpr auto turnClock = "turn";
inline constexpr auto levelClock = "level";

// Those who are still at the table, as they sit.
QList<Seat> present(const State& state);
// It is kept by payments rather than by rounds.
bool isBanked(const State& state);
// What the one missing number of a round must be, given the others. Empty if rounds have no set sum.
std::optional<Points> remainder(const Options& options, const QList<Points>& others);
// That remainder means that the others took more than all of a round's points, as with a capot. It costs the
// last side nothing.
bool isBonus(const Options& options, Points rest);
Objection checkSum(const Options& options, const QList<Points>& points);

// By side; 0 for one that has left.
QList<int> places(const State& state);
// With the winners that follow from the scores, where they decide. A score that is no number wins nothing.
QList<Finish> finishesOf(const Options& options, const PastResult& result);

Result<State> start(const Setup<Game>& setup);
Result<Step<State, Outcome>> apply(const State& state, const GameMove& entry, int number);

bool finished(const State& state);
QList<Score> scores(const State& state);
Ranking rankingOf(const State& state);
QList<ClockSpec> clocks(const State& state);
QJsonObject stateJson(const State& state);

const Rules& rules();

} // namespace croupier::open
