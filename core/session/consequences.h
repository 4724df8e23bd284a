#pragma once

#include "core/session/session.h"

namespace croupier {

// For a change that is refused alone: a few changes, this one among them, that are allowed together. Where it
// puts one player in another's place, the entries in its way are given to that player too; the others are
// taken back. In the order of the record; empty if there are none.
QList<Change> withConsequences(const Session& session, const Change& wanted);

} // namespace croupier
