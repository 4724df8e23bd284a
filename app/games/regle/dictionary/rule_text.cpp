#include "app/games/regle/dictionary/rule_text.h"

#include "app/games/regle/dictionary/clause_text.h"
#include "app/games/regle/wording.h"
#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"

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

QString wholeSentence(const Criteria& criteria, QStringList subjects, const QStringList& more) {
    if (subjects.isEmpty() || criteria.wordClass || criteria.gender)
        subjects.append(subjectOf(criteria));
    const QString subject = wording::joined({subjects.takeFirst(), lengthOf(criteria)}, " ");
    QStringList clauses = clausesOf(criteria) + more;
    for (const QString& other : std::as_const(subjects))
        clauses.append(Tr::tr("are also %1").arg(other));
    const QString sentence =
        clauses.isEmpty() ? subject : Tr::tr("%1 that %2").arg(subject, wording::list(clauses));
    return wording::withReason(sentence, criteria.accentsCount ? Tr::tr("accents count") : QString());
}

} // namespace

QString sentenceOf(const Criteria& criteria) {
    return wholeSentence(criteria, {}, {});
}

QString sentenceOf(const words::Rule& rule, const words::Dictionary& dictionary) {
    QStringList subjects;
    QStringList clauses;
    for (const words::Clause& clause : rule.clauses) {
        if (clause.kind == words::Clause::Kind::Category)
            subjects.append(nameOf(dictionary.categories()[clause.text]));
        else if (clause.kind == words::Clause::Kind::Hides)
            clauses.append(Tr::tr("hide one of the %1").arg(nameOf(dictionary.categories()[clause.text])));
        else
            clauses.append(clauseText(clause, dictionary.lexicon().language()));
    }
    QString sentence = wholeSentence(rule.criteria, subjects, clauses);
    for (const words::Rule& exception : rule.exceptions)
        sentence =
            (sentence == subjectOf({}) ? Tr::tr("all but %2") : Tr::tr("%1, except %2").arg(sentence, "%2"))
                .arg(sentenceOf(exception, dictionary));
    return sentence;
}

QString nameOf(const words::Category& category) {
    return currentLanguage() == "fr" ? category.frenchName : category.englishName;
}

QString sizeText(size_t size, bool open) {
    if (open && size == 0)
        return Tr::tr("size unknown");
    return open ? Tr::tr("at least %Ln word(s)", nullptr, static_cast<int>(size))
                : Tr::tr("%Ln word(s)", nullptr, static_cast<int>(size));
}

QString quotedList(QStringList items) {
    for (QString& item : items)
        item = wording::quoted(item);
    return wording::list(items);
}

QString fitText(words::Fit fit, const QStringList& judged) {
    switch (fit) {
    case words::Fit::Yes:
        return Tr::tr("“%1” fits the rule.").arg(judged.first());
    case words::Fit::No:
        return Tr::tr("“%1” does not fit the rule.").arg(judged.first());
    case words::Fit::Unknown:
        return Tr::tr("Not in the dictionary, so yours to judge: %1.").arg(quotedList(judged));
    case words::Fit::Disputed:
        return Tr::tr("People would disagree over %1.").arg(quotedList(judged));
    case words::Fit::NotInList:
        break;
    }
    return Tr::tr("Not in our list, so yours to judge: %1.").arg(quotedList(judged));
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

QString ruleText(const NotedRule& rule) {
    return rule.criteria ? sentenceOf(*rule.criteria) : rule.text;
}

} // namespace croupier::regle
