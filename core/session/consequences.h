#pragma once

#include "core/session/session.h"

namespace croupier {

// For a change that is refused alone: a few changes, this one among them, that are allowed together. An entry
// in its way goes to the right player too, or is forced where its game allows that. Failing both, it is taken
// back, but only if it is the same player's. In the order of the record; empty if there is no such set.
QList<Change> withConsequences(const Session& session, const Change& wanted);

} // namespace croupier
