#pragma once

#include "app/interfaces/offer.h"
#include "core/session/reseat.h"

// What every game says and offers of a `Reseat`.
namespace croupier {

// Its two blanks are players. The choices of the first are everybody, as they sit.
Offer reseatOffer(const Viewpoint& viewpoint, const Circle& circle, const Move& sample);
QString reseatSentence(const Reseat& entry, const Names& names);

} // namespace croupier
