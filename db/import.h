#pragma once

#include "db/game_store.h"

namespace croupier {

// Stores a record and returns the id of its game. It only ever adds: a game that is already here is
// recognised, a longer record of it extends it, and one that diverges is kept beside it.
QString importGame(GameStore& store, Session session, const Instant& now);

} // namespace croupier
