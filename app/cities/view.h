#pragma once

#include "app/cities/wording.h"

namespace croupier::cities {

// What the table shows. Whether a button is live, and the amount on it, come from the rules.
QJsonObject viewOf(const PositionOf<Game>& position, const Names& names, const QJsonObject& preferences);

// A purchase with its contributions so far: what the city would pay, and what stands in the way.
QJsonObject purchasePreview(const State& state, const Names& names, const QJsonObject& entry);

} // namespace croupier::cities
