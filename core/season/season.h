#pragma once

#include "core/values/winners.h"

#include <QString>

#include <limits>

// What people did in a run of finished games. docs/season.md defines each figure.
namespace croupier::season {

struct Person {
    QString id;
    QString name;
    // Empty unless they are a pupil.
    QString classId{};
    QString className{};
    // What an outcome calls them.
    int number = 0;
    bool erased = false;
};

struct Outcome {
    Ranking ranking{};
    // By seat.
    QList<int> people{};
    // What the store knows its game by.
    qint64 key = 0;
};

// False for a solo or a cooperative game.
bool isOpposed(const Outcome& game);

enum class Win { None, Shared, Outright };

constexpr qsizetype formLength = 5;

struct Tally {
    Person person{};
    // Equals share one. 0 for somebody who has not played, or too little to be ranked by an average.
    int rank = 0;
    int played = 0;
    // With those that were shared.
    int won = 0;
    int shared = 0;
    // The games in which they had a place, and the sum of those places.
    int placed = 0;
    int places = 0;
    // Solo and cooperative games, which no other figure counts.
    int apart = 0;
    int wonApart = 0;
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
    // Best first. Equals keep the order in which they were given.
    QList<Tally> tallies{};
};

// Puts them in order, and gives each their rank.
void rank(QList<Tally>& tallies, Order order);
// Here and in `storyOf`, the newest game comes first. Games against nobody count only if there are no others.
Table tableOf(const QList<Person>& people, const QList<Outcome>& games, Order order);

struct Rivalry {
    Person rival{};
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

Story storyOf(int person, const QList<Person>& people, const QList<Outcome>& games);

struct Career {
    int games = 0;
    int wins = 0;
    int streak = 0;
    int longestStreak = 0;
    std::optional<double> best{};

    // Oldest first.
    void add(const Placing& placing, bool lowestWins);
};

} // namespace croupier::season
