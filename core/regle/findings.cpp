#include "core/regle/findings.h"

#include "core/regle/advice.h"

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

Findings examine(const State& state, const words::Lexicon& lexicon, Seat seat,
                 const words::Criteria& criteria) {
    Findings findings{lexicon.select(criteria)};
    const auto sort = [&](const QString& word, Fit faulty, QStringList& faults) {
        if (word.isEmpty())
            return;
        const Fit fit = lexicon.judge(criteria, word);
        if (fit == faulty)
            faults.append(word);
        else if (fit == Fit::Unknown)
            findings.unknown.append(word);
    };
    for (const SeriesWord& item : state.series.toList())
        sort(item.word, Fit::No, findings.missed);
    sort(wordOf(state, seat), Fit::No, findings.missed);
    if (const QString own = wordOf(state, seat); !findings.unknown.contains(own) && !lexicon.knows(own))
        findings.unlisted = own;
    const std::optional<EarlierRule> earlier = earlierRuleFor(state, lexicon, wordOf(state, seat));
    findings.wordForbidden = earlier && earlier->fit == Fit::Yes;
    for (const QString& rival : wordsToAvoid(state, seat))
        sort(rival, Fit::Yes, findings.rivalsCovered);
    return findings;
}

QMap<Seat, Findings> compareRules(const State& state, const words::Lexicon& lexicon) {
    QList<Seat> builders = contenders(state);
    builders.removeIf([&](Seat seat) { return !state[seat].criteria; });
    QMap<Seat, Findings> all;
    size_t fewest = lexicon.size();
    for (const Seat seat : std::as_const(builders)) {
        all.insert(seat, examine(state, lexicon, seat, *state[seat].criteria));
        fewest = all[seat].holds() ? std::min(fewest, all[seat].covered.size()) : fewest;
    }
    for (const Seat seat : std::as_const(builders)) {
        Findings& own = all[seat];
        own.narrowest = builders.size() > 1 && own.holds() && own.covered.size() == fewest;
        for (const Seat other : std::as_const(builders)) {
            const words::Selection& theirs = all[other].covered;
            // Two rules for which the list has no word may still differ.
            if (other == seat || own.covered.empty() ||
                !std::includes(theirs.begin(), theirs.end(), own.covered.begin(), own.covered.end()))
                continue;
            const bool same = theirs.size() == own.covered.size();
            (same ? own.sameAs : own.inside).append(other);
            if (same && all[other].holds() && builders.indexOf(other) < builders.indexOf(seat))
                own.narrowest = false;
        }
    }
    return all;
}

std::optional<EarlierRule> earlierRuleFor(const State& state, const words::Lexicon& lexicon,
                                          const QString& word) {
    std::optional<EarlierRule> found;
    for (const SeriesWord& item : word.isEmpty() ? QList<SeriesWord>() : state.series.toList()) {
        const Fit fit = item.criteria ? lexicon.judge(*item.criteria, word) : Fit::No;
        if (fit == Fit::Yes || (fit == Fit::Unknown && (!found || found->fit != Fit::Yes)))
            found = {item.criteria, fit};
    }
    return found;
}

} // namespace croupier::regle
