#include "app/regle/dictionary/lexicons.h"

#include "app/regle/wording.h"
#include "app/wording/language.h"

#include <QFile>
#include <QResource>

namespace croupier::regle {
namespace {

QByteArray embeddedText(const QString& name) {
    return QResource(":/lexicons/" + name).uncompressedData();
}

} // namespace

const QStringList& lexiconLanguages() {
    static const QStringList embedded = [] {
        QStringList codes = languages();
        codes.removeIf([](const QString& code) { return !QFile::exists(":/lexicons/" + code + ".licence"); });
        return codes;
    }();
    return embedded;
}

bool hasLexicon(const QString& language) {
    return lexiconLanguages().contains(language) && QFile::exists(":/lexicons/" + language + ".words");
}

const words::Lexicon* lexiconFor(const QString& language) {
    if (!hasLexicon(language))
        return nullptr;
    if (language == "fr") {
        static const words::Lexicon french(words::Language::French, embeddedText("fr.words"));
        return &french;
    }
    static const words::Lexicon english(words::Language::English, embeddedText("en.words"));
    return &english;
}

} // namespace croupier::regle
