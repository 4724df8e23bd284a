#pragma once

#include <QString>

#include <optional>

namespace croupier::open {

// Of a score as people write one: "12", "−4", "13,5", "87+77". Empty for anything else.
std::optional<double> valueOf(const QString& typed);
// Empty too if it has a fraction, or is too large to be exact.
std::optional<qint64> wholeValueOf(const QString& typed);

} // namespace croupier::open
