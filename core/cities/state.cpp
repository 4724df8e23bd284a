#include "core/cities/state.h"

namespace croupier::cities {

Ems Citizen::debt() const {
    Ems total;
    for (const Debt& each : debts)
        total += each.amount;
    return total;
}

QList<Seat> inTheGame(const State& state) {
    QList<Seat> seats = state.circle.seats;
    seats.removeIf([&](Seat seat) { return state[seat].left; });
    return seats;
}

QList<Seat> present(const State& state) {
    QList<Seat> seats = inTheGame(state);
    seats.removeIf([&](Seat seat) { return state[seat].absent; });
    return seats;
}

QList<Account> openAccounts(const State& state) {
    QList<Account> accounts{bank, accountOf(City::A), accountOf(City::B)};
    for (const Seat seat : present(state))
        accounts.append(accountOf(seat));
    return accounts;
}

QList<Seat> citizensOf(const State& state, City city) {
    QList<Seat> seats = present(state);
    seats.removeIf([&](Seat seat) { return state[seat].city != city; });
    return seats;
}

bool cashKnown(const State& state, Seat seat) {
    return state.options->paperMoney ? state[seat].counted : !state[seat].cashUnknown;
}

QList<Seat> uncounted(const State& state) {
    QList<Seat> seats = inTheGame(state);
    seats.removeIf([&](Seat seat) { return cashKnown(state, seat); });
    return seats;
}

bool canPay(const State& state, Account payer, Ems amount) {
    const bool onTrust = payer == bank || (seatOf(payer) && state.options->paperMoney);
    return onTrust || state.ledger.balance(payer) >= amount;
}

// Wide, because with paper money the ledger misses payments. A digit too many or too few falls outside it.
std::pair<Ems, Ems> likelyCount(const State& state, Account account) {
    const Salaries& salaries = state.options->salaries;
    const Seat seat = seatOf(account);
    const Ems salary = seat && state[seat].colour == Colour::Red ? salaries.red : salaries.blue;
    const Ems booked = state.ledger.balance(account);
    return {std::min(Ems{booked.value / 5}, booked - std::max(salaries.blue, salaries.red)),
            Ems{3 * std::max(booked, salary).value}};
}

int mostLaps(const State& state) {
    int most = 0;
    for (const Citizen& citizen : state.citizens)
        most = std::max(most, citizen.laps);
    return most;
}

bool inCouncil(const State& state, City city) {
    return state.council && (state.council->joint || state.council->city == city);
}

City actingCity(const State& state, std::optional<City> named) {
    return named.value_or(state.council->city);
}

int passesSoFar(const State& state, City city) {
    const int passes =
        state[city].taxPasses + (state.options->oneScreen ? state[otherThan(city)].taxPasses : 0);
    return passes % passesNeeded(*state.options);
}

int passesNeeded(const Options& options) {
    return passesPerCouncil * (options.oneScreen ? 2 : 1);
}

const Policy* findPolicy(const Options& options, const QString& id) {
    for (const Policy& policy : options.policies)
        if (policy.id == id)
            return &policy;
    return nullptr;
}

Ems resalePrice(const Policy& policy) {
    return {policy.price.value / 2};
}

const Policy* cardWith(const State& state, City city, Effect effect) {
    const Policy* best = nullptr;
    for (const QString& id : state[city].policies)
        if (const Policy* policy = findPolicy(*state.options, id);
            policy->effect == effect &&
            (!best || best->benefit.value_or(Ems()) < policy->benefit.value_or(Ems())))
            best = policy;
    return best;
}

bool has(const State& state, City city, Effect effect) {
    return cardWith(state, city, effect) != nullptr;
}

Ems benefitIn(const State& state, City city) {
    const Policy* welfare = cardWith(state, city, Effect::Welfare);
    return welfare ? *welfare->benefit : Ems();
}

Ems income(const State& state, Seat seat) {
    return state[seat].salary ? state[seat].salary : benefitIn(state, state[seat].city);
}

Assessment assess(const State& state, Seat seat) {
    return reassess(state, {.base = income(state, seat), .onBenefit = !state[seat].salary}, state[seat].city);
}

Assessment reassess(const State& state, Assessment assessment, City city) {
    constexpr int percentOfABenefit = 10;
    const Brackets& brackets = state.taxes[city];
    const bool lower = assessment.base < brackets.upperFrom;
    const int percentOfASalary = lower ? brackets.percent : brackets.upperPercent;
    assessment.percent = assessment.onBenefit ? percentOfABenefit : percentOfASalary;
    assessment.betweenBrackets = !assessment.onBenefit && lower &&
                                 assessment.base > state.options->salaries.red &&
                                 brackets.percent != brackets.upperPercent;
    return assessment;
}

Ems beggarsFind(const State& state, City city, int die) {
    if (die == 6 || (die == 5 && has(state, city, Effect::Recycling)))
        return {50};
    if (die == 2)
        return {has(state, city, Effect::Park) ? 20 : 10};
    return {};
}

} // namespace croupier::cities
