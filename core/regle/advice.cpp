#include "core/regle/advice.h"

#include <QRegularExpression>

namespace croupier::regle {
namespace {

// The words of a text, each between two spaces, so that a search finds whole words only.
QString spacedWords(const QString& text) {
    static const QRegularExpression separators(R"([^\p{L}\p{M}\p{N}]+)");
    return u' ' + comparable(text).replace(separators, " ").trimmed() + u' ';
}

// Blanks out each "ou" and "or" that is not a conjunction.
QString withoutLookalikes(const QString& rule) {
    static const QRegularExpression lookalike(
        QStringList{
            // Quoted, as an ending, or after an apostrophe: "l'or".
            R"(«\s*o[ur]\s*»|["“‘']o[ur]["”’']|(?<=\w['’]|-)o[ur]\b|\bo[ur]-)",
            // Letters that are being named: "par OR", but not "avec ou sans".
            R"(\b(par|en|avec|sans|contenant|contien(nen)?t|(les|des|le|la) (lettres|son|syllabe)|)"
            R"(with|without|in|contain(s|ing)?|the (letters|sound|syllable))[\s:]+o[ur]\b(?! (sans|without)\b))",
            // With nothing to join on one side.
            R"(^\W*o[ur]\b|\bo[ur](?=\W*$| (et|and)\b))",
            // "Où" without its accent.
            R"(\bou (?=(ils?|elles?|on|l['’]on)\b))"}
            .join(u'|'),
        QRegularExpression::UseUnicodePropertiesOption);
    return comparable(rule).replace(lookalike, " 0 ");
}

std::optional<Advice> adviseOnConjunctions(const QString& rule, std::optional<words::Language> language) {
    const QString words = spacedWords(withoutLookalikes(rule));
    const auto follows = [&](const QString& first, const QString& second) {
        const qsizetype found = words.indexOf(first);
        return found >= 0 && words.indexOf(second, found + 1) >= 0;
    };
    for (const QString phrase : {"ou bien", "or else"})
        if (words.contains(u' ' + phrase + u' '))
            return Advice{Advice::Kind::Composite, phrase};
    if (follows(" soit ", " soit "))
        return Advice{Advice::Kind::Composite, "soit … soit"};
    if (follows(" either ", " or "))
        return Advice{Advice::Kind::Composite, "either … or"};
    if (language != words::Language::English && words.contains(" ou "))
        return Advice{Advice::Kind::MaybeComposite, "ou"};
    if (language != words::Language::French && words.contains(" or "))
        return Advice{Advice::Kind::MaybeComposite, "or"};
    return {};
}

} // namespace

QList<Advice> adviseOnRule(const State& state, const QString& rule, const QString& ownWord,
                           std::optional<words::Language> language) {
    const QString words = spacedWords(rule);
    QList<Advice> advice;
    if (const std::optional<Advice> composite = adviseOnConjunctions(rule, language))
        advice.append(*composite);
    QStringList covered;
    for (const SeriesWord& item : state.series.toList())
        covered.append(item.word);
    covered.append(ownWord);
    for (const QString& word : std::as_const(covered)) {
        const QString spaced = spacedWords(word);
        if (!spaced.trimmed().isEmpty() && words.contains(spaced))
            advice.append({Advice::Kind::CitesWord, word});
    }
    return advice;
}

QList<Advice> adviseOnCriteria(const State& state, const words::Criteria& criteria, const QString& ownWord) {
    QList<Advice> advice =
        adviseOnRule(state, criteria.starts + u' ' + criteria.ends + u' ' + criteria.contains, ownWord);
    advice.removeIf([](const Advice& item) { return item.kind != Advice::Kind::CitesWord; });
    return advice;
}

QList<Advice> adviseOnBattleWord(const State& state, const QString& word) {
    if (state.phase != Phase::Battle)
        return {};
    if (state.seriesWords.contains(word))
        return {{Advice::Kind::InSeries, word.trimmed()}};
    for (const QString& given : state[state.round.onTrial].battleWords.toList())
        if (comparable(given) == comparable(word))
            return {{Advice::Kind::AlreadyGiven, given}};
    return {};
}

QStringList rivalWords(const State& state, Seat contender) {
    QStringList words;
    for (const Proposal& proposal : roundProposals(state))
        if (proposal.order < state[contender].proposals.last().order && !proposal.word.isEmpty())
            words.append(proposal.word);
    return words;
}

} // namespace croupier::regle
