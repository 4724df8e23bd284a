#pragma once

#include "core/cities/banker.h"

namespace croupier::cities {

// Runs the board of a guided game: turns, pawns and squares. Whatever touches money goes to the Banker, as
// the entries that a banker would have made.
class Guide {
public:
    Guide(State& state, Outcome& outcome, int number)
        : m_state(state), m_outcome(outcome), m_banker(state, outcome, number) {}

    void operator()(const OpeningRoll& entry);
    void operator()(const Roll& entry);
    void operator()(const BuyPolicy& entry);
    void operator()(const SellPolicy& entry);
    void operator()(const CloseCouncil& entry);
    void operator()(const MoveCity& entry);
    void operator()(const Give& entry);
    void operator()(const Decline& entry);
    void operator()(const Shelter& entry);
    void operator()(const Leave& entry);
    void operator()(const Absent& entry);
    void operator()(const PlacePawn& entry);
    template <class LedgerEntry>
    void operator()(const LedgerEntry& entry) {
        m_banker(entry);
    }

    // After any entry: passes over whoever is away, or has a turn to miss.
    void findWhoIsNext();
    // Last of all: keeps what a roll brought about, for the table to read.
    void keepTheRoll();

private:
    Pawn& pawn(Seat seat) { return m_state.citizens[seat.index()].pawn; }
    [[nodiscard]] bool interrupted() const { return m_state.council || m_state.ending != Ending::NotYet; }

    void walk();
    void cross(Seat seat);
    void payPromises(Seat seat);
    void land(Seat seat);
    void carryOut(Seat seat, const Square& square);
    void put(Seat seat, int squaresOn);
    void stopWaitingFor(Seat seat);
    void passTheDie();
    void settleTheOpening();

    State& m_state;
    Outcome& m_outcome;
    Banker m_banker;
    std::optional<Throw> m_thrown;
};

} // namespace croupier::cities
