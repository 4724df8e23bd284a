#pragma once

#include "core/cities/game.h"
#include "core/session/session.h"

#include <QRandomGenerator>

#include <functional>

namespace croupier::cities {

// A guided game that simulated pupils play, under the real rules. docs/guided.md says how they choose.
class SimulatedTable {
public:
    // Hears of each entry that is made.
    using Witness = std::function<void(const GameMove&, const Outcome&)>;

    SimulatedTable(State state, quint32 seed, Witness witness = {})
        : m_state(std::move(state)), m_random(seed), m_witness(std::move(witness)) {}

    [[nodiscard]] const State& state() const { return m_state; }
    // A roll with the choices that follow it, or a whole council. The game is not over.
    void step();
    void playToTheEnd();

    // The parts of a step.
    bool attempt(const GameMove& entry);
    int die() { return m_random.bounded(1, 7); }
    void buyCards(City city, Ems reserve);
    // Looks for what an emergency council lacks.
    void rescue();

private:
    void takeTurn();
    [[nodiscard]] int worstSquare(City city) const;

    State m_state;
    QRandomGenerator m_random;
    Witness m_witness;
    int m_entries = 0;
};

// The session must outlive it.
inline SimulatedTable::Witness writingIn(Session& session) {
    return [&session](const GameMove& entry, const Outcome& /*outcome*/) {
        session.append(Action{.move = entry});
    };
}

// What landing there brings to a city and its citizens together. A fee or a grant only changes hands.
Ems worthToACity(const Square& face);

} // namespace croupier::cities
