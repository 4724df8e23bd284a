#include "core/words/letters.h"

#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier::words {
namespace {

constexpr char16_t firstAccented = 0x80;
constexpr char16_t pastLatin = 0x180;

// Folding is slow, and a lexicon has twenty thousand accents.
QString foldedLetter(QChar letter) {
    static const QStringList latin = [] {
        QStringList all;
        for (char16_t code = firstAccented; code < pastLatin; ++code)
            all.append(folded(QChar(code)));
        return all;
    }();
    return letter.unicode() < pastLatin ? latin[letter.unicode() - firstAccented] : folded(letter);
}

} // namespace

void appendLetters(QString& letters, QStringView text, Accents accents) {
    for (const QChar character : text) {
        if (!character.isLetter())
            continue;
        if (character.unicode() < firstAccented || accents == Accents::Count)
            letters.append(character.toLower());
        else
            letters.append(foldedLetter(character));
    }
}

QString lettersOf(QStringView text, Accents accents) {
    QString letters;
    appendLetters(letters, text.toString().normalized(QString::NormalizationForm_C), accents);
    return letters;
}

QStringList groupsOf(const QString& text, Accents accents) {
    static const QRegularExpression separators(R"([\s,;]+)");
    QStringList groups;
    for (const QString& part : text.split(separators))
        if (const QString letters = lettersOf(part, accents); !letters.isEmpty() && !groups.contains(letters))
            groups.append(letters);
    return groups;
}

bool isVowel(QChar letter, Language language) {
    const char16_t plain =
        letter.unicode() < firstAccented ? letter.unicode() : (foldedLetter(letter) + u' ').front().unicode();
    return plain == u'a' || plain == u'e' || plain == u'i' || plain == u'o' || plain == u'u' ||
           (plain == u'y' && language == Language::French);
}

} // namespace croupier::words
