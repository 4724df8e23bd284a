#pragma once

#include "core/words/lexicon.h"
#include "core/words/rule.h"

namespace croupier::words {

// Where speakers differ, `least` and `most` do. Verse and southern French may count as many as `drawnOut`.
struct Syllables {
    int least = 0;
    int most = 0;
    int drawnOut = 0;
};

// How the words of a lexicon are said, with one character for each sound.
class Sounds {
public:
    // A line has the three digits of its syllables. Then each way to say it has a space, the length of its
    // rhyme as a digit, and its sounds.
    Sounds(const Lexicon& lexicon, const QByteArray& lines);

    [[nodiscard]] std::optional<Syllables> syllables(quint32 place) const;
    [[nodiscard]] QStringList inIpa(quint32 place) const;
    // Of a clause about a sound or a rhyme.
    [[nodiscard]] Fit fit(const Clause& clause, quint32 place) const;

    // None if the letters name no sound for sure: "an", "sh", "long a", "tion".
    [[nodiscard]] std::optional<Clause> spelled(const QString& letters, int place) const;
    // The sound that the word opens with, or else its stressed vowel.
    [[nodiscard]] std::optional<Clause> soundOf(quint32 place, bool opening) const;
    [[nodiscard]] std::optional<Clause> rhymeOf(const QString& word) const;

private:
    // Empty for a word whose sounds are not known.
    [[nodiscard]] QStringView lineOf(quint32 place) const;
    // Each still has its digit.
    [[nodiscard]] auto ways(quint32 place) const {
        return lineOf(place).mid(4).tokenize(u' ', Qt::SkipEmptyParts);
    }
    [[nodiscard]] Fit silenceFit(QChar letter, quint32 place, QStringView way) const;
    [[nodiscard]] QString inIpa(QString sounds) const;
    [[nodiscard]] QString usualEnding(const QString& letters) const;

    const Lexicon& m_lexicon;
    QString m_lines;
    std::vector<quint32> m_starts{0};
};

} // namespace croupier::words
