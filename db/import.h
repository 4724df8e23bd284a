#pragma once

#include "db/changes.h"
#include "db/versions.h"

// One game that comes without its device's facts.
namespace croupier {

// A record as a game to be stored, with its clocks stopped at its last entry.
StoredGame arriving(Session session, const Instant& now);

// It only ever adds: a game that is here is recognised, a longer record of it extends it, and one that has
// parted from it is another version. `changes` hears of the renamings and erasures that the record tells of.
Imported importGame(GameStore& store, StoredGame game, const Instant& now, Changes* changes = nullptr);

// For a play from another program's log. What was deleted here stays deleted, and a version that is here goes
// on counting. A play that Croupier itself logged there becomes a version of the game that it came from.
Imported importPlay(GameStore& store, StoredGame game, const Instant& now);

// The id that a game takes when its own is that of another.
QString idForACopyOf(const QString& id);

} // namespace croupier
