#pragma once

#include "core/json/fields.h"
#include "core/session/rules_of.h"

// Where people sit, which every game lets them change. A player keeps their seat's number wherever they move.
namespace croupier {

// Two players swap places.
struct Reseat {
    static constexpr auto id = "reseat";
    Seat player{};
    Seat other{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Reseat::player, SeatNumber{}),
                          required("other", &Reseat::other, SeatNumber{})};
    }
};

struct Circle {
    // Clockwise.
    QList<Seat> seats{};

    static Circle of(qsizetype players) {
        Circle circle;
        while (circle.seats.size() < players)
            circle.widen();
        return circle;
    }
    // A newcomer sits last.
    void widen() { seats.append(Seat::at(seats.size())); }
    [[nodiscard]] Seat after(Seat seat) const { return seats[(seats.indexOf(seat) + 1) % seats.size()]; }

    [[nodiscard]] Objection check(const Reseat& entry) const {
        for (const Seat seat : {entry.player, entry.other})
            if (Objection objection = checkSeat(seat, seats.size()))
                return objection;
        return entry.player == entry.other ? Refusal{Fault::SameSeat} : Objection();
    }
    void apply(const Reseat& entry) {
        seats.swapItemsAt(seats.indexOf(entry.player), seats.indexOf(entry.other));
    }
    // For `replay --json`.
    [[nodiscard]] QJsonArray json() const {
        QJsonArray numbers;
        for (const Seat seat : seats)
            numbers.append(seat.number);
        return numbers;
    }
};

} // namespace croupier
