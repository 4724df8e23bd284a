#pragma once

#include "app/game/game_parts.h"

namespace croupier::open {

// The plays of a BG Stats export as past results, oldest first. None for any other file. See docs/past.md.
std::optional<ForeignFile> readBgStats(const QByteArray& bytes);

} // namespace croupier::open
