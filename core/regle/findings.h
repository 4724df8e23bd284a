#pragma once

#include "core/regle/state.h"
#include "core/words/referee.h"

// What a dictionary can say of the rules that were built, or typed and understood. It only advises.
namespace croupier::regle {

// Null for a rule that is the croupier's to judge.
words::RulePtr checkedRule(const State& state, const words::Referee& referee, const NotedRule& noted);

struct Findings {
    words::RulePtr rule{};
    words::Extent covered{};
    // Of the series and the player's own word (§9).
    QStringList missed{};
    // Of the words proposed before the player's (§12).
    QStringList rivalsCovered{};
    // The player's word fits an earlier winning rule (§15).
    bool wordForbidden = false;
    // The words of both lists that cannot be judged, by the reason.
    QMap<words::Fit, QStringList> doubts{};
    // The player's word, if the lexicon lacks it and its letters were enough to judge it: it may be a slip.
    QString unlisted{};

    // The rest is about the other contenders' checked rules.
    // Whose cover the very same words, in speaking order (§10); and whose cover all these and more.
    QList<Seat> sameAs{};
    QList<Seat> inside{};
    // Among two or more, of those that hold (§11). One rule belongs to whoever spoke first; different
    // rules of one size are all the narrowest. A category is narrower only than a rule that it lies inside.
    bool narrowest = false;

    [[nodiscard]] bool holds() const { return missed.isEmpty() && rivalsCovered.isEmpty() && !wordForbidden; }
};

// The words that this player's rule must not cover (§12). A rule against a banco has none.
QStringList wordsToAvoid(const State& state, Seat seat);

// Of a rule that this player has stated or is building: as a contender, or against a banco.
Findings examine(const State& state, const words::Referee& referee, Seat seat, const words::RulePtr& rule);
// Of each contender, or of the challenger, whose rule is checked.
QMap<Seat, Findings> compareRules(const State& state, const words::Referee& referee);

struct EarlierRule {
    words::RulePtr rule;
    words::Fit fit;
};
// The latest winning rule that a new word fits (§15), or else one that it may fit.
std::optional<EarlierRule> earlierRuleFor(const State& state, const words::Referee& referee,
                                          const QString& word);

// A word that could still join the series (§16), under a rule that is no catch-all.
struct Extension {
    words::RulePtr rule;
    QString word;
};
std::optional<Extension> extensionOf(const State& state, const words::Referee& referee);

// Empty while it has not been typed.
QString wordOf(const State& state, Seat seat);
const NotedRule& ruleOf(const State& state, Seat seat);
// Those that were typed.
QStringList wordsOfSeries(const State& state);

} // namespace croupier::regle
