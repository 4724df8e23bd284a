#pragma once

#include "core/open/options.h"

namespace croupier::open {

// Of what the keypad types: "87+77", "−3×4", "12,5". A sign that nothing follows yet counts for nothing, and
// so does no text at all.
Result<Points> pointsTyped(QString typed);

// Of a result's score, which is kept as it was written: "12", "−4", "13,5", "87+77". Empty for anything else.
std::optional<double> valueOf(const QString& typed);
// Empty too if it has a fraction, or is too large to be exact.
std::optional<qint64> wholeValueOf(const QString& typed);

} // namespace croupier::open
