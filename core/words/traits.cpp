#include "core/words/traits.h"

#include <QtAlgorithms>

#include <algorithm>

namespace croupier::words {
namespace {

// Where each trait's bits start in a block. The pairs come first.
constexpr size_t lettersColumn = 64;
constexpr size_t outlineColumn = lettersColumn + 26;
constexpr size_t lengthColumn = outlineColumn + 23;
constexpr size_t vowelsColumn = lengthColumn + 8;
constexpr size_t sensesColumn = vowelsColumn + 8;

// From 1; and 27 for all the others.
quint32 codeOf(QChar letter) {
    return isPlain(letter) ? letter.unicode() - u'a' + 1U : 27U;
}

void forEachBit(quint64 bits, size_t offset, const auto& visit) {
    for (; bits != 0; bits &= bits - 1)
        visit(offset + qCountTrailingZeroBits(bits));
}

void forEachFlag(const Traits& traits, const auto& visit) {
    forEachBit(traits.pairs, 0, visit);
    forEachBit(traits.letters, lettersColumn, visit);
    forEachBit(traits.outline, outlineColumn, visit);
}

// The words whose number, in these eight columns, is at least that. It compares from the lowest bit up.
quint64 atLeast(const quint64* columns, int least) {
    quint64 words = least > Traits::longest ? 0 : ~0ULL;
    for (unsigned bit = 0; least > 0 && least <= Traits::longest && bit < 8; ++bit)
        words = (static_cast<unsigned>(least) >> bit & 1U) != 0 ? words & columns[bit] : words | columns[bit];
    return words;
}

} // namespace

Traits traitsOf(QStringView letters, Language language, Senses senses) {
    const qsizetype size = letters.size();
    Traits traits{.length = static_cast<int>(std::min<qsizetype>(size, Traits::longest)), .senses = senses};
    for (qsizetype index = 0; index < size; ++index) {
        const quint32 code = codeOf(letters[index]);
        traits.letters |= isPlain(letters[index]) ? 1U << (code - 1) : 0;
        traits.vowels =
            std::min(Traits::longest, traits.vowels + (isVowel(letters[index], language) ? 1 : 0));
        if (index > 0) {
            traits.pairs |= 1ULL << ((codeOf(letters[index - 1]) * 11 + code) % 64);
            traits.outline |= letters[index] == letters[index - 1] ? Traits::doubled : 0;
        }
    }
    for (quint32 place = 0; std::cmp_less(place, std::min<qsizetype>(2, size)); ++place)
        traits.outline |= Traits::letterAt(place, codeOf(letters[place])) |
                          Traits::letterAt(2 + place, codeOf(letters[size - 1 - place]));
    // One letter is not two ends.
    if (size > 1 && letters.front() == letters.back())
        traits.outline |=
            Traits::sameEnds |
            (std::equal(letters.begin(), letters.end(), letters.rbegin()) ? Traits::palindrome : 0);
    return traits;
}

void TraitTable::append(const Traits& traits) {
    static_assert(std::tuple_size_v<decltype(m_blocks)::value_type> == sensesColumn + 6);
    if (m_size % 64 == 0)
        m_blocks.emplace_back();
    const auto set = [&block = m_blocks.back(), word = 1ULL << (m_size++ % 64)](size_t column) {
        block[column] |= word;
    };
    forEachFlag(traits, set);
    forEachBit(traits.length, lengthColumn, set);
    forEachBit(traits.vowels, vowelsColumn, set);
    forEachBit(traits.senses, sensesColumn, set);
}

Senses TraitTable::senses(quint32 place) const {
    Senses senses = 0;
    for (size_t bit = 0; bit < 6; ++bit)
        senses |= (m_blocks[place / 64][sensesColumn + bit] >> (place % 64) & 1U) << bit;
    return senses;
}

Selection TraitTable::passing(const Sieve& sieve) const {
    std::vector<quint64> masks;
    masks.reserve(m_blocks.size());
    size_t count = 0;
    for (const auto& block : m_blocks) {
        quint64 words = sieve.anySense ? ~0ULL : 0;
        forEachBit(sieve.wanted.senses, sensesColumn, [&](size_t column) { words |= block[column]; });
        forEachFlag(sieve.wanted, [&](size_t column) { words &= block[column]; });
        forEachFlag(sieve.barred, [&](size_t column) { words &= ~block[column]; });
        // No word is empty, and the places past the last one are.
        words &= atLeast(&block[lengthColumn], std::max(1, sieve.wanted.length)) &
                 ~atLeast(&block[lengthColumn], sieve.barred.length + 1) &
                 atLeast(&block[vowelsColumn], sieve.wanted.vowels) &
                 ~atLeast(&block[vowelsColumn], sieve.barred.vowels + 1);
        masks.push_back(words);
        count += qPopulationCount(words);
    }
    Selection found(count);
    auto next = found.begin();
    for (size_t block = 0; block < masks.size(); ++block)
        forEachBit(masks[block], 64 * block, [&](size_t place) { *next++ = place; });
    return found;
}

} // namespace croupier::words
