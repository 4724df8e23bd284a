#include "app/regle/dictionary/adviser.h"

#include "app/regle/dictionary/lexicons.h"
#include "app/regle/dictionary/rule_text.h"
#include "app/wording/formats.h"
#include "app/wording/language.h"

#include <QRandomGenerator>

namespace croupier::regle {
namespace {

using words::Fit;

QString quotedList(QStringList items) {
    for (QString& item : items)
        item = wording::quoted(item);
    return wording::list(items);
}

QString sizeText(const Findings& found) {
    return Tr::tr("%Ln word(s)", nullptr, static_cast<int>(found.covered.size()));
}

Remark good(const QString& text) {
    return {.text = text, .good = true};
}

Remark fault(const QString& text) {
    return {.text = text, .fault = true};
}

QStringList faultTexts(const Findings& found) {
    QStringList faults;
    if (!found.missed.isEmpty())
        faults.append(Tr::tr("Misses %1.").arg(quotedList(found.missed)));
    if (!found.rivalsCovered.isEmpty())
        faults.append(
            Tr::tr("Covers the rival word(s) %1.", nullptr, static_cast<int>(found.rivalsCovered.size()))
                .arg(quotedList(found.rivalsCovered)));
    return faults;
}

QString unknownText(const QStringList& unknown) {
    return Tr::tr("Not in the dictionary: %1. The letters fit; the part of speech and gender are unknown.")
        .arg(quotedList(unknown));
}

} // namespace

Adviser::Adviser(const Moment& moment) : m_moment(moment) {
    if (const QString language = moment.preferences["words"].toString(); hasLexicon(language))
        m_language = language;
}

QString Adviser::onRule(const QString& rule, const QString& ownWord) const {
    const QString chosen = m_moment.preferences["words"].toString();
    const QString language = languages().contains(chosen) ? chosen : currentLanguage();
    return adviceText(adviseOnRule(state(), rule, ownWord,
                                   language == "fr" ? words::Language::French : words::Language::English));
}

QString Adviser::onBattleWord(const QString& word) const {
    return state().phase == Phase::Battle && !word.isEmpty() ? adviceText(adviseOnBattleWord(state(), word))
                                                             : QString();
}

const words::Lexicon& Adviser::lexicon() const {
    return *lexiconFor(m_language);
}

const QMap<Seat, Findings>& Adviser::findings() const {
    if (m_findings)
        return *m_findings;
    const Challenge& challenge = state().round.challenge;
    if (state().phase != Phase::CounterBanco)
        return m_findings.emplace(compareRules(state(), lexicon()));
    m_findings.emplace();
    if (challenge.criteria)
        m_findings->insert(challenge.player,
                           examine(state(), lexicon(), challenge.player, *challenge.criteria));
    return *m_findings;
}

QString Adviser::flagOn(const QString& word) const {
    if (m_language.isEmpty() || word.isEmpty() || !state().wonWithCriteria)
        return {};
    const std::optional<EarlierRule> earlier = earlierRuleFor(state(), lexicon(), word);
    if (!earlier)
        return {};
    return (earlier->fit == Fit::Yes
                ? Tr::tr("“%1” fits an earlier winning rule: %2.")
                : Tr::tr("“%1” is not in the dictionary, and may fit an earlier winning rule: %2."))
        .arg(word.trimmed(), sentenceOf(*earlier->criteria));
}

QString Adviser::narrowestText(Seat seat) const {
    const QMap<Seat, Findings>& all = findings();
    if (!all.value(seat).narrowest)
        return {};
    if (std::count_if(all.begin(), all.end(), [](const Findings& each) { return each.narrowest; }) > 1)
        return Tr::tr("As narrow as another.");
    return all.size() < contenders(state()).size() ? Tr::tr("The narrowest of the built rules.")
                                                   : Tr::tr("The narrowest.");
}

QList<Remark> Adviser::remarks(Seat seat, const words::Criteria& criteria, const Findings& found) const {
    QList<Remark> rows;
    if (const QString cited = adviceText(adviseOnCriteria(state(), criteria, wordOf(state(), seat)));
        !cited.isEmpty())
        rows.append(fault(cited));
    else if (found.missed.isEmpty() && found.unknown.isEmpty())
        rows.append(
            good(wordOf(state(), seat).isEmpty()
                     ? Tr::tr("Covers the series. The player’s word is not typed yet.")
                     : Tr::tr("Covers the series and %1.").arg(wording::quoted(wordOf(state(), seat)))));
    for (const QString& text : faultTexts(found))
        rows.append(fault(text));
    if (!found.unknown.isEmpty())
        rows.append(Remark{unknownText(found.unknown)});
    if (!found.unlisted.isEmpty())
        rows.append(Remark{
            Tr::tr("“%1” is not in the dictionary, and was judged on its letters.").arg(found.unlisted)});
    if (const QString flag = flagOn(wordOf(state(), seat)); !flag.isEmpty())
        rows.append(fault(flag));
    if (!found.sameAs.isEmpty()) {
        QList<Seat> owners = contenders(state());
        owners.removeIf([&](Seat each) { return each != seat && !found.sameAs.contains(each); });
        rows.append(Remark{Tr::tr("The same words as for %1: one rule, and %2 spoke first.")
                               .arg(m_moment.names.list(found.sameAs), m_moment.names[owners.first()])});
    }
    if (!found.inside.isEmpty())
        rows.append(
            Remark{Tr::tr("Lies inside the rule(s) of %1.", nullptr, static_cast<int>(found.inside.size()))
                       .arg(m_moment.names.list(found.inside))});
    if (found.narrowest)
        rows.append(good(narrowestText(seat)));
    return rows;
}

Remark Adviser::summary(Seat seat) const {
    const bool built = state().phase == Phase::CounterBanco
                           ? state().round.challenge.criteria != nullptr
                           : seat && state()[seat].criteria && isContender(state(), seat);
    if (m_language.isEmpty() || !built)
        return {};
    const Findings& found = *findings().constFind(seat);
    QString verdict = wording::joined(faultTexts(found) << narrowestText(seat), " ");
    if (verdict.isEmpty() && !found.sameAs.isEmpty())
        verdict = Tr::tr("The same words as for %1.").arg(m_moment.names.list(found.sameAs));
    if (const QStringList strangers =
            found.unlisted.isEmpty() ? found.unknown : found.unknown + QStringList{found.unlisted};
        !strangers.isEmpty())
        verdict =
            wording::joined({verdict, Tr::tr("Not in the dictionary: %1.").arg(quotedList(strangers))}, " ");
    return {wording::joined({sizeText(found), verdict}, " · "), found.narrowest && found.holds(),
            !found.holds()};
}

QString Adviser::examples(const Findings& found) const {
    constexpr qsizetype shown = 12;
    QStringList familiar;
    for (auto place = found.covered.begin(); place != found.covered.end() && familiar.size() < shown; ++place)
        familiar.append(lexicon().word(*place));
    return familiar.join(", ") + (found.covered.size() > shown ? "…" : "");
}

// The builder covers the table, so it repeats the words at stake.
QString Adviser::briefFor(Seat seat) const {
    constexpr int latest = 12;
    QStringList covered;
    for (const SeriesWord& item : state().series.toList(latest))
        covered.append(item.word);
    const QStringList rivals = wordsToAvoid(state(), seat);
    return wording::joined(
        {Tr::tr("Must cover: %1").arg(wording::joined(covered << wordOf(state(), seat), ", ")),
         rivals.isEmpty() ? QString() : Tr::tr("Must not cover: %1").arg(rivals.join(", "))},
        " · ");
}

RuleDraft Adviser::draft(int player, const RuleCriteria& built) const {
    const Seat seat{player};
    words::Criteria criteria;
    if (m_language.isEmpty() || checkSeat(seat, state().players.size()) ||
        json::Object<words::Criteria>::errorReading(built.fields, criteria))
        return {};
    const bool blank = sentenceOf(criteria) == sentenceOf({.accentsCount = criteria.accentsCount});
    const Findings found =
        blank ? Findings{lexicon().select({})} : examine(state(), lexicon(), seat, criteria);
    return {!blank, briefFor(seat), sentenceOf(criteria), sizeText(found),
            blank ? QList<Remark>() : remarks(seat, criteria, found)};
}

QList<ComparedRule> Adviser::comparison(bool withExamples) const {
    if (m_language.isEmpty())
        return {};
    QList<Seat> order = findings().keys();
    const auto rank = [&](Seat seat) {
        const Findings& found = *findings().constFind(seat);
        return std::tuple(!found.holds(), found.covered.size(), !found.narrowest);
    };
    std::stable_sort(order.begin(), order.end(),
                     [&](Seat left, Seat right) { return rank(left) < rank(right); });
    size_t widest = 1;
    for (const Findings& found : findings())
        widest = std::max(widest, found.covered.size());
    const bool counters = state().phase == Phase::CounterBanco;
    QList<Seat> uncounted = counters ? QList<Seat>() : contenders(state());
    uncounted.removeIf([&](Seat seat) { return order.contains(seat); });
    const auto nameOf = [&](Seat seat) {
        return wording::joined({m_moment.names[seat], wordOf(state(), seat)}, " · ");
    };
    QList<ComparedRule> rows;
    for (const Seat seat : std::as_const(order)) {
        const Findings& found = *findings().constFind(seat);
        const words::Criteria& criteria =
            counters ? *state().round.challenge.criteria : *state()[seat].criteria;
        rows.append({.seat = seat.number,
                     .name = nameOf(seat),
                     .rule = sentenceOf(criteria),
                     .size = sizeText(found),
                     .share = static_cast<double>(found.covered.size()) / static_cast<double>(widest),
                     .narrowest = found.narrowest && uncounted.isEmpty(),
                     .remarks = remarks(seat, criteria, found),
                     .examples = withExamples ? examples(found) : QString()});
    }
    for (const Seat seat : std::as_const(uncounted))
        rows.append(
            {.seat = seat.number,
             .name = nameOf(seat),
             .rule = state()[seat].rule.isEmpty() ? Tr::tr("No rule noted") : state()[seat].rule,
             .remarks = {Remark{Tr::tr("Not counted: it may be the narrowest, and is yours to judge.")}},
             .entry = state()[seat].ruleEntry});
    return rows;
}

Remark Adviser::battleCheck(const QString& typed) const {
    const QString word = typed.trimmed();
    const words::CriteriaPtr criteria =
        state().phase == Phase::Battle ? state()[state().round.onTrial].criteria : nullptr;
    if (m_language.isEmpty() || !criteria || word.isEmpty())
        return {};
    switch (lexicon().judge(*criteria, word)) {
    case Fit::No:
        // Half a word is no mistake yet.
        if (!lexicon().knows(word) && !lexicon().completions(word, 1).isEmpty())
            return Remark{Tr::tr("“%1” does not fit so far.").arg(word)};
        return fault(Tr::tr("“%1” does not fit the rule.").arg(word));
    case Fit::Unknown:
        return Remark{unknownText({word})};
    case Fit::Yes:
        break;
    }
    return lexicon().knows(word)
               ? good(Tr::tr("“%1” fits the rule.").arg(word))
               : Remark{Tr::tr("“%1” fits the rule, but is not in the dictionary.").arg(word)};
}

QStringList Adviser::completions(const QString& start) const {
    constexpr qsizetype most = 8;
    return m_language.isEmpty() || start.size() < 2 ? QStringList() : lexicon().completions(start, most);
}

bool Adviser::lacks(const QString& word) const {
    // A record that names no language may be in another one than the app.
    return hasDictionary() && !word.isEmpty() && m_moment.session->header().preferences.contains("words") &&
           !lexicon().knows(word);
}

QList<Remark> Adviser::lookUp(const QString& typed) const {
    const QString word = typed.trimmed();
    if (!hasDictionary() || word.isEmpty())
        return {};
    const auto asWritten = lexicon().sensesOf(word, words::Accents::Count);
    const auto senses = asWritten ? asWritten : lexicon().sensesOf(word, words::Accents::Fold);
    const QString plain = words::lettersOf(word, words::Accents::Fold);
    const QString known =
        Tr::tr("“%1” is in the dictionary").arg(asWritten ? word : lexicon().completions(plain, 1).value(0));
    const words::Traits traits = words::traitsOf(plain, lexicon().language());
    QList<Remark> rows{
        senses
            ? good(wording::withReason(known, sensesText(*senses, lexicon().language())))
            : fault(
                  Tr::tr(
                      "“%1” is not in the dictionary, which has no names, conjugated verbs or regular plurals.")
                      .arg(word)),
        Remark{wording::joined({Tr::tr("%n letter(s)", nullptr, traits.length),
                                Tr::tr("%n vowel(s)", nullptr, traits.vowels)})}};
    if (const QString flag = flagOn(word); !flag.isEmpty())
        rows.append(fault(flag));
    return rows;
}

QString Adviser::drawPilot() const {
    if (m_language.isEmpty() || lexicon().everydayNouns().empty())
        return {};
    const words::Selection& nouns = lexicon().everydayNouns();
    return lexicon().word(nouns[QRandomGenerator::global()->bounded(static_cast<quint32>(nouns.size()))]);
}

} // namespace croupier::regle
