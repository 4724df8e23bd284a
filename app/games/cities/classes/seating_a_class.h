#pragma once

#include "app/games/cities/wording.h"
#include "app/gatherings/game_gathering.h"

// How a class is dealt: into households for one screen, or into tables with bankers.
namespace croupier::cities {

namespace way {
inline constexpr auto oneScreen = "one-screen";
inline constexpr auto tables = "tables";
// Tables, with bankers in pairs.
inline constexpr auto pairs = "pairs";
} // namespace way

const GameGathering& seatingAClass();

// Of a table's preferences: who banks, in the order of `bankersPosts`; who makes up a household; and the
// hands that were raised before the game and after it.
QStringList bankersKeys();
QString householdKey(Seat seat);
QStringList voteKeys();

QString groupText(City city, Colour colour);

} // namespace croupier::cities
