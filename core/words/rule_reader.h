#pragma once

#include "core/words/dictionary.h"

namespace croupier::words {

// What a typed rule says, in French or English. Null unless every word of it is understood.
// "Anagrams" and "the same length" are understood as of the pilot word.
RulePtr readRule(const QString& typed, const Dictionary& dictionary, const QString& pilot = {});

} // namespace croupier::words
