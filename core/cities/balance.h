#pragma once

#include "core/cities/simulated_table.h"

// Whether a kit shows the game's trade-off in the time that a class has. docs/guided.md gives the method.
namespace croupier::cities {

// The mean wealth of each colour in each city, in the order of Totals. Empty for a group that has nobody.
using GroupMeans = std::array<std::optional<double>, 4>;
GroupMeans meansOf(const QList<State>& tables);

class Balance {
public:
    static constexpr int citizens = 8;
    static constexpr int minutes = 30;

    // The kit can be played, and has a board.
    Balance(Options kit, bool oneScreen);
    // Game n is seeded with n.
    void playOneMore();

    int turns = 0;
    int games = 0;
    // Games.
    int redsBetterInA = 0;
    int bluesBetterInB = 0;
    int bankruptcies = 0;
    // Citizens who spent over a third of their turns in debt.
    int sidelined = 0;
    // Equaland's, summed over the games.
    Ems taxes{};
    Ems unspent{};

private:
    State m_opening;
};

} // namespace croupier::cities
