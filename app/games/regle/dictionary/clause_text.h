#pragma once

#include "core/words/rule.h"

namespace croupier::regle {

// What follows "words that". A category is the subject of a sentence instead.
QString clauseText(const words::Clause& clause, words::Language language);

} // namespace croupier::regle
