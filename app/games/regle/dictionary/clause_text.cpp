#include "app/games/regle/dictionary/clause_text.h"

#include "app/games/regle/wording.h"
#include "app/ground/wording/formats.h"

namespace croupier::regle {
namespace {

using words::Clause;
using words::Unit;

QString lettersText(const Clause& clause) {
    const QString letters = clause.text.toUpper();
    return clause.unit == Unit::AnyOf ? letters.split("", Qt::SkipEmptyParts).join(u'/') : letters;
}

QString amountOf(const Clause& clause, int count) {
    switch (clause.unit) {
    case Unit::Letter:
        return Tr::tr("%n letter(s)", nullptr, count);
    case Unit::Vowel:
        return Tr::tr("%n vowel(s)", nullptr, count);
    case Unit::Consonant:
        return Tr::tr("%n consonant(s)", nullptr, count);
    case Unit::Syllable:
        return Tr::tr("%n syllable(s)", nullptr, count);
    case Unit::Group:
    case Unit::AnyOf:
        return QString("%1 %2").arg(count).arg(lettersText(clause));
    case Unit::Accent:
        return Tr::tr("%n accent(s)", nullptr, count);
    case Unit::Hyphen:
        return Tr::tr("%n hyphen(s)", nullptr, count);
    case Unit::DifferentLetter:
        return Tr::tr("%n different letter(s)", nullptr, count);
    case Unit::DifferentVowel:
        return Tr::tr("%n different vowel(s)", nullptr, count);
    case Unit::Repeat:
        return Tr::tr("%n repeated letter(s)", nullptr, count);
    case Unit::Double:
        return Tr::tr("%n doubled letter(s)", nullptr, count);
    case Unit::DoubleVowel:
        return Tr::tr("%n doubled vowel(s)", nullptr, count);
    case Unit::DoubleConsonant:
        break;
    }
    return Tr::tr("%n doubled consonant(s)", nullptr, count);
}

QString countText(const Clause& clause) {
    if (clause.most == 0)
        return Tr::tr("have no %1").arg(amountOf(clause, 1).section(u' ', 1));
    if (clause.most == Clause::many)
        return Tr::tr("have at least %1").arg(amountOf(clause, clause.least));
    const QString most = amountOf(clause, clause.most);
    if (clause.least == clause.most)
        return Tr::tr("have %1").arg(most);
    return clause.least == 0 ? Tr::tr("have at most %1").arg(most)
                             : Tr::tr("have %1 to %2").arg(clause.least).arg(most);
}

QString placeText(const Clause& clause) {
    QString what = clause.least > 1 ? amountOf(clause, clause.least) : lettersText(clause);
    if (what.isEmpty())
        what = clause.unit == Unit::Vowel ? Tr::tr("a vowel") : Tr::tr("a consonant");
    if (clause.place > 1)
        return Tr::tr("have %1 in position %2").arg(what).arg(clause.place);
    if (clause.place < -1)
        return Tr::tr("have %1 as their next to last letter").arg(what);
    return (clause.place == 0  ? Tr::tr("have %1 in the middle")
            : clause.place > 0 ? Tr::tr("start with %1")
                               : Tr::tr("end in %1"))
        .arg(what);
}

QString soundText(const Clause& clause) {
    const QString sound =
        clause.text.isEmpty() ? Tr::tr("a vowel sound") : Tr::tr("the sound “%1”").arg(clause.text);
    return (clause.place == 0  ? Tr::tr("contain %1")
            : clause.place > 0 ? Tr::tr("start with %1")
                               : Tr::tr("end in %1"))
        .arg(sound);
}

QString factText(QChar mark) {
    const QMap<QChar, QString> texts{{u'1', Tr::tr("are verbs of the first group")},
                                     {u'2', Tr::tr("are verbs of the second group")},
                                     {u'3', Tr::tr("are verbs of the third group")},
                                     {u'v', Tr::tr("are verbs too")},
                                     {u'x', Tr::tr("take an X in the plural")},
                                     {u'l', Tr::tr("have a silent letter")},
                                     {u'z', Tr::tr("start with a silent letter")},
                                     {u'h', Tr::tr("contain another word")},
                                     {u'b', Tr::tr("are still a word without their first letter")},
                                     {u'c', Tr::tr("are still a word without their last letter")},
                                     {u'r', Tr::tr("make another word backwards")},
                                     {u'g', Tr::tr("have an anagram")},
                                     {u'o', Tr::tr("have a homophone")},
                                     {u'e', Tr::tr("end in a silent E")},
                                     {u's', Tr::tr("end in a silent letter")}};
    return texts[mark];
}

} // namespace

QString clauseText(const Clause& clause, words::Language language) {
    const auto plural = [&] { return amountOf(clause, 2).section(u' ', 1); };
    const auto said = [&](const QString& text) {
        return clause.unit == Unit::Syllable && language == words::Language::French
                   ? Tr::tr("%1 (without a final mute E)").arg(text)
                   : text;
    };
    switch (clause.kind) {
    case Clause::Kind::Count:
        return said(countText(clause));
    case Clause::Kind::Odd:
        return said(Tr::tr("have an odd number of %1").arg(plural()));
    case Clause::Kind::Even:
        return said(Tr::tr("have an even number of %1").arg(plural()));
    case Clause::Kind::Run:
        return Tr::tr("have %1 in a row").arg(amountOf(clause, clause.least));
    case Clause::Kind::At:
        return placeText(clause);
    case Clause::Kind::MoreVowels:
        return Tr::tr("have more vowels than consonants");
    case Clause::Kind::MoreConsonants:
        return Tr::tr("have more consonants than vowels");
    case Clause::Kind::Balanced:
        return Tr::tr("have as many vowels as consonants");
    case Clause::Kind::Alternates:
        return Tr::tr("alternate vowels and consonants");
    case Clause::Kind::Alphabetical:
        return Tr::tr("have their letters in alphabetical order");
    case Clause::Kind::FirstAgain:
        return Tr::tr("have their first letter again");
    case Clause::Kind::Anagram:
        return clause.ofThePilot ? Tr::tr("are anagrams of one another")
                                 : Tr::tr("are anagrams of %1").arg(clause.text.toUpper());
    case Clause::Kind::Rhyme:
        return clause.ofThePilot ? Tr::tr("rhyme with one another")
                                 : Tr::tr("rhyme with “%1”").arg(clause.text);
    case Clause::Kind::Sound:
        return soundText(clause);
    case Clause::Kind::Stress:
        return clause.place > 0 ? Tr::tr("are stressed on syllable %1").arg(clause.place)
                                : Tr::tr("are stressed on their last syllable");
    case Clause::Kind::Silent:
        return Tr::tr("have a silent %1").arg(clause.text.toUpper());
    case Clause::Kind::Plural:
        return Tr::tr("are plurals");
    case Clause::Kind::Past:
        return Tr::tr("are past participles");
    default:
        return factText(clause.text.front());
    }
}

} // namespace croupier::regle
