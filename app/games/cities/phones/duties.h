#pragma once

#include "app/interfaces/role.h"
#include "core/cities/game.h"

// Who does what at a shared table.
namespace croupier::cities {

Role bankerOf(City city);
Role gameBanker();
// Empty for any role but a city's banker.
std::optional<City> cityKeptBy(const Role& role);

// Whose statement a role may read: every one, a city's and its citizens', the bank's and every citizen's, or
// one's own.
bool keeps(const Role& role, const State& state, Account account);
bool mayEnter(const Role& role, const State& state, const GameMove& entry);

} // namespace croupier::cities
