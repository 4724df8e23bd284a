#pragma once

#include "app/seats/seating.h"

namespace croupier::rise {

const seats::Seating& seating();

} // namespace croupier::rise
