#include "core/words/spelling.h"

namespace croupier::words {
namespace {

using Kind = Clause::Kind;

// Accents count where the rule writes one.
QStringView lettersFor(QStringView text, const Spelling& word) {
    return std::all_of(text.begin(), text.end(), isPlain) ? word.plain : word.written;
}

bool standsAt(Unit unit, QStringView letters, qsizetype index, Language language, QStringView text) {
    const QChar letter = letters[index];
    const auto doubled = [&] { return index > 0 && letters[index - 1] == letter; };
    const auto seen = [&] {
        return std::find(letters.begin(), letters.end(), letter) < letters.begin() + index;
    };
    switch (unit) {
    case Unit::Vowel:
        return isVowel(letter, language);
    case Unit::Consonant:
        return !isVowel(letter, language);
    case Unit::Group:
        return letter == text.front() && letters.sliced(index).startsWith(text);
    case Unit::AnyOf:
        return std::find(text.begin(), text.end(), letter) != text.end();
    case Unit::Accent:
        return !isPlain(letter) && !QStringView(u"çœæ").contains(letter);
    case Unit::DifferentLetter:
        return !seen();
    case Unit::DifferentVowel:
        return isVowel(letter, language) && !seen();
    case Unit::Repeat:
        return seen();
    case Unit::Double:
        return doubled();
    case Unit::DoubleVowel:
    case Unit::DoubleConsonant:
        return doubled() && isVowel(letter, language) == (unit == Unit::DoubleVowel);
    default:
        return true;
    }
}

Fit placeFit(const Clause& clause, const Spelling& word, Language language) {
    const QStringView letters = lettersFor(clause.text, word);
    const qsizetype size = clause.unit == Unit::Group ? clause.text.size() : clause.least;
    const auto from = [&](qsizetype start) {
        bool fits = start >= 0 && start + size <= letters.size();
        for (int step = 0; fits && step < clause.least; ++step)
            fits = standsAt(clause.unit, letters, start + step, language, clause.text);
        return fits;
    };
    if (clause.place != 0)
        return fitIf(from(clause.place > 0 ? clause.place - 1 : letters.size() + clause.place + 1 - size));
    if ((letters.size() - size) % 2 == 0 && from((letters.size() - size) / 2))
        return Fit::Yes;
    // To some, "in the middle" is anywhere but at the ends.
    for (qsizetype start = 1; start + size < letters.size(); ++start)
        if (from(start))
            return Fit::Disputed;
    return Fit::No;
}

bool hasRun(const Clause& clause, QStringView letters, Language language) {
    int run = 0;
    for (qsizetype index = 0; index < letters.size() && run < clause.least; ++index)
        run = standsAt(clause.unit, letters, index, language, clause.text) ? run + 1 : 0;
    return run >= clause.least;
}

} // namespace

int countOf(Unit unit, const Spelling& word, Language language, QStringView text) {
    if (unit == Unit::Hyphen)
        return word.hyphens;
    const QStringView letters = unit == Unit::Accent ? word.written : lettersFor(text, word);
    int count = 0;
    for (qsizetype index = 0; index < letters.size(); ++index)
        count += standsAt(unit, letters, index, language, text) ? 1 : 0;
    return count;
}

Fit countFit(const Clause& clause, int count) {
    if (clause.kind != Kind::Count)
        return fitIf((count % 2 == 1) == (clause.kind == Kind::Odd));
    if (count > clause.most)
        return clause.perhapsMore ? Fit::Disputed : Fit::No;
    return fitIf(count >= clause.least);
}

Fit spellingFit(const Clause& clause, const Spelling& word, Language language) {
    const QStringView plain = word.plain;
    const auto surplus = [&] {
        return countOf(Unit::Vowel, word, language) - countOf(Unit::Consonant, word, language);
    };
    const auto alike = [&](QChar one, QChar next) {
        return isVowel(one, language) == isVowel(next, language);
    };
    switch (clause.kind) {
    case Kind::Run:
        return fitIf(hasRun(clause, plain, language));
    case Kind::At:
        return placeFit(clause, word, language);
    case Kind::MoreVowels:
        return fitIf(surplus() > 0);
    case Kind::MoreConsonants:
        return fitIf(surplus() < 0);
    case Kind::Balanced:
        return fitIf(surplus() == 0);
    case Kind::Alternates:
        return fitIf(std::adjacent_find(plain.begin(), plain.end(), alike) == plain.end());
    case Kind::Alphabetical:
        return fitIf(std::is_sorted(plain.begin(), plain.end()));
    case Kind::FirstAgain:
        return fitIf(!plain.isEmpty() && plain.count(plain.front()) > 1);
    case Kind::Anagram:
        return fitIf(std::is_permutation(plain.begin(), plain.end(), clause.text.begin(), clause.text.end()));
    default:
        return countFit(clause, countOf(clause.unit, word, language, clause.text));
    }
}

} // namespace croupier::words
