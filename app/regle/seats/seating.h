#pragma once

#include "app/seats/seating.h"

namespace croupier::regle {

const seats::Seating& seating();

} // namespace croupier::regle
