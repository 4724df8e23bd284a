#pragma once

#include "core/regle/state.h"
#include "core/words/letters.h"

// What the croupier may want to know about a word or a rule. None of it ever blocks an entry.
namespace croupier::regle {

struct Advice {
    enum class Kind { Composite, MaybeComposite, CitesWord, AlreadyGiven, InSeries };
    Kind kind;
    // The conjunction or the word at issue.
    QString text;

    bool operator==(const Advice&) const = default;
};

// A bare "ou" or "or" is a conjunction only in its own language. Without a language, either may be.
QList<Advice> adviseOnRule(const State& state, const QString& rule, const QString& ownWord,
                           std::optional<words::Language> language = {});
// A built rule cannot be composite, but its letters can spell a word.
QList<Advice> adviseOnCriteria(const State& state, const words::Criteria& criteria, const QString& ownWord);
QList<Advice> adviseOnBattleWord(const State& state, const QString& word);

// The words proposed this round before the contender's own, which their rule must not cover.
QStringList rivalWords(const State& state, Seat contender);

} // namespace croupier::regle
