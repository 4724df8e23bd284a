#include "core/cities/simulated_table.h"

#include "core/cities/board.h"

namespace croupier::cities {

Ems worthToACity(const Square& face) {
    return face.does == Does::Bill || face.does == Does::Windfall ? worthToACitizen(face) : Ems();
}

SimulatedTable::SimulatedTable(const Header& header, quint32 seed) : m_session(header), m_random(seed) {
    for (CouncilStyle& style : m_styles)
        style = static_cast<CouncilStyle>(m_random.bounded(3));
}

void SimulatedTable::step() {
    const std::optional<Council> council = state().council;
    if (!council) {
        takeTurn();
        return;
    }
    council->held ? rescue(council->city) : buyCards(council->city);
    attempt(CloseCouncil{});
}

void SimulatedTable::takeTurn() {
    const int die = m_random.bounded(1, 7);
    const Seat seat = state().turn.player;
    if (!seat) {
        attempt(OpeningRoll{{state().turn.toRoll.first(), die}});
        return;
    }
    attempt(Roll{{seat, die}});
    if (m_random.bounded(4) == 0)
        attempt(MoveCity{{seat}});
    for (const Seat beggar : beggarsBeside(state(), seat))
        if (m_random.bounded(2) == 0)
            attempt(
                Give{{accountOf(seat), accountOf(beggar), {state()[seat].colour == Colour::Blue ? 50 : 10}}});
    for (const City city : bothCities)
        attempt(OpenCouncil{city});
}

// The dearest bill that is still uncovered, or else any free square that is not a landmark.
int SimulatedTable::worstSquare(City city) const {
    const QList<Square>& track = trackOf(*state().options, city);
    int worst = 0;
    for (int square = 1; square < track.size(); ++square)
        if (!coverOf(state(), city, square) && track[square].does != Does::Tax &&
            (worst == 0 || worthToACity(track[square]) < worthToACity(track[worst])))
            worst = square;
    return worst + 1;
}

void SimulatedTable::buyCards(City city) {
    const CouncilStyle style = m_styles.at(static_cast<size_t>(city));
    QList<Policy> cards = state().options->policies;
    std::shuffle(cards.begin(), cards.end(), m_random);
    int wanted = style == CouncilStyle::Thrifty ? 1 : 3;
    for (const Policy& card : std::as_const(cards)) {
        const bool keepsItsReserve =
            state().funds(city) - card.price >= Ems{style == CouncilStyle::Eager ? 0 : 100};
        if (wanted > 0 && keepsItsReserve && attempt(BuyPolicy{card.id, {}, worstSquare(city)}))
            --wanted;
    }
}

void SimulatedTable::rescue(City city) {
    const auto lacking = [&] { return state().council->held->amount - state().funds(city); };
    for (const QString& id : QStringList(state()[city].policies))
        if (lacking() > Ems())
            attempt(SellPolicy{id});
    for (const Seat seat : citizensOf(state(), city))
        if (lacking() > Ems() && m_random.bounded(2) == 0)
            attempt(Give{{accountOf(seat), accountOf(city), lacking()}});
}

} // namespace croupier::cities
