#pragma once

#include "db/game_store.h"

namespace croupier::open {

// Makes a stored result what `wanted` is: its game, its day, its players, which score wins and how each did.
// Returns its id. Where the set-up changes, the old result stays as a version that does not count.
QString correctResult(GameStore& store, QString id, const Session& wanted, const Instant& now);

} // namespace croupier::open
