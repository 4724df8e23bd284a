#pragma once

#include "app/seats/seating.h"

namespace croupier::cities {

const seats::Seating& seating();

} // namespace croupier::cities
