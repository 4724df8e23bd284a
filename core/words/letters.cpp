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
    if (std::all_of(text.begin(), text.end(), isPlain)) {
        letters.append(text);
        return;
    }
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
    if (!isPlain(letter)) {
        const QString plain = letter.unicode() < firstAccented ? QString() : foldedLetter(letter);
        return !plain.isEmpty() && isPlain(plain.front()) && isVowel(plain.front(), language);
    }
    const auto bit = [](char16_t plain) { return 1U << (plain - u'a'); };
    const unsigned vowels = bit(u'a') | bit(u'e') | bit(u'i') | bit(u'o') | bit(u'u') |
                            (language == Language::French ? bit(u'y') : 0);
    return (vowels & bit(letter.unicode())) != 0;
}

} // namespace croupier::words
