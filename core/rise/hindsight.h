#pragma once

#include "core/session/hindsight.h"

namespace croupier::rise {

const Hindsight& hindsight();

} // namespace croupier::rise
