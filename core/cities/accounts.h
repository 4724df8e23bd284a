#pragma once

#include "core/cities/options.h"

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
struct AccountName {
    static json::Choice named() { return {{"bank", "A", "B"}}; }

    static Objection errorReading(const QJsonValue& json, Account& out) {
        if (!json.isDouble())
            return named().errorReading(json, out.index)
                       ? Refusal{.reason = Fault::ExpectedChoice, .text = "1, 2, …, A, B, bank"}
                       : Objection();
        Seat seat;
        if (Objection objection = json::SeatNumber::errorReading(json, seat))
            return objection;
        if (!seat || seat.number > limits::entries)
            return Refusal{.reason = Fault::NoSuchSeat, .text = QString::number(seat.number)};
        out = accountOf(seat);
        return {};
    }
    static QJsonValue write(Account account) {
        return seatOf(account) ? QJsonValue(seatOf(account).number) : named().write(account.index);
    }
    static Shape shape() { return {.kind = Shape::Kind::Seat, .choices = named().shape().choices}; }
};

} // namespace croupier::cities
