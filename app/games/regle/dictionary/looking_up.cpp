// The adviser's answers about one word, and about the series so far.
#include "app/games/regle/dictionary/adviser.h"
#include "app/games/regle/dictionary/rule_text.h"
#include "app/ground/wording/formats.h"
#include "core/words/rule_finder.h"

namespace croupier::regle {

QList<Remark> Adviser::soundsAndMeaning(quint32 place) const {
    const words::Dictionary& dictionary = *dictionaryFor(m_language);
    QList<Remark> rows;
    if (const QString meaning = dictionary.meaningOf(place); !meaning.isEmpty())
        rows.append(Remark{meaning});
    if (const std::optional<words::Syllables> syllables = dictionary.sounds().syllables(place)) {
        const QString spoken = Tr::tr("%n syllable(s)", nullptr, syllables->least);
        const QString counted =
            syllables->drawnOut == syllables->least
                ? spoken
                : Tr::tr("%1, or %2 for some speakers").arg(spoken).arg(syllables->drawnOut);
        rows.append(Remark{u'/' + dictionary.sounds().inIpa(place).join("/, /") + "/ · " + counted});
    }
    return rows;
}

QList<Remark> Adviser::listsHolding(const QString& word) const {
    QList<Remark> rows;
    QStringList names;
    for (const words::Category* category : referee().categoriesOf(word)) {
        const QString lesson = QStringList{m_language, category->id, word.toLower()}.join(u' ');
        if (m_moment.taught.contains(lesson))
            rows.append({.text = Tr::tr("You added it to: %1.").arg(nameOf(*category)),
                         .lesson = lesson,
                         .learnt = true});
        else
            names.append(nameOf(*category));
    }
    if (!names.isEmpty())
        rows.prepend(Remark{Tr::tr("In our lists: %1.").arg(names.join(", "))});
    QList<NotedRule> inPlay = state().winningRules.toList();
    for (const Seat seat : contenders(state()))
        inPlay.append(ruleOf(state(), seat));
    for (const NotedRule& noted : std::as_const(inPlay))
        if (const words::RulePtr rule = checkedRule(state(), referee(), noted))
            for (const Remark& gap : gaps(*rule, word))
                if (!rows.contains(gap))
                    rows.append(gap);
    return rows;
}

QList<Remark> Adviser::lookUp(const QString& typed) const {
    const QString word = typed.trimmed();
    if (!hasDictionary() || word.isEmpty())
        return {};
    QList<Remark> rows;
    const words::Selection places = referee().headwordsOf(word);
    if (places.empty()) {
        rows.append(
            {.text =
                 Tr::tr("“%1” is not in the dictionary, which has no names or conjugated verbs.").arg(word),
             .fault = true});
        if (const QStringList meant = lexicon().lookalikes(word, 5); !meant.isEmpty())
            rows.append(Remark{Tr::tr("Close spellings: %1.").arg(meant.join(", "))});
    }
    for (const quint32 place : places) {
        const QString known = lexicon().knows(word)
                                  ? Tr::tr("“%1” is in the dictionary").arg(lexicon().word(place))
                                  : Tr::tr("“%1” can be the plural of “%2”").arg(word, lexicon().word(place));
        const words::Senses senses =
            lexicon().sensesOf(lexicon().word(place), words::Accents::Count).value_or(0);
        rows.append(
            {.text = wording::withReason(known, sensesText(senses, lexicon().language())), .good = true});
        rows += soundsAndMeaning(place);
        if (!lexicon().knows(word) && dictionaryFor(m_language)->sounds().syllables(place))
            rows.last().text = wording::labelled(lexicon().word(place), rows.last().text);
    }
    const words::Traits traits =
        words::traitsOf(words::lettersOf(word, words::Accents::Fold), lexicon().language());
    rows.append(Remark{wording::joined(
        {Tr::tr("%n letter(s)", nullptr, traits.length), Tr::tr("%n vowel(s)", nullptr, traits.vowels)})});
    rows += listsHolding(word);
    if (const QString flag = flagOn(word); !flag.isEmpty())
        rows.append({.text = flag, .fault = true});
    return rows;
}

bool Adviser::mayLookBack() const {
    const Phase phase = hasDictionary() ? state().phase : Phase::Setup;
    const bool betweenRounds = phase == Phase::Proposals && roundProposals(state()).isEmpty();
    return (betweenRounds || phase == Phase::Banco || phase == Phase::Finished) && state().series.size() > 1;
}

QList<ComparedRule> Adviser::missed() const {
    constexpr qsizetype shown = 5;
    if (!mayLookBack())
        return {};
    const QList<words::FoundRule> rules = words::narrowestRules(wordsOfSeries(state()), referee(), shown);
    QList<ComparedRule> rows;
    for (const words::FoundRule& found : rules)
        rows.append({.rule = sentence(*found.rule), .size = sizeText(found.size, found.open)});
    if (const NotedRule& won = state().series.last().rule; checks(won)) {
        const words::Extent extent = referee().extentOf(*checkedRule(state(), referee(), won));
        rows.insert(std::ranges::count_if(
                        rules, [&](const words::FoundRule& found) { return found.size < extent.size; }),
                    {.rule = Tr::tr("The table’s own: %1").arg(ruleText(won)),
                     .size = sizeText(extent.size, extent.open)});
    }
    return rows;
}

QString Adviser::extension() const {
    if (!mayLookBack())
        return {};
    const std::optional<Extension> found = extensionOf(state(), referee());
    if (!found)
        return Tr::tr("The app finds no word that could extend the series.");
    // The next round is about to be played.
    const QString answer =
        state().phase == Phase::Proposals
            ? Tr::tr("A word could still extend the series.")
            : Tr::tr("“%1” could still extend the series: %2.").arg(found->word, sentence(*found->rule));
    const auto isSure = [&](const NotedRule& noted) {
        const words::RulePtr rule = checkedRule(state(), referee(), noted);
        return rule && !referee().extentOf(*rule).open;
    };
    return std::ranges::all_of(state().winningRules.toList(), isSure)
               ? answer
               : answer + u' ' + Tr::tr("It may fit a winning rule that the app cannot fully check.");
}

} // namespace croupier::regle
