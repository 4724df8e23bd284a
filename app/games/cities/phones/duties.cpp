#include "app/games/cities/phones/duties.h"

#include "core/cities/board.h"

namespace croupier::cities {
namespace {

bool ofCity(const State& state, City city, Account account) {
    const Seat seat = seatOf(account);
    return seat ? seat.number <= state.citizens.size() && state[seat].city == city
                : account == accountOf(city);
}

// Money leaves a city, or its citizens, only by their own banker's hand.
template <class One>
bool cityBankerMay(const State& state, City city, const One& entry) {
    const auto own = [&](Account account) { return ofCity(state, city, account); };
    const auto citizen = [&](Seat seat) {
        return seat && seat.number <= state.citizens.size() && own(accountOf(seat));
    };
    if constexpr (OneOf<One, Tax, SetSalary, MoveCity, BeggarRoll, Shelter, Settle, OpeningRoll, Roll,
                        Decline>)
        return citizen(entry.player);
    if constexpr (OneOf<One, Pay>)
        return own(entry.from) || (entry.from == bank && own(entry.to));
    if constexpr (OneOf<One, Give>)
        return own(entry.from);
    // The rules owe this one to the beggar, whoever passes.
    if constexpr (OneOf<One, PasserBy>)
        return citizen(entry.player) || citizen(entry.beggar);
    // Where there are no notes, a count would only rewrite a balance.
    if constexpr (OneOf<One, Count>)
        return own(entry.account) && state.options->paperMoney;
    if constexpr (OneOf<One, OpenCouncil>)
        return entry.city == city && !entry.force;
    if constexpr (OneOf<One, SkipCouncil>)
        return entry.city == city;
    if constexpr (OneOf<One, BuyPolicy, SellPolicy, SetRates>)
        return inCouncil(state, city) && actingCity(state, entry.city) == city;
    return OneOf<One, CloseCouncil> && inCouncil(state, city);
}

template <class One>
bool gameBankerMay([[maybe_unused]] const One& entry) {
    if constexpr (OneOf<One, Pay>)
        return entry.from == bank || (entry.to == bank && seatOf(entry.from));
    return OneOf<One, Salary, SetSalary, OpeningRoll, Roll>;
}

template <class One>
bool playerMay([[maybe_unused]] const State& state, [[maybe_unused]] Seat seat,
               [[maybe_unused]] const One& entry) {
    if constexpr (OneOf<One, OpeningRoll, Roll, MoveCity, Decline, Shelter>)
        return entry.player == seat && state.options->guided;
    if constexpr (OneOf<One, Give>)
        return entry.from == accountOf(seat) && gifteesOf(state, seat).contains(entry.to);
    return false;
}

} // namespace

Role bankerOf(City city) {
    return {city == City::A ? "banker_a" : "banker_b"};
}

Role gameBanker() {
    return {"banker_game"};
}

std::optional<City> cityKeptBy(const Role& role) {
    for (const City city : bothCities)
        if (role == bankerOf(city))
            return city;
    return {};
}

bool keeps(const Role& role, const State& state, Account account) {
    if (const std::optional<City> city = cityKeptBy(role))
        return ofCity(state, *city, account);
    if (role == gameBanker())
        return !cityOf(account) && seatOf(account).number <= state.citizens.size();
    return role.runsTheTable() || (role.player && account == accountOf(role.player));
}

bool mayEnter(const Role& role, const State& state, const GameMove& entry) {
    // Only the host can pass over a citizen's choice.
    if (std::holds_alternative<Roll>(entry) && chooser(state))
        return false;
    return std::visit(
        [&](const auto& held) {
            if (const std::optional<City> city = cityKeptBy(role))
                return cityBankerMay(state, *city, held);
            return role == gameBanker() ? gameBankerMay(held)
                                        : role.player && playerMay(state, role.player, held);
        },
        entry);
}

} // namespace croupier::cities
