#pragma once

#include "app/cities/wording.h"

namespace croupier::cities {

// The boards, whose roll it is, what is to be read aloud, and what the latest landing offers.
QJsonObject guidedView(const PositionOf<Game>& position, const Names& names);
// Empty while the ledger's own prompt says more.
QString guidedPrompt(const State& state, const Names& names);
// What a move posted, and what its landing did.
QString journeyText(const State& state, const Outcome& outcome, Seat player);

} // namespace croupier::cities
