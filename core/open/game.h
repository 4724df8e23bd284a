#pragma once

#include "core/ledger/ledger.h"
#include "core/open/categories.h"
#include "core/open/entries.h"
#include "core/values/shared_list.h"

// The open table, for any game that Croupier has no rules for. docs/open-record.md gives its options and
// entries.
namespace croupier::open {

using Posting = Transfer<Points>;

// A team, or a player who is in none.
struct Side {
    QList<Seat> seats{};
    // The part of its score that the rounds, or the categories, gave.
    Points fromRounds{};
    // By row of a category sheet.
    QList<Cell> cells{};
    // What its chips cost, and how many times it bought some after the start.
    Points bought{};
    int rebuys = 0;
    // What it cashed out before it bought in again.
    Points pocketed{};
    // Its final stack, or what it owns, is known.
    bool counted = false;
    Points assets{};
    // How many rounds had been played when one of its players last left.
    qsizetype leftAfter = 0;

    [[nodiscard]] Account account() const { return accountOf(seats.first()); }
};

struct ScoredRound {
    int entry = 0;
    // One for each side that there was then.
    QList<Points> points{};
};

enum class Ending {
    None,
    // Points outside a round have reached the target. 0.2.0 played on from there, so any entry may follow.
    Provisional,
    // By the target, the number of rounds, a full sheet or the last side left.
    Reached,
    Declared
};

struct State {
    Options options{};
    QList<Side> sides{};
    QList<Seat> left{};
    QList<Latecomer> latecomers{};
    Circle circle{};
    // It passes one place on after each round.
    Seat dealer{};
    Ledger<Points> ledger{};
    SharedList<ScoredRound> rounds{};
    // Newest first, each once.
    QList<Points> recentAmounts{};
    // By seat. Empty unless the game was entered as just its result.
    QList<Finish> result{};
    int resultEntry = 0;
    // What the ties of belote have left for the next deal's winners.
    int heldOver = 0;
    // Who sat the last deal of tarot out.
    qsizetype satOut = 0;
    // The sides that were knocked out, in that order.
    QList<int> fallen{};
    // The next round settles a tie.
    bool playingOff = false;
    Ending ending = Ending::None;

    [[nodiscard]] bool over() const { return ending != Ending::None; }
    [[nodiscard]] bool is(Scoring scoring) const { return options.scoring == scoring; }
    [[nodiscard]] Points balance(int side) const { return ledger.balance(sides[side].account()); }
    // At a cash game, its net.
    [[nodiscard]] Points score(int side) const { return balance(side) - sides[side].bought; }
    [[nodiscard]] qsizetype players() const { return circle.seats.size(); }
    [[nodiscard]] bool hasTeams() const { return options.teams && !options.teams->isEmpty(); }
    [[nodiscard]] int sideOf(Seat seat) const;
    // Whether any of its players is still at the table.
    [[nodiscard]] bool plays(int side) const;
    [[nodiscard]] QList<int> playing() const;
};

struct Outcome {
    // What a forced round was over its sum by; negative if it was short.
    Points excess{};
    QList<Posting> postings{};
    // Skyjo's closer was not strictly the lowest.
    bool doubled = false;
    BeloteCount belote{};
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
    PotTooSmall,
    NoAmount,
    NoBank,
    NeverLeft,
    OtherScoring,
    TarotNeedsPlayers,
    BeloteNeedsTwoSides,
    WrongNumberInPlay,
    SitsOut,
    PartnerNeedsFive,
    NotAHalf,
    EmptySheet,
    BadFormula,
    NoSuchRow,
    RowIsWorkedOut,
    RowIsFilled,
    NotInRow,
    StacksAreOff,
    NoTie,
    TargetIsPassed
};

inline constexpr int amountsRemembered = 4;
inline constexpr auto turnClock = "turn";
inline constexpr auto levelClock = "level";

// Those who are still at the table, as they sit.
QList<Seat> present(const State& state);
// It opens on its bank. A record that does not say is as 0.2.0 showed it.
bool isBanked(const State& state);
bool hasDealer(const State& state);
// It is kept by rounds or deals, rather than by a sheet's cells, stakes or payments.
bool hasRounds(const State& state);
// The target is reached from above.
bool countsDown(const Options& options);
// That is how it was meant, but it was set up before a table could count down.
bool stoppedShort(const Options& options);
bool targetIsReached(const State& state);
// What to suggest for a latecomer. Where the lowest wins, it is the worst score, so that coming late wins
// nothing.
Points fairStart(const State& state);
// Who is likely to sit the next deal of tarot out: the dealer, then those who dealt before.
QList<Seat> likelyOut(const State& state);
// What the bank hands each side before the first entry.
QList<Posting> openingPostings(const State& state);

// What the one missing number of a round must be, given the others. Empty if rounds have no set sum.
std::optional<Points> remainder(const Options& options, const QList<Points>& others);
// That remainder means that the others took more than all of a round's points. It costs the last side
// nothing.
bool isBonus(const Options& options, Points rest);
// As evenly as whole points allow, or hundredths if it has a fraction.
QList<Points> sharedOut(Points amount, qsizetype among);
Objection checkSum(const Options& options, const QList<Points>& points);

// By side; 0 for one that has left.
QList<int> places(const State& state);
// More than one side is first.
bool isTied(const State& state);
// Whether a side's score says anything. A tournament's chips do only once they are counted.
bool isScored(const State& state, int side);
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
