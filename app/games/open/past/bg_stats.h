#pragma once

#include "app/interfaces/game_parts.h"

namespace croupier::open {

// The plays of a BG Stats export as past results, oldest first. None for any other file. See docs/past.md.
std::optional<ForeignFile> readBgStats(const QByteArray& bytes);
// The log has the shape of such an export.
ForeignFile playsOf(const QJsonObject& log);

} // namespace croupier::open
