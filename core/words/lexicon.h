#pragma once

#include "core/words/matcher.h"

#include <vector>

namespace croupier::words {

enum class Fit {
    Yes,
    No,
    // Its letters fit, but the rule asks for a class or a gender, and the lexicon lacks the word.
    Unknown,
};

// The headwords of one language, the most familiar first.
class Lexicon {
public:
    // In UTF-8, each line is a word, a space and its marks: m and f for a noun of that gender, M and F for an
    // adjective, n and a for those without one, v for a verb, d for an adverb, and ! for an everyday noun.
    Lexicon(Language language, const QByteArray& lines);

    [[nodiscard]] Language language() const { return m_language; }
    [[nodiscard]] size_t size() const { return m_written.traits.size(); }
    [[nodiscard]] QString word(quint32 place) const { return m_written.at(place).toString(); }
    [[nodiscard]] const Selection& everydayNouns() const { return m_everyday; }

    [[nodiscard]] Selection select(const Criteria& criteria) const;
    // Of any word, in the lexicon or not.
    [[nodiscard]] Fit judge(const Criteria& criteria, const QString& word) const;
    // None for a word that it lacks.
    [[nodiscard]] std::optional<Senses> sensesOf(const QString& word, Accents accents) const;
    [[nodiscard]] bool knows(const QString& word) const { return sensesOf(word, Accents::Fold).has_value(); }
    // Accents need not be typed; those that are must be there.
    [[nodiscard]] QStringList completions(const QString& typed, qsizetype most) const;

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
};

} // namespace croupier::words
