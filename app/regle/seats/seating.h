#pragma once

#include "app/game/seating.h"

namespace croupier::regle {

const seats::Seating& seating();

} // namespace croupier::regle
