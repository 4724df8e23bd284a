#include "core/words/matcher.h"

#include <algorithm>

namespace croupier::words {
namespace {

constexpr int longest = 255;
constexpr quint32 letterBits = 6;
constexpr quint32 oneLetter = (1U << letterBits) - 1;
constexpr quint32 doubledShape = 1U << 24U;
constexpr quint32 sameEndsShape = 1U << 25U;
constexpr quint32 palindromeShape = 1U << 26U;

bool isPlain(QChar letter) {
    return letter >= u'a' && letter <= u'z';
}

bool allPlain(QStringView letters) {
    return std::all_of(letters.begin(), letters.end(), isPlain);
}

// From 1; and 27 for all the others.
quint32 codeOf(QChar letter) {
    return isPlain(letter) ? letter.unicode() - u'a' + 1U : 27U;
}

// Places 0 and 1 are the first two letters; 2 and 3, the last and the one before it.
quint32 outlineAt(quint32 place, quint32 code) {
    return code << (place * letterBits);
}

std::optional<Senses> sensesOf(const Criteria& criteria) {
    if (!criteria.wordClass && !criteria.gender)
        return {};
    const auto ofGender = [&](Senses feminine, Senses masculine) -> Senses {
        return (criteria.gender == Gender::Masculine ? 0 : feminine) |
               (criteria.gender == Gender::Feminine ? 0 : masculine);
    };
    switch (criteria.wordClass.value_or(WordClass::Noun)) {
    case WordClass::Noun:
        return ofGender(sense::feminineNoun, sense::masculineNoun);
    case WordClass::Adjective:
        return ofGender(sense::feminineAdjective, sense::masculineAdjective);
    case WordClass::Verb:
        return criteria.gender ? 0 : sense::verb;
    case WordClass::Adverb:
        break;
    }
    return criteria.gender ? 0 : sense::adverb;
}

} // namespace

Traits traitsOf(QStringView letters, Language language, Senses senses) {
    const qsizetype size = letters.size();
    Traits traits{.length = static_cast<quint8>(std::min<qsizetype>(size, longest)), .senses = senses};
    int vowels = 0;
    for (qsizetype index = 0; index < size; ++index) {
        const quint32 code = codeOf(letters[index]);
        traits.letters |= isPlain(letters[index]) ? 1U << code : 0;
        vowels += isVowel(letters[index], language) ? 1 : 0;
        if (index > 0) {
            traits.pairs |= 1U << ((codeOf(letters[index - 1]) * 7 + code) % 32);
            traits.outline |= letters[index] == letters[index - 1] ? doubledShape : 0;
        }
    }
    traits.vowels = std::min(vowels, longest);
    for (quint32 place = 0; place < std::min<qsizetype>(2, size); ++place)
        traits.outline |= outlineAt(place, codeOf(letters[place])) |
                          outlineAt(2 + place, codeOf(letters[size - 1 - place]));
    // One letter is not two ends.
    if (size > 1 && letters.front() == letters.back())
        traits.outline |=
            sameEndsShape |
            (std::equal(letters.begin(), letters.end(), letters.rbegin()) ? palindromeShape : 0);
    return traits;
}

Matcher::Matcher(const Criteria& criteria)
    : m_starts(lettersOf(criteria.starts, criteria.accents())),
      m_ends(lettersOf(criteria.ends, criteria.accents())),
      m_contains(groupsOf(criteria.contains, criteria.accents())),
      m_lacks(lettersOf(criteria.lacks, criteria.accents())),
      m_lengths{std::max(criteria.length.value_or(1), criteria.minLength.value_or(1)),
                std::min(criteria.length.value_or(longest), criteria.maxLength.value_or(longest))},
      m_vowels{criteria.vowels.value_or(0), criteria.vowels.value_or(longest)}, m_senses(sensesOf(criteria)) {
    const auto traits = [](QStringView letters) { return traitsOf(letters, Language::French); };
    for (const QString& group : m_contains + QStringList{m_starts, m_ends}) {
        m_wanted.letters |= traits(group).letters;
        m_wanted.pairs |= traits(group).pairs;
        m_needsSpelling = m_needsSpelling || !allPlain(group);
    }
    const quint32 lacked = traits(m_lacks).letters;
    m_lettersAsked = m_wanted.letters | lacked;
    m_needsSpelling = m_needsSpelling || m_starts.size() > 2 || m_ends.size() > 2 || !allPlain(m_lacks) ||
                      (m_wanted.letters & lacked) != 0 ||
                      std::any_of(m_contains.begin(), m_contains.end(),
                                  [](const QString& group) { return group.size() > 1; });

    for (quint32 place = 0; place < 4; ++place) {
        const QString& end = place < 2 ? m_starts : m_ends;
        const quint32 mask = end.size() > place % 2 ? outlineAt(place, oneLetter) : 0;
        m_outlineAsked |= mask;
        m_wanted.outline |= traits(end).outline & mask;
    }
    const quint32 shapes = (criteria.doubled ? doubledShape : 0) | (criteria.sameEnds ? sameEndsShape : 0) |
                           (criteria.palindrome ? palindromeShape : 0);
    m_outlineAsked |= shapes;
    m_wanted.outline |= shapes;
}

// Words are so short that a plain loop is several times quicker than QString's searches.
bool Matcher::spellingFits(QStringView letters) const {
    const auto holds = [&](QStringView group, qsizetype place) {
        qsizetype index = 0;
        while (index < group.size() && letters[place + index] == group[index])
            ++index;
        return index == group.size();
    };
    const auto has = [&](QStringView group) {
        for (qsizetype place = 0; place + group.size() <= letters.size(); ++place)
            if (holds(group, place))
                return true;
        return false;
    };
    return letters.size() >= std::max(m_starts.size(), m_ends.size()) && holds(m_starts, 0) &&
           holds(m_ends, letters.size() - m_ends.size()) &&
           std::all_of(m_contains.begin(), m_contains.end(), has) &&
           std::find_first_of(m_lacks.begin(), m_lacks.end(), letters.begin(), letters.end()) ==
               m_lacks.end();
}

} // namespace croupier::words
