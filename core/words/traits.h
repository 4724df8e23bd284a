#pragma once

#include "core/words/letters.h"

#include <array>
#include <vector>

namespace croupier::words {

// Places in a list of words, in ascending order.
using Selection = std::vector<quint32>;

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

// All that most criteria ask of a word, as bits.
struct Traits {
    static constexpr int longest = 255;
    static constexpr quint32 doubled = 1U << 20U;
    static constexpr quint32 sameEnds = 1U << 21U;
    static constexpr quint32 palindrome = 1U << 22U;
    // Places 0 and 1 are the first two letters; 2 and 3, the last and the one before it.
    static constexpr quint32 letterAt(quint32 place, quint32 code = 31) { return code << (5 * place); }

    // For each pair of neighbouring letters, hashed; and for each letter from a to z.
    quint64 pairs = 0;
    quint32 letters = 0;
    // The letters at both ends, and the three shapes above.
    quint32 outline = 0;
    int length = 0;
    int vowels = 0;
    Senses senses = 0;
};
Traits traitsOf(QStringView letters, Language language, Senses senses = 0);

// A question about traits.
struct Sieve {
    // The bits that must be set, the least length and vowels, and the senses of which one will do.
    Traits wanted{};
    // The bits that must be clear, and the greatest length and vowels.
    Traits barred{};
    bool anySense = true;
};

// Many words' traits, kept by bit instead of by word, so that one operation answers for 64 words.
class TraitTable {
public:
    void reserve(size_t words) { m_blocks.reserve((words / 64) + 1); }
    void append(const Traits& traits);
    [[nodiscard]] size_t size() const { return m_size; }
    [[nodiscard]] Senses senses(quint32 place) const;
    [[nodiscard]] Selection passing(const Sieve& sieve) const;

private:
    std::vector<std::array<quint64, 135>> m_blocks;
    size_t m_size = 0;
};

} // namespace croupier::words
