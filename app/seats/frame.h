#pragma once

#include "app/game/game_module.h"

namespace croupier::seats {

// All that a phone shows: its game's screen, in what surrounds every game.
QJsonObject viewFor(const Sitting& sitting);
// The display, while the host shows a part of a report on it.
QJsonObject viewOf(const Section& presented, const Session& session);
// Null if the table has none now. The page counts it down.
QJsonValue clockFor(const Clocks& clocks, const Instant& now);
// What the page says by itself, such as that it is offline.
QJsonObject pagePhrases();

} // namespace croupier::seats
