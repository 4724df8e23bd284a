#include "core/cities/game.h"

#include "core/cities/board.h"
#include "core/cities/guide.h"

namespace croupier::cities {
namespace {

QJsonObject townJson(const State& state, City city) {
    const Town& town = state[city];
    return {{"funds", state.funds(city).value},
            {"tax_passes", town.taxPasses},
            {"council_due", town.councilDue},
            {"policies", QJsonArray::fromStringList(town.policies)},
            {"bankrupt", town.bankrupt}};
}

} // namespace

Result<State> start(const Setup<Game>& setup) {
    for (const Policy& policy : setup.options.policies) {
        if (findPolicy(setup.options, policy.id) != &policy)
            return Refusal{.reason = Reason::DuplicatePolicy, .text = policy.id};
        if (policy.effect == Effect::Welfare && !policy.benefit)
            return Refusal{.reason = Reason::WelfareWithoutBenefit, .text = policy.name};
    }
    if (Objection objection = checkBoard(setup.options))
        return *objection;
    State state{std::make_shared<const Options>(setup.options)};
    for (const Newcomer& player : setup.players)
        state.citizens.append(citizenFor(player, setup.options));
    state.circle = state.turn.order = Circle::of(state.citizens.size());
    for (const Posting& posting : openingPostings(state))
        state.ledger.post(posting);
    state.taxes = setup.options.taxes;
    if (setup.options.guided && setup.options.oneScreen)
        state.turn.player = state.turn.starter = Seat{1};
    else if (setup.options.guided)
        state.turn.toRoll = present(state);
    return state;
}

QList<Posting> openingPostings(const State& opening) {
    QList<Posting> postings;
    for (const City city : bothCities)
        if (opening.options->cityFunds)
            postings.append({{bank, accountOf(city), opening.options->cityFunds}, Purpose::Opening});
    for (const Seat seat : present(opening))
        postings.append({{bank, accountOf(seat), opening[seat].salary}, Purpose::Opening});
    return postings;
}

Outcome carryOut(State& state, const GameMove& entry, int number) {
    Outcome outcome;
    if (state.options->guided) {
        Guide guide(state, outcome, number);
        std::visit(guide, entry);
        guide.findWhoIsNext();
        guide.keepTheRoll();
    } else {
        Banker banker(state, outcome, number);
        std::visit(
            [&]<class One>(const One& held) {
                if constexpr (!OneOf<One, OpeningRoll, Roll, PlacePawn, Decline>)
                    banker(held);
            },
            entry);
    }
    return outcome;
}

Result<Step<State, Outcome>> apply(const State& state, const GameMove& entry, int number) {
    if (Objection objection = check(state, entry))
        return *objection;
    Step<State, Outcome> step{state};
    step.outcome = carryOut(step.state, entry, number);
    return step;
}

Ems shortfall(const State& state, Account account) {
    Ems due;
    if (const Seat seat = seatOf(account); seat && cashKnown(state, seat))
        due = state[seat].debt();
    else if (state.council && state.council->held && accountOf(state.council->city) == account)
        due = state.council->held->amount;
    return due ? std::max(Ems(), due - state.ledger.balance(account)) : Ems();
}

bool finished(const State& state) {
    return state.ending != Ending::NotYet;
}

QList<Score> scores(const State& state) {
    QList<Score> all(state.citizens.size());
    for (const Seat seat : inTheGame(state))
        if (cashKnown(state, seat))
            all[seat.index()] = state.wealth(seat).value;
    return all;
}

QList<ClockSpec> clocks(const State& state) {
    QList<ClockSpec> wanted;
    if (state.options->minutes && !finished(state))
        wanted.append({gameClock, 0, *state.options->minutes * 60LL, 300, true});
    if (state.council)
        wanted.append({"council", state.council->openedBy, state.options->councilSeconds, 30, true});
    return wanted;
}

QJsonObject stateJson(const State& state) {
    QJsonArray players;
    for (const Citizen& citizen : state.citizens)
        players.append(QJsonObject{{"city", cityNames().write(citizen.city)},
                                   {"colour", colourNames().write(citizen.colour)},
                                   {"cash", state.cash(Seat::at(players.size())).value},
                                   {"debt", citizen.debt().value},
                                   {"salary", citizen.salary.value},
                                   {"beggar", citizen.beggar()},
                                   {"laps", citizen.laps},
                                   {"left", citizen.left},
                                   {"absent", citizen.absent}});
    for (qsizetype index = 0; state.options->guided && index < players.size(); ++index) {
        QJsonObject player = players[index].toObject();
        player.insert("square", squareOf(state, Seat::at(index)) + 1);
        players[index] = player;
    }
    return {
        {"turn", state.turn.player && !finished(state) ? QJsonValue(state.turn.player.number) : QJsonValue()},
        {"bank", state.ledger.balance(bank).value},
        {"council", state.council ? QJsonValue(cityNames().write(state.council->city)) : QJsonValue()},
        {"cities", QJsonObject{{"A", townJson(state, City::A)}, {"B", townJson(state, City::B)}}},
        {"seating", state.circle.json()},
        {"players", players}};
}

const Rules& rules() {
    static const RulesOf<Game> instance;
    return instance;
}

} // namespace croupier::cities
