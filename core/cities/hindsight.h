#pragma once

#include "core/cities/state.h"
#include "core/session/hindsight.h"

namespace croupier::cities {

const Hindsight& hindsight();

// Whether adjustments could turn one into the other: they clear no debt, and move no pawn.
bool differOnlyInCash(const State& one, const State& other);

} // namespace croupier::cities
