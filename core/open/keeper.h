#pragma once

#include "core/open/game.h"

namespace croupier::open {

// Applies one entry to a copy of the state, which a refusal throws away.
class Keeper {
public:
    Keeper(Step<State, Outcome>& step, int entry)
        : m_state(step.state), m_outcome(step.outcome), m_entry(entry) {}

    // Every table's: apply.cpp.
    Objection operator()(const Round& entry);
    Objection operator()(const AddScore& entry);
    Objection operator()(const Pay& entry);
    Objection operator()(const Join& entry);
    Objection operator()(const Leave& entry);
    Objection operator()(const ComeBack& entry);
    Objection operator()(const Dealer& entry);
    Objection operator()(const Reseat& entry);
    Objection operator()(const SetTarget& entry);
    Objection operator()(const ExtraRound& entry);
    Objection operator()(const PastResult& entry);
    Objection operator()(const End& entry);

    // Those of one scoring: scorings.cpp.
    Objection operator()(const TarotDeal& entry);
    Objection operator()(const BeloteDeal& entry);
    Objection operator()(const Fill& entry);
    Objection operator()(const BuyIn& entry);
    Objection operator()(const CashOut& entry);
    Objection operator()(const Assets& entry);
    Objection operator()(const KnockOut& entry);

    // Ends the game, or lets it go on, where that follows from how things now stand.
    void reconsider(bool scoredOutsideARound);

private:
    [[nodiscard]] Objection checkPresent(Seat seat) const;
    [[nodiscard]] Objection checkAccounts(Account from, Account to) const;
    [[nodiscard]] Objection checkInPlay(const TarotDeal& deal) const;
    Objection doubleTheCloser(Seat closer, QList<Points>& points);
    Side& sideOf(Seat seat) { return m_state.sides[m_state.sideOf(seat)]; }
    // A seat's account stands for its side's.
    void post(Account from, Account to, Points amount);
    void addRound(const QList<Points>& points);
    void remove(Seat seat);
    void bringBack(Seat seat);
    void passTheDeal();

    State& m_state;
    Outcome& m_outcome;
    int m_entry;
};

} // namespace croupier::open
