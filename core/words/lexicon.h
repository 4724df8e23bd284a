#pragma once

#include "core/words/matcher.h"

#include <vector>

namespace croupier::words {

enum class Fit {
    Yes,
    No,
    // The rule asks for more than its letters tell, and the lexicon lacks the word.
    Unknown,
    // It depends on who says it, or on how the rule is meant.
    Disputed,
    // It is missing from a list that can never be complete.
    NotInList,
};

inline Fit fitIf(bool holds) {
    return holds ? Fit::Yes : Fit::No;
}

// The headwords of one language, the most familiar first.
class Lexicon {
public:
    // In UTF-8, each line is a word, a space and its marks: m and f for a noun of that gender, M and F for an
    // adjective, n and a for those without one, v for a verb, d for an adverb, and ! for an everyday noun.
    // The others are its facts. 1, 2 and 3: a French verb's group. h: it hides a word, and i: only one of two
    // letters. b, c and r: it is still a word beheaded, curtailed or reversed. g and o: it has an anagram, or
    // a homophone. e and s: it ends in a mute e, or in any silent letter. z and l: it starts with one, or has
    // one somewhere. x: its plural takes an X.
    Lexicon(Language language, const QByteArray& lines);

    [[nodiscard]] Language language() const { return m_language; }
    [[nodiscard]] size_t size() const { return m_written.traits.size(); }
    [[nodiscard]] QString word(quint32 place) const { return m_written.at(place).toString(); }
    [[nodiscard]] QStringView letters(quint32 place, Accents accents) const {
        return spellings(accents).at(place);
    }
    [[nodiscard]] bool hasFact(quint32 place, QChar mark) const;
    [[nodiscard]] const Selection& everydayNouns() const { return m_everyday; }

    [[nodiscard]] Selection select(const Criteria& criteria) const;
    // Of any word, in the lexicon or not.
    [[nodiscard]] Fit judge(const Criteria& criteria, const QString& word) const;
    [[nodiscard]] Selection placesOf(const QString& word, Accents accents) const;
    // None for a word that it lacks.
    [[nodiscard]] std::optional<Senses> sensesOf(const QString& word, Accents accents) const;
    [[nodiscard]] bool knows(const QString& word) const { return sensesOf(word, Accents::Fold).has_value(); }
    // Accents need not be typed; those that are must be there.
    [[nodiscard]] QStringList completions(const QString& typed, qsizetype most) const;
    // The words that a slip would turn into this one, the likeliest first.
    [[nodiscard]] QStringList lookalikes(const QString& typed, qsizetype most) const;

private:
    struct Spellings {
        QString letters{};
        std::vector<quint32> starts{0};
        TraitTable traits{};

        void append(QStringView word, Accents accents, Language language, Senses senses);
        [[nodiscard]] QStringView at(quint32 place) const {
            return QStringView(letters).sliced(starts[place], starts[place + 1] - starts[place]);
        }
    };

    [[nodiscard]] const Spellings& spellings(Accents accents) const;

    Language m_language;
    Spellings m_written;
    // Empty for English, whose list has no accent.
    Spellings m_folded;
    Selection m_everyday;
    std::vector<quint16> m_facts;
};

} // namespace croupier::words
