#pragma once

#include "db/changes.h"
#include "db/facts.h"
#include "db/mentions.h"

// Takes facts in, from here or from another device, and makes the stored games follow them.
namespace croupier::merging {

// All or nothing. Returns everybody who is erased, with the names that either side still had for them, so
// that the games which come with these facts can be cleaned before they are stored.
QList<Erasure> absorb(GameStore& store, const QList<facts::Fact>& theirs, Changes& changes);

// Does what no transaction can: after an erasure, it replaces the automatic backups. It also settles the
// games that an upgrade left in several copies. If a program is killed first, the next one does it.
void finish(GameStore& store);

} // namespace croupier::merging
