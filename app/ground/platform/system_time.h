#pragma once

#include "core/clock/stopwatch.h"

namespace croupier {

Instant systemTime();

} // namespace croupier
