#include "app/games/regle/dictionary/adviser.h"

#include "app/games/regle/dictionary/rule_text.h"
#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"

#include <QRandomGenerator>

namespace croupier::regle {
namespace {

using words::Fit;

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

QStringList doubtTexts(const Findings& found) {
    QStringList texts;
    for (auto doubt = found.doubts.begin(); doubt != found.doubts.end(); ++doubt)
        texts.append(fitText(doubt.key(), doubt.value()));
    return texts;
}

} // namespace

Adviser::Adviser(const Moment& moment) : m_moment(moment) {
    if (const QString language = moment.preferences["words"].toString(); hasLexicon(language))
        m_language = language;
}

QString Adviser::onRule(const QString& rule, const QString& ownWord) const {
    const QString chosen = m_moment.preferences["words"].toString();
    const QString language = languages().contains(chosen) ? chosen : currentLanguage();
    QList<Advice> advice = adviseOnRule(
        state(), rule, ownWord, language == "fr" ? words::Language::French : words::Language::English);
    // "Six letters or more" is one rule.
    advice.removeIf([&](const Advice& item) {
        return item.kind == Advice::Kind::MaybeComposite && !readingOf(rule).isEmpty();
    });
    return adviceText(advice);
}

QString Adviser::onBattleWord(const QString& word) const {
    return state().phase == Phase::Battle && !word.isEmpty() ? adviceText(adviseOnBattleWord(state(), word))
                                                             : QString();
}

QString Adviser::sentence(const words::Rule& rule) const {
    return sentenceOf(rule, *dictionaryFor(m_language));
}

QString Adviser::readingOf(const QString& typed) const {
    const words::RulePtr rule = hasDictionary() ? checkedRule(state(), referee(), {typed}) : nullptr;
    return rule ? sentence(*rule) : QString();
}

bool Adviser::checks(const NotedRule& rule) const {
    return hasDictionary() && !rule.isEmpty() && checkedRule(state(), referee(), rule);
}

const QMap<Seat, Findings>& Adviser::findings() const {
    return m_findings ? *m_findings : m_findings.emplace(compareRules(state(), referee()));
}

QString Adviser::flagOn(const QString& word) const {
    if (m_language.isEmpty() || word.isEmpty() || state().winningRules.isEmpty())
        return {};
    const std::optional<EarlierRule> earlier = earlierRuleFor(state(), referee(), word);
    if (!earlier)
        return {};
    return (earlier->fit == Fit::Yes ? Tr::tr("“%1” fits an earlier winning rule: %2.")
            : earlier->fit == Fit::Unknown
                ? Tr::tr("“%1” is not in the dictionary, and may fit an earlier winning rule: %2.")
                : Tr::tr("To some, “%1” fits an earlier winning rule: %2."))
        .arg(word.trimmed(), sentence(*earlier->rule));
}

QList<Remark> Adviser::gaps(const words::Rule& rule, const QString& word) const {
    QList<Remark> rows;
    for (const words::Clause& clause : rule.clauses) {
        if (clause.kind != words::Clause::Kind::Category)
            continue;
        if (const words::Category& category = dictionaryFor(m_language)->categories()[clause.text];
            !referee().lists(category, word))
            rows.append({.text = Tr::tr("“%1” is not in our list: %2.").arg(word, nameOf(category)),
                         .lesson = QStringList{m_language, category.id, word.toLower()}.join(u' ')});
    }
    return rows;
}

QString Adviser::narrowestText(Seat seat) const {
    const QMap<Seat, Findings>& all = findings();
    if (!all.value(seat).narrowest)
        return {};
    if (std::count_if(all.begin(), all.end(), [](const Findings& each) { return each.narrowest; }) > 1)
        return Tr::tr("As narrow as another.");
    return all.size() < contenders(state()).size() ? Tr::tr("The narrowest of the checked rules.")
                                                   : Tr::tr("The narrowest.");
}

QList<Remark> Adviser::remarks(Seat seat, const Findings& found) const {
    QList<Remark> rows;
    if (const QString cited =
            adviceText(adviseOnCriteria(state(), found.rule->criteria, wordOf(state(), seat)));
        !cited.isEmpty())
        rows.append(fault(cited));
    else if (found.missed.isEmpty() && found.doubts.isEmpty())
        rows.append(
            good(wordOf(state(), seat).isEmpty()
                     ? Tr::tr("Covers the series. The player’s word is not typed yet.")
                     : Tr::tr("Covers the series and %1.").arg(wording::quoted(wordOf(state(), seat)))));
    for (const QString& text : faultTexts(found))
        rows.append(fault(text));
    for (auto doubt = found.doubts.begin(); doubt != found.doubts.end(); ++doubt) {
        QList<Remark> lacking;
        for (const QString& word : doubt.key() == Fit::NotInList ? *doubt : QStringList())
            lacking += gaps(*found.rule, word);
        rows += lacking.isEmpty() ? QList{Remark{fitText(doubt.key(), *doubt)}} : lacking;
    }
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
    const bool speaks = state().phase == Phase::CounterBanco || (seat && isContender(state(), seat));
    if (!speaks || !checks(ruleOf(state(), seat)))
        return {};
    const Findings& found = *findings().constFind(seat);
    QStringList verdicts = faultTexts(found) << narrowestText(seat);
    if (found.holds() && !found.narrowest && !found.sameAs.isEmpty())
        verdicts << Tr::tr("The same words as for %1.").arg(m_moment.names.list(found.sameAs));
    verdicts += doubtTexts(found);
    if (!found.unlisted.isEmpty())
        verdicts << Tr::tr("Not in the dictionary: %1.").arg(wording::quoted(found.unlisted));
    const QStringList lacked = found.doubts.value(Fit::NotInList);
    const QList<Remark> missing = lacked.size() == 1 ? gaps(*found.rule, lacked.first()) : QList<Remark>();
    return {wording::joined(
                {sizeText(found.covered.size, found.covered.open), wording::joined(verdicts, " ")}, " · "),
            found.narrowest && found.holds(), !found.holds(), missing.value(0).lesson};
}

QString Adviser::examples(const Findings& found) const {
    constexpr qsizetype shown = 12;
    QStringList familiar;
    for (auto place = found.covered.listed.begin();
         place != found.covered.listed.end() && familiar.size() < shown; ++place)
        familiar.append(lexicon().word(*place));
    return familiar.join(", ") + (found.covered.size > shown && !familiar.isEmpty() ? "…" : "");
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
    if (blank)
        return {false, briefFor(seat), sentenceOf(criteria), sizeText(lexicon().size(), false)};
    const Findings found =
        examine(state(), referee(), seat, std::make_shared<const words::Rule>(words::Rule{criteria}));
    return {true, briefFor(seat), sentenceOf(criteria), sizeText(found.covered.size, false),
            remarks(seat, found)};
}

QList<ComparedRule> Adviser::comparison(bool withExamples) const {
    if (m_language.isEmpty())
        return {};
    QList<Seat> order = findings().keys();
    const auto rank = [&](Seat seat) {
        const Findings& found = *findings().constFind(seat);
        return std::tuple(!found.holds(), found.covered.size, !found.narrowest);
    };
    std::stable_sort(order.begin(), order.end(),
                     [&](Seat left, Seat right) { return rank(left) < rank(right); });
    size_t widest = 1;
    for (const Findings& found : findings())
        widest = std::max(widest, found.covered.size);
    const bool counters = state().phase == Phase::CounterBanco;
    QList<Seat> uncounted = counters ? QList<Seat>() : contenders(state());
    uncounted.removeIf([&](Seat seat) { return order.contains(seat); });
    const auto heading = [&](Seat seat) {
        return wording::joined({m_moment.names[seat], wordOf(state(), seat)}, " · ");
    };
    QList<ComparedRule> rows;
    for (const Seat seat : std::as_const(order)) {
        const Findings& found = *findings().constFind(seat);
        rows.append({.seat = seat.number,
                     .name = heading(seat),
                     .rule = ruleText(ruleOf(state(), seat)),
                     .size = sizeText(found.covered.size, found.covered.open),
                     .share = static_cast<double>(found.covered.size) / static_cast<double>(widest),
                     .narrowest = found.narrowest && uncounted.isEmpty(),
                     .remarks = remarks(seat, found),
                     .examples = withExamples ? examples(found) : QString(),
                     .entry = ruleOf(state(), seat).entry});
    }
    for (const Seat seat : std::as_const(uncounted))
        rows.append(
            {.seat = seat.number,
             .name = heading(seat),
             .rule = state()[seat].rule.isEmpty() ? Tr::tr("No rule noted") : state()[seat].rule.text,
             .remarks = {Remark{Tr::tr("Not counted: it may be the narrowest, and is yours to judge.")}},
             .entry = state()[seat].rule.entry});
    return rows;
}

Remark Adviser::battleCheck(const QString& typed) const {
    const QString word = typed.trimmed();
    if (state().phase != Phase::Battle || word.isEmpty() || !checks(state()[state().round.onTrial].rule))
        return {};
    const words::RulePtr rule = checkedRule(state(), referee(), state()[state().round.onTrial].rule);
    const Fit fit = referee().judge(*rule, word);
    const bool known = lexicon().knows(word);
    // Half a word is no mistake yet.
    if (fit == Fit::No && !known && !lexicon().completions(word, 1).isEmpty())
        return Remark{Tr::tr("“%1” does not fit so far.").arg(word)};
    if (fit == Fit::Yes && !known && referee().categoriesOf(word).isEmpty())
        return Remark{Tr::tr("“%1” fits the rule, but is not in the dictionary.").arg(word)};
    return {fitText(fit, {word}), fit == Fit::Yes, fit == Fit::No};
}

QStringList Adviser::completions(const QString& start) const {
    constexpr qsizetype most = 8;
    return m_language.isEmpty() || start.size() < 2 ? QStringList() : lexicon().completions(start, most);
}

bool Adviser::lacks(const QString& word) const {
    // A record that names no language may be in another one than the app.
    return hasDictionary() && !word.isEmpty() && m_moment.session->header().preferences.contains("words") &&
           !lexicon().knows(word) && referee().categoriesOf(word).isEmpty();
}

QString Adviser::drawPilot() const {
    if (m_language.isEmpty() || lexicon().everydayNouns().empty())
        return {};
    const words::Selection& nouns = lexicon().everydayNouns();
    return lexicon().word(nouns[QRandomGenerator::global()->bounded(static_cast<quint32>(nouns.size()))]);
}

} // namespace croupier::regle
