#pragma once

#include "core/json/codecs.h"

namespace croupier::json {

// A seat's number, or one of the names. The named accounts come first, from 0, and the seats' follow.
struct AccountName {
    Choice named;

    Objection errorReading(const QJsonValue& json, Account& out) const {
        if (!json.isDouble())
            return named.errorReading(json, out.index) ? Refusal{.reason = Fault::ExpectedChoice,
                                                                 .text = "1, 2, …, " + named.names.join(", ")}
                                                       : Objection();
        Seat seat;
        if (Objection objection = SeatNumber::errorReading(json, seat))
            return objection;
        if (!seat || seat.number > limits::entries)
            return Refusal{.reason = Fault::NoSuchSeat, .text = QString::number(seat.number)};
        out = {static_cast<int>(named.names.size()) + seat.index()};
        return {};
    }
    [[nodiscard]] QJsonValue write(Account account) const {
        const qsizetype seat = account.index - named.names.size() + 1;
        return seat > 0 ? QJsonValue(seat) : named.write(account.index);
    }
    [[nodiscard]] Shape shape() const {
        return {.kind = Shape::Kind::Seat, .choices = named.shape().choices};
    }
};

} // namespace croupier::json
