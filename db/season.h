#pragma once

#include "db/catalogue.h"
#include "db/players.h"

// What people did in the finished games of a period. docs/season.md defines each figure.
namespace croupier::season {

using outcomes::Win;

constexpr qsizetype formLength = 5;

struct Tally {
    players::Person person{};
    // Equals share one. 0 for somebody who has not played.
    int rank = 0;
    int played = 0;
    // With those that were shared.
    int won = 0;
    int shared = 0;
    // The games in which they had a place, and the sum of those places.
    int placed = 0;
    int places = 0;
    // The latest comes last.
    QList<Win> form{};

    [[nodiscard]] double rate() const { return played == 0 ? 0 : static_cast<double>(won) / played; }
    [[nodiscard]] double averagePlace() const {
        return placed == 0 ? std::numeric_limits<double>::infinity() : static_cast<double>(places) / placed;
    }
};

enum class Order { Played, Won, Rate, Place };

struct Table {
    int games = 0;
    // Best first. Those who have not played come last, in order of name.
    QList<Tally> tallies{};
};

// Puts them in order, and gives each their rank.
void rank(QList<Tally>& tallies, Order order);
// This and `story` heed the filter's game, subject and dates.
Table table(Database& database, const GameFilter& filter, Order order = Order::Won);

struct Rivalry {
    players::Person rival{};
    int played = 0;
    int ahead = 0;
    int level = 0;
    int behind = 0;
};

struct Story {
    struct Game {
        bool won = false;
        // The share of the table that won.
        double chance = 0;
    };
    // Oldest first.
    QList<Game> games{};
    // Those met most often first. A teammate is no rival.
    QList<Rivalry> rivalries{};
};

Story story(Database& database, const GameFilter& filter, const QString& playerId);

} // namespace croupier::season
