#pragma once

#include "core/words/categories.h"

namespace croupier::words {

// The first step in reading a rule. Each word or idiom that has a meaning becomes a term that is the same in
// both languages: "#start", "#vowel", "6", "{is:palindrome}" or, with its sort, a category such as "@kbird".
// The other words stay, in small letters unless they are marked as being spelled out. There is a space on
// each side of each. Empty if the rule holds a sign that cannot be read.
QString termsOf(const QString& typed, const Categories& categories);

} // namespace croupier::words
