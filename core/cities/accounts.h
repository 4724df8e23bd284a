#pragma once

#include "core/cities/options.h"
#include "core/json/account_name.h"

namespace croupier::cities {

inline constexpr Account bank{0};
constexpr Account accountOf(City city) {
    return {1 + static_cast<int>(city)};
}
constexpr Account accountOf(Seat seat) {
    return {2 + seat.number};
}
// Nobody, for the bank and the cities.
constexpr Seat seatOf(Account account) {
    return {std::max(0, account.index - 2)};
}
constexpr std::optional<City> cityOf(Account account) {
    if (account == bank || seatOf(account))
        return {};
    return static_cast<City>(account.index - 1);
}

// In a record: a seat number, "A", "B" or "bank".
inline json::AccountName accountNames() {
    return {{{"bank", "A", "B"}}};
}

} // namespace croupier::cities
