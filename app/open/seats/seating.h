#pragma once

#include "app/game/seating.h"

namespace croupier::open {

const seats::Seating& seating();

} // namespace croupier::open
