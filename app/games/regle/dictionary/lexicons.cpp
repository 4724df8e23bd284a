#include "app/games/regle/dictionary/lexicons.h"

#include "app/games/regle/wording.h"
#include "app/ground/wording/language.h"

#include <QFile>
#include <QResource>

namespace croupier::regle {
namespace {

words::Dictionary::Source embedded(const QString& language) {
    return [=](const QString& part) {
        return QResource(":/lexicons/" + language + u'.' + part).uncompressedData();
    };
}

} // namespace

const QStringList& lexiconLanguages() {
    static const QStringList present = [] {
        QStringList codes = languages();
        codes.removeIf([](const QString& code) { return !QFile::exists(":/lexicons/" + code + ".licence"); });
        return codes;
    }();
    return present;
}

bool hasLexicon(const QString& language) {
    return lexiconLanguages().contains(language) && QFile::exists(":/lexicons/" + language + ".words");
}

const words::Dictionary* dictionaryFor(const QString& language) {
    if (!hasLexicon(language))
        return nullptr;
    if (language == "fr") {
        static const words::Dictionary french(words::Language::French, embedded("fr"));
        return &french;
    }
    static const words::Dictionary english(words::Language::English, embedded("en"));
    return &english;
}

words::Referee refereeFor(const QString& language, const QStringList& lessons) {
    QMultiHash<QString, QString> added;
    for (const QString& lesson : lessons)
        if (lesson.section(u' ', 0, 0) == language)
            added.insert(lesson.section(u' ', 1, 1), lesson.section(u' ', 2));
    return words::Referee(*dictionaryFor(language), added);
}

} // namespace croupier::regle
