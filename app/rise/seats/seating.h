#pragma once

#include "app/game/seating.h"

namespace croupier::rise {

const seats::Seating& seating();

} // namespace croupier::rise
