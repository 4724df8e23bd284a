#pragma once

#include "core/values/units.h"

#include <QList>

#include <algorithm>
#include <optional>

namespace croupier {

// A player's result. Those who cannot win (they left, or were never counted) have none.
using Score = std::optional<qint64>;

// 1 for the best score; equals share a place. 0 without a score.
inline int placeOf(const QList<Score>& scores, Seat seat) {
    const Score& own = scores[seat.index()];
    if (!own)
        return 0;
    int place = 1;
    for (const Score& other : scores)
        place += other && *other > *own ? 1 : 0;
    return place;
}

inline QList<Seat> leaders(const QList<Score>& scores) {
    QList<Seat> seats;
    for (qsizetype index = 0; index < scores.size(); ++index)
        if (placeOf(scores, Seat::at(index)) == 1)
            seats.append(Seat::at(index));
    return seats;
}

// How one seat stands, or finished.
struct Placing {
    // Teammates have the same.
    int side = 0;
    // 0 for none.
    int place = 0;
    bool won = false;
    std::optional<double> score{};
};

struct Ranking {
    QList<Placing> seats{};
    bool lowestWins = false;

    // The table may have `named` one of the leaders, to settle a tie.
    static Ranking byScore(const QList<Score>& scores, Seat named = {}) {
        const bool settled = leaders(scores).contains(named);
        Ranking ranking;
        for (int index = 0; index < scores.size(); ++index) {
            const Seat seat = Seat::at(index);
            int place = placeOf(scores, seat);
            place += place == 1 && settled && seat != named ? 1 : 0;
            ranking.seats.append({index, place, place == 1, scores[index]});
        }
        return ranking;
    }

    [[nodiscard]] QList<Seat> winners() const {
        QList<Seat> all;
        for (qsizetype index = 0; index < seats.size(); ++index)
            if (seats[index].won)
                all.append(Seat::at(index));
        return all;
    }
    [[nodiscard]] int place(Seat seat) const { return seats.value(seat.index()).place; }
    // Whether more than one side won.
    [[nodiscard]] bool shared() const {
        const auto first = std::ranges::find(seats, true, &Placing::won);
        return std::any_of(first, seats.end(),
                           [&](const Placing& each) { return each.won && each.side != first->side; });
    }
};

} // namespace croupier
