#pragma once

#include "core/cities/state.h"
#include "core/values/place.h"

// Sharing a class out between tables, and how much of a game fits in a lesson.
namespace croupier::cities {

// The printed rules' limit. A table takes twice as many by hand.
inline constexpr int citizensToATable = 10;

// What a class's councils are given, unless the teacher says otherwise.
inline constexpr int lessonCouncilSeconds = 120;

enum Post { BlueInA, RedInA, BlueInB, RedInB, BankerA, BankerB, GameBanker };
inline constexpr std::array bankersPosts{BankerA, BankerB, GameBanker};

constexpr Post postOf(City city, Colour colour) {
    return static_cast<Post>((2 * static_cast<int>(city)) + static_cast<int>(colour));
}
// Empty for a banker.
std::optional<Newcomer> citizenAt(int post);

// One for each pupil. Each table has two cities of one size. With 0 tables, they are as few as can be.
QList<Place> deal(int pupils, bool bankersInPairs, int tables = 0);

// For one screen: a multiple of four, so that each city is half blue, and none with more than four pupils
// while the table has seats left.
int householdsFor(int pupils);
// Equaland's first, so that each city sits on its own side of the room.
QList<Newcomer> households(int count);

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
