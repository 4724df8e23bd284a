#pragma once

#include "core/values/units.h"

#include <QList>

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

struct Ranking {
    QList<Score> scores{};
    // Whom the table named, to settle a tie. It counts only while they are among the leaders.
    Seat named{};

    [[nodiscard]] QList<Seat> winners() const {
        const QList<Seat> best = leaders(scores);
        return best.contains(named) ? QList<Seat>{named} : best;
    }
    [[nodiscard]] int place(Seat seat) const {
        const int byScore = placeOf(scores, seat);
        return byScore == 1 && !winners().contains(seat) ? 2 : byScore;
    }
};

} // namespace croupier
