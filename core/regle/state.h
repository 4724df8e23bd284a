#pragma once

#include "core/ledger/ledger.h"
#include "core/regle/entries.h"
#include "core/values/shared_list.h"
#include "core/values/word_set.h"

namespace croupier::regle {

enum class Phase { Setup, Proposals, Betting, Showdown, Battle, Banco, CounterBanco, Finished };
QString phaseName(Phase phase);

namespace accounts {
// Where the chips are dealt from.
inline constexpr Account box{0};
inline constexpr Account antes{1};
constexpr Account hand(Seat seat) {
    return {2 * seat.number};
}
constexpr Account stake(Seat seat) {
    return {2 * seat.number + 1};
}
// Whose hand this is; nobody's for an account on the table.
constexpr Seat holder(Account account) {
    return {account.index % 2 == 0 ? account.index / 2 : 0};
}
} // namespace accounts

struct Proposal {
    int entry = 0;
    // Rises with each proposal of a round: the speaking order.
    int order = 0;
    Seat player{};
    QString word{};
    Chips stake{};
    // The lowest stake that it could have had.
    Chips lowest{};
    // This word and the player's earlier ones of the round.
    WordSet words{};
};

// A rule as the croupier has noted it: see StateRule.
struct NotedRule {
    QString text{};
    words::CriteriaPtr criteria{};
    bool unchecked = false;
    // The entry that holds it.
    int entry = 0;

    [[nodiscard]] bool isEmpty() const { return text.isEmpty() && !criteria; }
};

enum class Presence { Playing, Eliminated, Left };
// How a player dropped out of the current round.
enum class Exit { None, Folded, Rejected, CounterFailed };

struct Player {
    Presence presence = Presence::Playing;
    Exit exit = Exit::None;
    SharedList<Proposal> proposals{};
    NotedRule rule{};
    // Given against this player's rule, in this round's battles.
    SharedList<QString> battleWords{};
};

struct SeriesWord {
    QString word{};
    // The entry that holds the word.
    int entry = 0;
    NotedRule rule{};
    Seat winner{};
};

struct Challenge {
    int entry = 0;
    Seat player{};
    QString word{};
    NotedRule rule{};
};

struct Round {
    int number = 0;
    int openedBy = 0;
    int proposalsMade = 0;
    // In speaking order.
    QList<Seat> battlers{};
    Seat onTrial{};
    int trialOpenedBy = 0;
    Seat bancoCaller{};
    Challenge challenge{};
};

struct State {
    Options options{};
    Phase phase = Phase::Setup;
    QList<Player> players{};
    QList<Latecomer> latecomers{};
    Circle circle{};
    Ledger<Chips> ledger{};
    SharedList<SeriesWord> series{};
    WordSet seriesWords{};
    QString pilot{};
    // In the order in which they won.
    SharedList<NotedRule> winningRules{};
    Round round{};

    [[nodiscard]] const Player& operator[](Seat seat) const { return players[seat.index()]; }
    [[nodiscard]] Chips hand(Seat seat) const { return ledger.balance(accounts::hand(seat)); }
    [[nodiscard]] Chips stake(Seat seat) const { return ledger.balance(accounts::stake(seat)); }
    [[nodiscard]] Chips allIn(Seat seat) const { return hand(seat) + stake(seat); }
};

// What an entry brought about.
struct Outcome {
    QList<Transfer<Chips>> transfers{};
    // The player concerned, where the entry names none.
    Seat subject{};
    // The stake that a call, a banco or a counter-banco came to.
    Chips staked{};
    // The word that was struck, or that joined the series.
    QString word{};
    Seat roundWinner{};
    Chips winnings{};
    QList<Seat> eliminated{};
    bool voided = false;
    // The rule that was awarded the round had no rival left.
    bool unopposed = false;
};

QList<Seat> seats(const State& state);
QList<Seat> stillPlaying(const State& state);
Chips pot(const State& state);
Chips highestStake(const State& state);
// The least that this player could now propose or raise to, and what a call would bring them to.
Chips lowestBid(const State& state, Seat seat);
Chips callStake(const State& state, Seat seat);

bool isContender(const State& state, Seat seat);
bool holdsHighestStake(const State& state, Seat seat);
bool owesDecision(const State& state, Seat seat);
// Both in speaking order, first speaker first.
QList<Seat> contenders(const State& state);
QList<Proposal> roundProposals(const State& state);
// In a showdown: the last speaker whose rule is not noted yet, if any.
Seat nextToState(const State& state);
Seat nextOnTrial(const State& state);

} // namespace croupier::regle
