#pragma once

#include "core/session/labels.h"
#include "db/game_store.h"

namespace croupier {

// A record as a game to be stored, with its clocks stopped at its last entry.
StoredGame arriving(Session session, const Instant& now);

struct Imported {
    enum class As { New, Known, Longer, Divergent };
    QString id;
    As as = As::New;
    labels::Merged labels{};
};

// It only ever adds: a game that is already here is recognised, a longer record of it extends it, and one
// that diverges is kept beside it. All copies of a game are compared, so the order of imports does not
// matter.
Imported importGame(GameStore& store, StoredGame game, const Instant& now);

// Who another program's players are here, by the ids that it gives them.
using Acquaintances = QHash<QString, Participant>;

// For a game from another program, which only its id identifies. One that is here is left as it is, even in
// the bin, and `keptOurs` says whether it differs. It tells who its players have become, for the new games.
Imported importOnce(GameStore& store, StoredGame game, Acquaintances& met, const Instant& now);

// The id that a game takes when its own is that of another.
QString idForACopyOf(const QString& id);

} // namespace croupier
