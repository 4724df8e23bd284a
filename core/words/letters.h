#pragma once

#include <QStringList>

// A word as its letters: in lower case, without hyphens, spaces or anything else.
namespace croupier::words {

enum class Language { French, English };
// Folded, "Cœur" is "coeur" and "été" is "ete".
enum class Accents { Fold, Count };

inline bool isPlain(QChar letter) {
    return letter >= u'a' && letter <= u'z';
}

QString lettersOf(QStringView text, Accents accents);
// The same, added to `letters`.
void appendLetters(QString& letters, QStringView text, Accents accents);
// "a, ou" is two groups.
QStringList groupsOf(const QString& text, Accents accents);

// Y is one in French, and not in English.
bool isVowel(QChar letter, Language language);

} // namespace croupier::words
