#pragma once

#include "app/games/open/past/bg_stats.h"

namespace croupier::open {

// Empty unless these bytes are BoardGameGeek's XML of plays.
std::optional<ForeignFile> readBggPlays(const QByteArray& bytes);

} // namespace croupier::open
