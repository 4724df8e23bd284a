#pragma once

#include "core/regle/state.h"
#include "core/words/lexicon.h"

// What a dictionary can say of the rules that were built from criteria. It only advises.
namespace croupier::regle {

struct Findings {
    words::Selection covered{};
    // Of the series and the player's own word (§9).
    QStringList missed{};
    // Of the words proposed before the player's (§12).
    QStringList rivalsCovered{};
    // The player's word fits an earlier winning rule (§15).
    bool wordForbidden = false;
    // The words of both lists whose letters fit, and whose class or gender cannot be told.
    QStringList unknown{};
    // The player's word, if the lexicon lacks it and its letters were enough to judge it: it may be a slip.
    QString unlisted{};

    // The rest is about the other contenders' built rules.
    // Whose cover the very same words, in speaking order (§10); and whose cover all these and more.
    QList<Seat> sameAs{};
    QList<Seat> inside{};
    // Among two or more, of those that hold (§11). One rule belongs to whoever spoke first; different
    // rules of one size are all the narrowest.
    bool narrowest = false;

    [[nodiscard]] bool holds() const { return missed.isEmpty() && rivalsCovered.isEmpty() && !wordForbidden; }
};

// The words that this player's rule must not cover (§12). A rule against a banco has none.
QStringList wordsToAvoid(const State& state, Seat seat);

// Of a rule that this player has stated or is building: as a contender, or against a banco.
Findings examine(const State& state, const words::Lexicon& lexicon, Seat seat,
                 const words::Criteria& criteria);
// Of each contender who has a built rule.
QMap<Seat, Findings> compareRules(const State& state, const words::Lexicon& lexicon);

struct EarlierRule {
    words::CriteriaPtr criteria;
    words::Fit fit;
};
// The latest winning rule that a new word fits (§15), or else one that it may fit.
std::optional<EarlierRule> earlierRuleFor(const State& state, const words::Lexicon& lexicon,
                                          const QString& word);

// Empty while it has not been typed.
QString wordOf(const State& state, Seat seat);

} // namespace croupier::regle
