#include "core/regle/findings.h"

#include "core/regle/advice.h"
#include "core/words/rule_finder.h"
#include "core/words/rule_reader.h"

namespace croupier::regle {

using words::Fit;

QString wordOf(const State& state, Seat seat) {
    if (state.phase == Phase::CounterBanco)
        return state.round.challenge.word;
    return state[seat].proposals.isEmpty() ? QString() : state[seat].proposals.last().word;
}

QStringList wordsToAvoid(const State& state, Seat seat) {
    return state.phase != Phase::CounterBanco && isContender(state, seat) ? rivalWords(state, seat)
                                                                          : QStringList();
}

const NotedRule& ruleOf(const State& state, Seat seat) {
    return state.phase == Phase::CounterBanco ? state.round.challenge.rule : state[seat].rule;
}

QStringList wordsOfSeries(const State& state) {
    QStringList typed;
    for (const SeriesWord& item : state.series.toList())
        if (!item.word.isEmpty())
            typed.append(item.word);
    return typed;
}

words::RulePtr checkedRule(const State& state, const words::Referee& referee, const NotedRule& noted) {
    if (noted.criteria)
        return std::make_shared<const words::Rule>(words::Rule{*noted.criteria});
    return noted.unchecked || noted.text.isEmpty()
               ? nullptr
               : words::readRule(noted.text, referee.dictionary(), state.pilot);
}

Findings examine(const State& state, const words::Referee& referee, Seat seat, const words::RulePtr& rule) {
    Findings findings{rule, referee.extentOf(*rule)};
    const QString own = wordOf(state, seat);
    for (const QString& word : wordsOfSeries(state) + QStringList{own}) {
        const Fit fit = word.isEmpty() ? Fit::Yes : referee.judge(*rule, word);
        if (fit != Fit::Yes)
            (fit == Fit::No ? findings.missed : findings.doubts[fit]).append(word);
        if (word == own && (fit == Fit::Yes || fit == Fit::No) && !findings.covered.open &&
            !referee.lexicon().knows(own))
            findings.unlisted = own;
    }
    // A rival that a list lacks is no news.
    for (const QString& rival : wordsToAvoid(state, seat))
        if (const Fit fit = referee.judge(*rule, rival); fit != Fit::No && fit != Fit::NotInList)
            (fit == Fit::Yes ? findings.rivalsCovered : findings.doubts[fit]).append(rival);
    const std::optional<EarlierRule> earlier = earlierRuleFor(state, referee, own);
    findings.wordForbidden = earlier && earlier->fit == Fit::Yes;
    return findings;
}

QMap<Seat, Findings> compareRules(const State& state, const words::Referee& referee) {
    QList<Seat> speakers =
        state.phase == Phase::CounterBanco ? QList{state.round.challenge.player} : contenders(state);
    QMap<Seat, Findings> all;
    for (const Seat seat : std::as_const(speakers))
        if (const words::RulePtr rule = checkedRule(state, referee, ruleOf(state, seat)))
            all.insert(seat, examine(state, referee, seat, rule));
    speakers.removeIf([&](Seat seat) { return !all.contains(seat); });
    for (const Seat seat : std::as_const(speakers)) {
        Findings& own = all[seat];
        own.narrowest = speakers.size() > 1 && own.holds() && !own.doubts.contains(Fit::NotInList);
        for (const Seat other : std::as_const(speakers)) {
            const words::Extent& theirs = all[other].covered;
            const bool inside = other != seat && own.covered.liesInside(theirs);
            const bool same = inside && theirs.liesInside(own.covered);
            if (inside)
                (same ? own.sameAs : own.inside).append(other);
            const bool beaten = same ? speakers.indexOf(other) < speakers.indexOf(seat)
                                     : !inside && (own.covered.open || own.covered.size > theirs.size);
            own.narrowest = own.narrowest && (other == seat || !beaten || !all[other].holds());
        }
    }
    return all;
}

std::optional<EarlierRule> earlierRuleFor(const State& state, const words::Referee& referee,
                                          const QString& word) {
    std::optional<EarlierRule> found;
    for (const NotedRule& noted : word.isEmpty() ? QList<NotedRule>() : state.winningRules.toList()) {
        const words::RulePtr rule = checkedRule(state, referee, noted);
        const Fit fit = rule ? referee.judge(*rule, word) : Fit::No;
        if (fit == Fit::Yes ||
            (fit != Fit::No && fit != Fit::NotInList && (!found || found->fit != Fit::Yes)))
            found = {rule, fit};
    }
    return found;
}

std::optional<Extension> extensionOf(const State& state, const words::Referee& referee) {
    std::vector<bool> barred(referee.lexicon().size());
    for (const NotedRule& noted : state.winningRules.toList())
        if (const words::RulePtr rule = checkedRule(state, referee, noted)) {
            const words::Extent extent = referee.extentOf(*rule);
            for (const quint32 place : extent.open ? extent.listed : referee.select(*rule, true))
                barred[place] = true;
        }
    for (const words::FoundRule& found : words::simpleRulesFor(wordsOfSeries(state), referee))
        for (const quint32 place : found.listed)
            if (const QString word = barred[place] ? QString() : referee.lexicon().word(place);
                word.size() > 2 && !state.seriesWords.contains(word))
                return Extension{found.rule, word};
    return {};
}

} // namespace croupier::regle
