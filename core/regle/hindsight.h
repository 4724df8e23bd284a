#pragma once

#include "core/session/hindsight.h"

namespace croupier::regle {

const Hindsight& hindsight();

} // namespace croupier::regle
