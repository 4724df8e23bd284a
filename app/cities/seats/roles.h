#pragma once

#include "app/seats/role.h"
#include "core/cities/game.h"

// Who does what at a shared table.
namespace croupier::cities {

seats::Role bankerOf(City city);
seats::Role gameBanker();
// Empty for any role but a city's banker.
std::optional<City> cityKeptBy(const seats::Role& role);

// Whose statement a role may read: a city's and its citizens', the bank's and every citizen's, or one's own.
bool keeps(const seats::Role& role, const State& state, Account account);
bool mayEnter(const seats::Role& role, const State& state, const Entry& entry);

} // namespace croupier::cities
