#pragma once

#include "core/cities/game.h"
#include "core/session/session.h"

#include <QRandomGenerator>

namespace croupier::cities {

// A guided game that simulated pupils play, under the real rules. docs/guided.md says how they choose.
class SimulatedTable {
public:
    SimulatedTable(const Header& header, quint32 seed);

    // A roll with the choices that follow it, or a whole council. The game is not over.
    void step();
    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] const State& state() const { return PositionOf<Game>::from(m_session.position()).state(); }

private:
    enum class CouncilStyle { Prudent, Eager, Thrifty };

    bool attempt(const GameMove& entry) { return !m_session.append(Action{.move = entry}); }
    void takeTurn();
    [[nodiscard]] int worstSquare(City city) const;
    void buyCards(City city);
    void rescue(City city);

    Session m_session;
    QRandomGenerator m_random;
    // By city.
    std::array<CouncilStyle, 2> m_styles{};
};

// What landing there brings to a city and its citizens together. A fee or a grant only changes hands.
Ems worthToACity(const Square& face);

} // namespace croupier::cities
