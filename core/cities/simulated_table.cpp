#include "core/cities/simulated_table.h"

#include "core/cities/board.h"

namespace croupier::cities {

Ems worthToACity(const Square& face) {
    return face.does == Does::Bill || face.does == Does::Windfall ? worthToACitizen(face) : Ems();
}

bool SimulatedTable::attempt(const GameMove& entry) {
    if (check(m_state, entry))
        return false;
    const Outcome outcome = carryOut(m_state, entry, ++m_entries);
    if (m_witness)
        m_witness(entry, outcome);
    return true;
}

void SimulatedTable::step() {
    constexpr Ems reserve{100};
    if (!m_state.council) {
        takeTurn();
        return;
    }
    rescue();
    for (const City city : bothCities)
        if (inCouncil(m_state, city))
            buyCards(city, reserve);
    attempt(CloseCouncil{});
}

void SimulatedTable::playToTheEnd() {
    while (!finished(m_state))
        step();
}

void SimulatedTable::takeTurn() {
    const Seat seat = state().turn.player;
    if (!seat) {
        attempt(OpeningRoll{{state().turn.toRoll.first(), die()}});
        return;
    }
    attempt(Roll{{seat, die()}});
    if (state().turn.mayChange && m_random.bounded(4) == 0)
        attempt(MoveCity{{seat}});
    for (const Seat beggar : beggarsBeside(state(), seat))
        if (m_random.bounded(2) == 0)
            attempt(
                Give{{accountOf(seat), accountOf(beggar), {state()[seat].colour == Colour::Blue ? 50 : 10}}});
    for (const City city : bothCities)
        if (state()[city].councilDue)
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

void SimulatedTable::buyCards(City city, Ems reserve) {
    QList<const Policy*> cards;
    for (const Policy& card : state().options->policies)
        if (!state()[city].policies.contains(card.id))
            cards.append(&card);
    std::shuffle(cards.begin(), cards.end(), m_random);
    for (const Policy* card : std::as_const(cards)) {
        if (state().funds(city) - card->price < reserve)
            continue;
        const std::optional<int> own = ownSquare(state(), city, *card);
        attempt(BuyPolicy{card->id, {}, own ? *own + 1 : worstSquare(city), false, city});
    }
}

void SimulatedTable::rescue() {
    if (!state().council || !state().council->held)
        return;
    const City city = state().council->city;
    const auto lacking = [&] { return shortfall(state(), accountOf(city)); };
    for (const QString& id : QStringList(state()[city].policies))
        if (lacking() > Ems())
            attempt(SellPolicy{id});
    for (const Seat seat : citizensOf(state(), city))
        if (lacking() > Ems() && m_random.bounded(2) == 0)
            attempt(Give{{accountOf(seat), accountOf(city), lacking()}});
}

} // namespace croupier::cities
