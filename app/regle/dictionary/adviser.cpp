#include "app/regle/dictionary/adviser.h"

#include "app/regle/dictionary/lexicons.h"
#include "app/regle/dictionary/rule_text.h"
#include "app/wording/formats.h"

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
    return Tr::tr("%Ln headword(s)", nullptr, static_cast<int>(found.covered.size()));
}

// A tone is "good", "fault" or "plain".
QJsonObject toned(const char* tone, const QString& text) {
    return {{"tone", tone}, {"words", text}};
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

Adviser::Adviser(const State& state, const Names& names, QString language)
    : m_state(state), m_names(names), m_language(hasLexicon(language) ? std::move(language) : QString()) {}

const words::Lexicon& Adviser::lexicon() const {
    return *lexiconFor(m_language);
}

const QMap<Seat, Findings>& Adviser::findings() const {
    if (m_findings)
        return *m_findings;
    const Challenge& challenge = m_state.round.challenge;
    if (m_state.phase != Phase::CounterBanco)
        return m_findings.emplace(compareRules(m_state, lexicon()));
    m_findings.emplace();
    if (challenge.criteria)
        m_findings->insert(challenge.player,
                           examine(m_state, lexicon(), challenge.player, *challenge.criteria));
    return *m_findings;
}

QString Adviser::flagOn(const QString& word) const {
    if (m_language.isEmpty() || word.isEmpty() || !m_state.wonWithCriteria)
        return {};
    const std::optional<EarlierRule> earlier = earlierRuleFor(m_state, lexicon(), word);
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
    return all.size() < contenders(m_state).size() ? Tr::tr("The narrowest of the built rules.")
                                                   : Tr::tr("The narrowest.");
}

QJsonArray Adviser::lines(Seat seat, const Findings& found) const {
    QJsonArray rows;
    if (found.missed.isEmpty() && found.unknown.isEmpty())
        rows.append(toned(
            "good", wordOf(m_state, seat).isEmpty()
                        ? Tr::tr("Covers the series. The player’s word is not typed yet.")
                        : Tr::tr("Covers the series and %1.").arg(wording::quoted(wordOf(m_state, seat)))));
    for (const QString& fault : faultTexts(found))
        rows.append(toned("fault", fault));
    if (!found.unknown.isEmpty())
        rows.append(toned("plain", unknownText(found.unknown)));
    if (!found.unlisted.isEmpty())
        rows.append(toned(
            "plain",
            Tr::tr("“%1” is not in the dictionary, and was judged on its letters.").arg(found.unlisted)));
    if (const QString flag = flagOn(wordOf(m_state, seat)); !flag.isEmpty())
        rows.append(toned("fault", flag));
    if (!found.sameAs.isEmpty()) {
        QList<Seat> owners = contenders(m_state);
        owners.removeIf([&](Seat each) { return each != seat && !found.sameAs.contains(each); });
        rows.append(toned("plain", Tr::tr("The same words as for %1: one rule, and %2 spoke first.")
                                       .arg(m_names.list(found.sameAs), m_names[owners.first()])));
    }
    if (!found.inside.isEmpty())
        rows.append(toned(
            "plain", Tr::tr("Lies inside the rule(s) of %1.", nullptr, static_cast<int>(found.inside.size()))
                         .arg(m_names.list(found.inside))));
    if (found.narrowest)
        rows.append(toned("good", narrowestText(seat)));
    return rows;
}

QJsonObject Adviser::summary(Seat seat) const {
    const bool built = m_state.phase == Phase::CounterBanco
                           ? m_state.round.challenge.criteria != nullptr
                           : seat && m_state[seat].criteria && isContender(m_state, seat);
    if (m_language.isEmpty() || !built)
        return {{"size", ""}, {"verdict", ""}, {"faulty", false}, {"narrowest", false}};
    const Findings& found = *findings().constFind(seat);
    QString verdict = wording::joined(faultTexts(found) << narrowestText(seat), " ");
    if (verdict.isEmpty() && !found.sameAs.isEmpty())
        verdict = Tr::tr("The same words as for %1.").arg(m_names.list(found.sameAs));
    if (const QStringList strangers =
            found.unlisted.isEmpty() ? found.unknown : found.unknown + QStringList{found.unlisted};
        !strangers.isEmpty())
        verdict =
            wording::joined({verdict, Tr::tr("Not in the dictionary: %1.").arg(quotedList(strangers))}, " ");
    return {{"size", sizeText(found)},
            {"verdict", verdict},
            {"faulty", !found.holds()},
            {"narrowest", found.narrowest}};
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
    if (checkSeat(seat, m_state.players.size()))
        return {};
    QStringList covered;
    for (const SeriesWord& item : m_state.series.toList(latest))
        covered.append(item.word);
    const QStringList rivals = wordsToAvoid(m_state, seat);
    return wording::joined(
        {Tr::tr("Must cover: %1").arg(wording::joined(covered << wordOf(m_state, seat), ", ")),
         rivals.isEmpty() ? QString() : Tr::tr("Must not cover: %1").arg(rivals.join(", "))},
        " · ");
}

QJsonObject Adviser::draft(Seat seat, const QJsonValue& fields) const {
    words::Criteria criteria;
    if (json::Object<words::Criteria>::read(fields, criteria) || checkSeat(seat, m_state.players.size()))
        criteria = {};
    const bool blank = sentenceOf(criteria) == sentenceOf({.accentsCount = criteria.accentsCount});
    const Findings found =
        blank ? Findings{lexicon().select({})} : examine(m_state, lexicon(), seat, criteria);
    return {{"blank", blank},
            {"brief", briefFor(seat)},
            {"sentence", sentenceOf(criteria)},
            {"size", sizeText(found)},
            {"lines", blank ? QJsonArray() : lines(seat, found)}};
}

// Narrowest first.
QJsonArray Adviser::comparison(bool withExamples) const {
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
    QJsonArray rows;
    for (const Seat seat : std::as_const(order)) {
        const Findings& found = *findings().constFind(seat);
        const bool counters = m_state.phase == Phase::CounterBanco;
        rows.append(QJsonObject{
            {"seat", seat.number},
            {"name", wording::joined({m_names[seat], wordOf(m_state, seat)}, " · ")},
            {"rule", sentenceOf(counters ? *m_state.round.challenge.criteria : *m_state[seat].criteria)},
            {"size", sizeText(found)},
            {"share", static_cast<double>(found.covered.size()) / static_cast<double>(widest)},
            {"narrowest", found.narrowest},
            {"lines", lines(seat, found)},
            {"examples", withExamples ? examples(found) : QString()}});
    }
    return rows;
}

QJsonObject Adviser::battleCheck(const QString& word) const {
    const words::CriteriaPtr criteria =
        m_state.phase == Phase::Battle ? m_state[m_state.round.onTrial].criteria : nullptr;
    if (!criteria || word.isEmpty())
        return toned("plain", {});
    switch (lexicon().judge(*criteria, word)) {
    case Fit::No:
        // Half a word is no mistake yet.
        if (!lexicon().knows(word) && !lexicon().completions(word, 1).isEmpty())
            return toned("plain", Tr::tr("“%1” does not fit so far.").arg(word));
        return toned("fault", Tr::tr("“%1” does not fit the rule.").arg(word));
    case Fit::Unknown:
        return toned("plain", unknownText({word}));
    case Fit::Yes:
        break;
    }
    return lexicon().knows(word)
               ? toned("good", Tr::tr("“%1” fits the rule.").arg(word))
               : toned("plain", Tr::tr("“%1” fits the rule, but is not in the dictionary.").arg(word));
}

QJsonValue Adviser::answer(const QJsonObject& question) const {
    constexpr qsizetype mostCompletions = 8;
    if (m_language.isEmpty())
        return QJsonValue::Undefined;
    if (question.contains("draft"))
        return draft(Seat{question["seat"].toInt()}, question["draft"]);
    if (question.contains("compare"))
        return comparison(question["examples"].toBool());
    if (question.contains("check"))
        return battleCheck(question["check"].toString().trimmed());
    if (question.contains("flag"))
        return flagOn(question["flag"].toString());
    if (question.contains("complete"))
        return QJsonArray::fromStringList(
            lexicon().completions(question["complete"].toString(), mostCompletions));
    if (const words::Selection& nouns = lexicon().everydayNouns();
        question.contains("pilot") && !nouns.empty())
        return lexicon().word(nouns[QRandomGenerator::global()->bounded(static_cast<quint32>(nouns.size()))]);
    return QJsonValue::Undefined;
}

} // namespace croupier::regle
