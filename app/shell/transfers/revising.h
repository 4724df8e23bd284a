#pragma once

#include "db/game_store.h"

namespace croupier::tasks {

// A sheet has the last word on a result that came from a sheet, and was not corrected here. `play` is stored
// already, as that game or as a version of it. Returns whether the game changed.
bool followTheSheet(GameStore& store, const QString& gameId, const Session& play, bool seenBefore,
                    const Instant& now);

} // namespace croupier::tasks
