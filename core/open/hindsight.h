#pragma once

#include "core/session/hindsight.h"

namespace croupier::open {

const Hindsight& hindsight();

} // namespace croupier::open
