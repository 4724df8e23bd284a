#pragma once

#include <QtGlobal>

namespace croupier::limits {

inline constexpr qint64 recordBytes = 64LL * 1024 * 1024;
inline constexpr int entries = 200'000;
inline constexpr int corrections = 2'000;
inline constexpr int nesting = 64;
inline constexpr int textLength = 500;
inline constexpr int idLength = 64;
// The largest whole number that every JSON reader holds exactly.
inline constexpr qint64 wholeNumber = (1LL << 53) - 1;

} // namespace croupier::limits
