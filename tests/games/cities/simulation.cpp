#include "tests/games/cities/simulation.h"

#include "core/cities/board.h"
#include "core/cities/books.h"
#include "core/cities/dealing.h"
#include "core/cities/simulated_table.h"
#include "tests/support/script.h"

namespace croupier::testing {
namespace {

using namespace cities;

// What a city's councils did, and what each card then brought in.
struct CityTally {
    int councils = 0;
    QHash<QString, qint64> returns;
};

void creditCard(std::array<CityTally, 2>& tallies, const cities::State& state) {
    const City city = state[state.turn.lastMover].city;
    const int square = squareOf(state, state.turn.lastMover);
    // Not one that the player was sent back to.
    if (const Policy* card = coverOf(state, city, square); card && state.turn.landed->name == card->name)
        tallies.at(static_cast<size_t>(city)).returns[card->id] +=
            (worthToACity(card->instruction()) - worthToACity(trackOf(*state.options, city)[square])).value;
}

void tally(const SimulatedTable& table, const Session& session, Liveliness& balance) {
    std::array<CityTally, 2> tallies;
    bool beggar = false;
    for (const Folio& folio : foliosOf(session)) {
        beggar = beggar || !folio.outcome.owed.isEmpty();
        if (const auto* opening = std::get_if<OpenCouncil>(folio.entry))
            ++tallies.at(static_cast<size_t>(opening->city)).councils;
        if (const auto* purchase = std::get_if<BuyPolicy>(folio.entry))
            tallies.at(static_cast<size_t>(folio.outcome.council->city)).returns.insert(purchase->policy, 0);
        if (folio.outcome.landed)
            creditCard(tallies, *folio.state);
    }
    const auto& [inA, inB] = tallies;
    const bool councils = std::min(inA.councils, inB.councils) >= 2;
    const bool purchases = !inA.returns.isEmpty() && !inB.returns.isEmpty();
    ++balance.games;
    balance.twoCouncilsInEachCity += councils ? 1 : 0;
    balance.aPurchaseInEach += purchases ? 1 : 0;
    balance.aBeggar += beggar ? 1 : 0;
    balance.allThree += councils && purchases && beggar ? 1 : 0;
    balance.bankruptcies += table.state().ending == Ending::Bankruptcy ? 1 : 0;
    for (const Policy& card : table.state().options->policies) {
        auto& [bought, repaid] = balance.cards[card.id];
        bought += inA.returns.contains(card.id) || inB.returns.contains(card.id) ? 1 : 0;
        repaid +=
            std::max(inA.returns.value(card.id), inB.returns.value(card.id)) >= card.price.value ? 1 : 0;
    }
}

} // namespace

Liveliness simulate(const QJsonObject& kit, int games) {
    QJsonObject options = kit;
    options.insert("guided", true);
    options.insert("turns", 15);
    QList<Newcomer> players;
    for (const QString& name : people(10)) {
        players.append(evenPlace(players));
        players.last().name = name;
    }
    const Header header =
        newSession("cities", json::ListOf<json::Object<Newcomer>>().write(players).toArray(), options)
            .header();
    Liveliness balance;
    for (int seed = 1; seed <= games; ++seed) {
        Session session(header);
        SimulatedTable table(PositionOf<Game>::from(session.position()).state(), seed, writingIn(session));
        table.playToTheEnd();
        tally(table, session, balance);
    }
    return balance;
}

} // namespace croupier::testing
