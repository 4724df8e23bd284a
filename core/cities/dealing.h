#pragma once

#include "core/cities/state.h"

// Sharing a class out between tables, and how much of a game fits in a lesson.
namespace croupier::cities {

// The printed rules' limit. A table takes twice as many by hand.
inline constexpr int citizensToATable = 10;

enum class Post { BlueInA, RedInA, BlueInB, RedInB, BankerA, BankerB, GameBanker };
inline constexpr std::array bankersPosts{Post::BankerA, Post::BankerB, Post::GameBanker};

constexpr Post postOf(City city, Colour colour) {
    return static_cast<Post>((2 * static_cast<int>(city)) + static_cast<int>(colour));
}
// Empty for a banker.
std::optional<Newcomer> citizenAt(Post post);

struct Place {
    int table = 0;
    Post post{};

    bool operator==(const Place&) const = default;
};

// One for each pupil. The tables are as few as can be, each with two cities of one size.
QList<Place> deal(int pupils, bool bankersInPairs);

// The place that keeps cities and colours most even, for somebody who joins these.
Newcomer evenPlace(const QList<Newcomer>& placed);
Newcomer evenPlace(const State& state);

double turnsToALap(const Options& options);
// For each citizen. It is an estimate: see docs/classes.md.
int turnsThatFit(const Options& options, qsizetype citizens, int minutes);

enum class Limit { None, Clock, Turns, Laps };
// What is likely to end the game first, if it goes on from here for one lesson.
Limit nearestLimit(const State& state);

} // namespace croupier::cities
