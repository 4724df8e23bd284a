#pragma once

#include "core/words/lexicon.h"
#include "core/words/rule.h"

namespace croupier::words {

struct Spelling {
    // Its letters, without their accents and with them.
    QStringView plain;
    QStringView written;
    int hyphens = 0;
};

int countOf(Unit unit, const Spelling& word, Language language, QStringView text = {});
// Of a clause that counts, or asks for an odd or an even number.
Fit countFit(const Clause& clause, int count);
// Of a clause that a word's letters are enough to judge.
Fit spellingFit(const Clause& clause, const Spelling& word, Language language);

} // namespace croupier::words
