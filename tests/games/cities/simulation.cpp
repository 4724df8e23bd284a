#include "tests/games/cities/simulation.h"

#include "core/cities/board.h"
#include "core/cities/game.h"

#include <QRandomGenerator>

namespace croupier::testing {
namespace {

using namespace cities;

enum class CouncilStyle { Prudent, Eager, Thrifty };

// What landing there brings to a city and its citizens together. A fee or a grant only changes hands.
qint64 worthOf(const Square& face) {
    const qint64 amount = face.amount.value_or(Ems()).value;
    if (face.does == Does::Bill)
        return -amount;
    return face.does == Does::Windfall ? amount : 0;
}

class SimulatedClass {
public:
    SimulatedClass(cities::State opening, int seed) : m_state(std::move(opening)), m_random(seed) {
        for (CouncilStyle& style : m_styles)
            style = static_cast<CouncilStyle>(m_random.bounded(3));
    }

    void play(Balance& balance) {
        while (!finished(m_state))
            m_state.council ? holdCouncil() : takeTurn();
        const bool councils = std::min(m_councils[0], m_councils[1]) >= 2;
        const bool purchases = !m_returns[0].isEmpty() && !m_returns[1].isEmpty();
        ++balance.games;
        balance.twoCouncilsInEachCity += councils ? 1 : 0;
        balance.aPurchaseInEach += purchases ? 1 : 0;
        balance.aBeggar += m_sawABeggar ? 1 : 0;
        balance.allThree += councils && purchases && m_sawABeggar ? 1 : 0;
        balance.bankruptcies += m_state.ending == Ending::Bankruptcy ? 1 : 0;
        for (const Policy& card : m_state.options->policies) {
            balance.cards[card.id].first +=
                m_returns[0].contains(card.id) || m_returns[1].contains(card.id) ? 1 : 0;
            balance.cards[card.id].second +=
                std::max(m_returns[0].value(card.id), m_returns[1].value(card.id)) >= card.price.value ? 1
                                                                                                       : 0;
        }
    }

private:
    bool attempt(const cities::GameMove& entry) {
        Result<Step<cities::State, cities::Outcome>> step = apply(m_state, entry, ++m_entries);
        if (!step)
            return false;
        m_state = std::move(step->state);
        m_sawABeggar = m_sawABeggar || !step->outcome.owed.isEmpty();
        if (step->outcome.landed)
            creditCard(m_state.turn.lastMover);
        return true;
    }

    void creditCard(Seat lander) {
        const City city = m_state[lander].city;
        const int square = squareOf(m_state, lander);
        // Not one that the player was sent back to.
        if (const Policy* card = coverOf(m_state, city, square);
            card && m_state.turn.landed->name == card->name)
            m_returns.at(static_cast<size_t>(city))[card->id] +=
                worthOf(card->instruction()) - worthOf(trackOf(*m_state.options, city)[square]);
    }

    void takeTurn() {
        const int die = m_random.bounded(1, 7);
        const Seat seat = m_state.turn.player;
        if (!seat) {
            attempt(OpeningRoll{{m_state.turn.toRoll.first(), die}});
            return;
        }
        attempt(Roll{{seat, die}});
        if (m_random.bounded(4) == 0)
            attempt(MoveCity{{seat}});
        for (const Seat beggar : beggarsBeside(m_state, seat))
            if (m_random.bounded(2) == 0)
                attempt(Give{
                    {accountOf(seat), accountOf(beggar), {m_state[seat].colour == Colour::Blue ? 50 : 10}}});
        for (const City city : bothCities)
            m_councils.at(static_cast<size_t>(city)) += attempt(OpenCouncil{city}) ? 1 : 0;
    }

    // The dearest bill that is still uncovered, or else any free square that is not a landmark.
    [[nodiscard]] int worstSquare(City city) const {
        const QList<Square>& track = trackOf(*m_state.options, city);
        int worst = 0;
        for (int square = 1; square < track.size(); ++square)
            if (!coverOf(m_state, city, square) && track[square].does != Does::Tax &&
                (worst == 0 || worthOf(track[square]) < worthOf(track[worst])))
                worst = square;
        return worst + 1;
    }

    void buyCards(City city) {
        const CouncilStyle style = m_styles.at(static_cast<size_t>(city));
        QList<Policy> cards = m_state.options->policies;
        std::shuffle(cards.begin(), cards.end(), m_random);
        int wanted = style == CouncilStyle::Thrifty ? 1 : 3;
        for (const Policy& card : std::as_const(cards)) {
            const bool keepsItsReserve =
                m_state.funds(city) - card.price >= Ems{style == CouncilStyle::Eager ? 0 : 100};
            if (wanted > 0 && keepsItsReserve && attempt(BuyPolicy{card.id, {}, worstSquare(city)})) {
                m_returns.at(static_cast<size_t>(city)).insert(card.id, 0);
                --wanted;
            }
        }
    }

    void rescue(City city) {
        const auto lacking = [&] { return m_state.council->held->amount - m_state.funds(city); };
        for (const QString& id : QStringList(m_state[city].policies))
            if (lacking() > Ems())
                attempt(SellPolicy{id});
        for (const Seat seat : citizensOf(m_state, city))
            if (lacking() > Ems() && m_random.bounded(2) == 0)
                attempt(Give{{accountOf(seat), accountOf(city), lacking()}});
    }

    void holdCouncil() {
        m_state.council->held ? rescue(m_state.council->city) : buyCards(m_state.council->city);
        attempt(CloseCouncil{});
    }

    cities::State m_state;
    QRandomGenerator m_random;
    int m_entries = 0;
    bool m_sawABeggar = false;
    // By city.
    std::array<CouncilStyle, 2> m_styles{};
    std::array<int, 2> m_councils{};
    std::array<QHash<QString, qint64>, 2> m_returns{};
};

} // namespace

Balance simulate(const QJsonObject& kit, int games) {
    Setup<cities::Game> setup;
    json::Object<cities::Options>::errorReading(kit, setup.options);
    setup.options.guided = true;
    setup.options.turns = 15;
    while (setup.players.size() < 10)
        setup.players.append(evenPlace(setup.players));
    const cities::State opening = *start(setup);
    Balance balance;
    for (int seed = 1; seed <= games; ++seed)
        SimulatedClass(opening, seed).play(balance);
    return balance;
}

} // namespace croupier::testing
