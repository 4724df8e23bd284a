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

// What a game says outright, where the highest score is not simply the best.
struct Stated {
    // By seat; 0 for none. Teammates have the same.
    QList<int> places{};
    QList<Seat> winners{};
    // By seat: the index of their team, or of themselves.
    QList<int> sides{};
    // By seat, where a score may have decimals.
    QList<std::optional<double>> exactScores{};
};

struct Ranking {
    QList<Score> scores{};
    // Whom the table named, to settle a tie. It counts only while they are among the leaders.
    Seat named{};
    std::optional<Stated> stated{};
    bool lowestWins = false;

    [[nodiscard]] QList<Seat> winners() const {
        if (stated)
            return stated->winners;
        const QList<Seat> best = leaders(scores);
        return best.contains(named) ? QList<Seat>{named} : best;
    }
    [[nodiscard]] int place(Seat seat) const {
        if (stated)
            return stated->places.value(seat.index());
        const int byScore = placeOf(scores, seat);
        return byScore == 1 && !winners().contains(seat) ? 2 : byScore;
    }
    [[nodiscard]] int side(Seat seat) const {
        return stated ? stated->sides.value(seat.index()) : seat.index();
    }
    // Whether more than one side won.
    [[nodiscard]] bool shared() const {
        const QList<Seat> all = winners();
        return std::any_of(all.begin(), all.end(),
                           [&](Seat seat) { return side(seat) != side(all.first()); });
    }
};

} // namespace croupier
