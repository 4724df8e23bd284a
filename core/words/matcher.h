#pragma once

#include "core/words/criteria.h"

namespace croupier::words {

// What a word can be, a bit for each. An English noun or adjective has both genders.
using Senses = quint8;
namespace sense {
inline constexpr Senses feminineNoun = 1;
inline constexpr Senses masculineNoun = 2;
inline constexpr Senses feminineAdjective = 4;
inline constexpr Senses masculineAdjective = 8;
inline constexpr Senses verb = 16;
inline constexpr Senses adverb = 32;
} // namespace sense

// All that most criteria ask of a word, small enough to go through a lexicon in a tenth of a millisecond.
struct Traits {
    // A bit for each letter from a to z that it has, and for each pair of neighbours, hashed.
    quint32 letters = 0;
    quint32 pairs = 0;
    // The first two letters and the last two, in six bits each; then its shapes.
    quint32 outline = 0;
    quint8 length = 0;
    quint8 vowels = 0;
    Senses senses = 0;
};
Traits traitsOf(QStringView letters, Language language, Senses senses = 0);

// Criteria, ready to be tried on many words. The letters must be folded as the criteria say.
class Matcher {
public:
    explicit Matcher(const Criteria& criteria);

    // False is final; after true, ask `spellingFits` if `needsSpelling`. Neither looks at the senses.
    [[nodiscard]] bool traitsFit(const Traits& word) const {
        // Without a branch, which a processor could not foresee.
        return (((word.letters & m_lettersAsked) ^ m_wanted.letters) | (m_wanted.pairs & ~word.pairs) |
                ((word.outline & m_outlineAsked) ^ m_wanted.outline) | outside(word.length, m_lengths) |
                outside(word.vowels, m_vowels)) == 0;
    }
    [[nodiscard]] bool needsSpelling() const { return m_needsSpelling; }
    [[nodiscard]] bool spellingFits(QStringView letters) const;

    [[nodiscard]] bool needsSenses() const { return m_senses.has_value(); }
    [[nodiscard]] bool sensesFit(Senses senses) const { return !m_senses || (senses & *m_senses) != 0; }

private:
    static quint32 outside(int value, std::pair<int, int> range) {
        return static_cast<quint32>((value - range.first) | (range.second - value)) >> 31U;
    }

    QString m_starts;
    QString m_ends;
    QStringList m_contains;
    QString m_lacks;
    Traits m_wanted;
    quint32 m_lettersAsked = 0;
    quint32 m_outlineAsked = 0;
    std::pair<int, int> m_lengths;
    std::pair<int, int> m_vowels;
    std::optional<Senses> m_senses;
    bool m_needsSpelling = false;
};

} // namespace croupier::words
