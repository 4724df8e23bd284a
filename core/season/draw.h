#pragma once

#include "core/session/rules.h"

class QRandomGenerator;

// The tables of a club's evening. People are known by their index among those who are here.
namespace croupier::season {

inline constexpr int mostMembers = 200;
inline constexpr int mostTables = 40;

struct TableSize {
    // An index among the games that were chosen.
    int game = 0;
    int players = 0;
};

// It seats as many as it can, then uses as many of the games as it can, then keeps near the middle of each
// game's range and spreads people among the games.
QList<TableSize> sizesFor(int people, const QList<SeatRange>& games);

// A table at which some of them have sat, and how much it matters that they do not meet again.
struct Meeting {
    QList<int> people{};
    int weight = 1;
};

// Exchanges people between the tables, until as few as it can find meet again.
void avoidRepeats(QList<QList<int>>& tables, const QList<Meeting>& meetings, QRandomGenerator& random);

} // namespace croupier::season
