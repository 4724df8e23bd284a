#pragma once

#include "app/rise/wording.h"

namespace croupier::rise {

QJsonObject viewOf(const PositionOf<Game>& position, const Names& names, bool followsPiles);

// The end of a round as it would be scored. `draft` holds the piles, if they were counted, and the
// contracts revealed so far, with "" for the others.
QJsonObject previewOf(const State& state, const Names& names, const QJsonObject& draft);

// A row for each round, with a cell for each player.
QJsonArray scoreSheet(const State& state);

} // namespace croupier::rise
