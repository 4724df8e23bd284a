#pragma once

#include "core/words/criteria.h"

namespace croupier::words {

// What a typed rule says, in French or English. Null unless every word of it is understood.
CriteriaPtr readRule(const QString& typed);

} // namespace croupier::words
