#pragma once

#include "app/game/seating.h"

namespace croupier::cities {

const seats::Seating& seating();

} // namespace croupier::cities
