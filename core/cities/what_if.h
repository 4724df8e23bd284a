#pragma once

#include "core/cities/balance.h"
#include "core/cities/books.h"

// A game played again under other rules. docs/debrief.md says what is kept of it.
namespace croupier::cities {

struct Supposition {
    // By city, or by colour. What is empty stays as it was.
    std::array<std::optional<int>, 2> percent{};
    std::array<std::optional<int>, 2> upperPercent{};
    std::array<std::optional<Ems>, 2> salary{};
    // Everybody lives in the other city.
    bool swapped = false;
    // Simulated pupils go on, in a guided game.
    int moreLaps = 0;

    bool operator==(const Supposition&) const = default;
};

// A game on paper leaves totals, and not the passes and the bills that made them.
bool canBeReplayed(const Session& game);
Session replayed(const Session& game, const Supposition& supposition);

// How far luck alone moves the result: the same tables, played again and again by simulated pupils.
class Luck {
public:
    Luck() = default;
    Luck(const QList<const Session*>& games, const Supposition& supposition);

    // False without a board to walk, or if nobody has moved.
    [[nodiscard]] bool measurable() const { return !m_tables.isEmpty(); }
    // At each table.
    void playOneMore();
    [[nodiscard]] int games() const { return m_games; }
    // Between which a group's mean wealth fell nine times in ten. Groups are in the order of Totals.
    [[nodiscard]] std::optional<std::pair<double, double>> range(size_t group) const;
    // The share of the games in which that colour did better in Equaland.
    [[nodiscard]] double betterInA(Colour colour) const;

private:
    struct Table {
        State opening;
        // Each after the round in which it was taken.
        QList<std::pair<int, SetRates>> votes;
    };

    QList<Table> m_tables;
    QList<GroupMeans> m_results;
    int m_games = 0;
};

} // namespace croupier::cities
