#include "app/regle/dictionary/rule_text.h"

#include "app/regle/wording.h"
#include "app/wording/formats.h"

namespace croupier::regle {
namespace {

using words::Criteria;
using words::Gender;
using words::WordClass;

QString subjectOf(const Criteria& criteria) {
    const auto gendered = [&](const QString& plain, const QString& feminine, const QString& masculine) {
        if (!criteria.gender)
            return plain;
        return criteria.gender == Gender::Feminine ? feminine : masculine;
    };
    if (!criteria.wordClass && !criteria.gender)
        return Tr::tr("words");
    const WordClass wordClass = criteria.wordClass.value_or(WordClass::Noun);
    if (wordClass == WordClass::Noun)
        return gendered(Tr::tr("nouns"), Tr::tr("feminine nouns"), Tr::tr("masculine nouns"));
    if (wordClass == WordClass::Adjective)
        return gendered(Tr::tr("adjectives"), Tr::tr("feminine adjectives"), Tr::tr("masculine adjectives"));
    const QString plain = wordClass == WordClass::Verb ? Tr::tr("verbs") : Tr::tr("adverbs");
    return gendered(plain, Tr::tr("feminine %1").arg(plain), Tr::tr("masculine %1").arg(plain));
}

QString lengthOf(const Criteria& criteria) {
    QStringList parts;
    if (criteria.length)
        parts.append(Tr::tr("of %n letter(s)", nullptr, *criteria.length));
    if (criteria.minLength && criteria.maxLength)
        parts.append(Tr::tr("of %1 to %n letter(s)", nullptr, *criteria.maxLength).arg(*criteria.minLength));
    else if (criteria.minLength)
        parts.append(Tr::tr("of at least %n letter(s)", nullptr, *criteria.minLength));
    else if (criteria.maxLength)
        parts.append(Tr::tr("of at most %n letter(s)", nullptr, *criteria.maxLength));
    return wording::list(parts);
}

QString lackingText(const QString& letters) {
    QStringList each;
    for (const QChar letter : letters)
        if (!each.contains(letter))
            each.append(letter);
    const QString last = each.takeLast();
    if (each.isEmpty())
        return Tr::tr("lack the letter %1").arg(last);
    return Tr::tr("have no %1 or %2").arg(each.join(Tr::tr(", ", "between letters that a word lacks")), last);
}

QStringList clausesOf(const Criteria& criteria) {
    const auto shown = [&](const QString& text) {
        return words::lettersOf(text, criteria.accents()).toUpper();
    };
    QStringList clauses;
    if (const QString letters = shown(criteria.starts); !letters.isEmpty())
        clauses.append(Tr::tr("start with %1").arg(letters));
    if (const QString letters = shown(criteria.ends); !letters.isEmpty())
        clauses.append(Tr::tr("end in %1").arg(letters));
    QStringList groups;
    for (const QString& group : words::groupsOf(criteria.contains, criteria.accents()))
        groups.append(group.toUpper());
    if (!groups.isEmpty())
        clauses.append(Tr::tr("contain %1").arg(wording::list(groups)));
    if (const QString letters = shown(criteria.lacks); !letters.isEmpty())
        clauses.append(lackingText(letters));
    if (criteria.vowels)
        clauses.append(*criteria.vowels == 0 ? Tr::tr("have no vowel")
                                             : Tr::tr("have %n vowel(s)", nullptr, *criteria.vowels));
    if (criteria.doubled)
        clauses.append(Tr::tr("have a doubled letter"));
    if (criteria.sameEnds)
        clauses.append(Tr::tr("have the same first and last letter"));
    if (criteria.palindrome)
        clauses.append(Tr::tr("are palindromes"));
    return clauses;
}

} // namespace

QString sentenceOf(const Criteria& criteria) {
    const QStringList clauses = clausesOf(criteria);
    const QString subject = wording::joined({subjectOf(criteria), lengthOf(criteria)}, " ");
    const QString sentence =
        clauses.isEmpty() ? subject : Tr::tr("%1 that %2").arg(subject, wording::list(clauses));
    return wording::withReason(sentence, criteria.accentsCount ? Tr::tr("accents count") : QString());
}

QString sensesText(words::Senses senses, words::Language language) {
    using namespace words::sense;
    const auto is = [&](unsigned any, const QString& name) { return (senses & any) != 0 ? name : QString(); };
    const QString noun = language == words::Language::English
                             ? is(feminineNoun | masculineNoun, Tr::tr("noun"))
                             : wording::joined({is(feminineNoun, Tr::tr("feminine noun")),
                                                is(masculineNoun, Tr::tr("masculine noun"))});
    return wording::joined({noun, is(feminineAdjective | masculineAdjective, Tr::tr("adjective")),
                            is(verb, Tr::tr("verb")), is(adverb, Tr::tr("adverb"))});
}

QString ruleText(const QString& typed, const words::CriteriaPtr& criteria) {
    return criteria ? sentenceOf(*criteria) : typed;
}

} // namespace croupier::regle
