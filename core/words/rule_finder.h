#pragma once

#include "core/words/referee.h"

namespace croupier::words {

struct FoundRule {
    RulePtr rule;
    Selection listed;
    size_t size = 0;
    bool open = false;
};

// Every rule of one clause that it can think of and that covers all these words, the narrowest first.
QList<FoundRule> simpleRulesFor(const QStringList& series, const Referee& referee);
// The narrowest of those, and of the rules that two or three of them make. No two cover the same words.
QList<FoundRule> narrowestRules(const QStringList& series, const Referee& referee, qsizetype most);

} // namespace croupier::words
