#pragma once

#include "core/clock/clocks.h"

namespace croupier {

inline constexpr int bellSampleRate = 44'100;
// 16-bit mono.
QByteArray bellSamples(Alert alert);

} // namespace croupier
