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

QList<Fact> lexiconLicences() {
    QList<Fact> licences;
    for (const QString& language : lexiconLanguages()) {
        const bool french = language == "fr";
        const QString origin =
            french
                ? Tr::tr("Derived from the French dictionary of Dicollecte and Grammalecte. Its source is at "
                         "grammalecte.net, and in Debian’s package hunspell-fr-classical.")
                : Tr::tr("Derived from Princeton University’s WordNet, in Debian’s package wordnet-base.");
        licences.append(
            {french ? Tr::tr("Licence of the French words") : Tr::tr("Licence of the English words"),
             origin + "\n\n" + embeddedText(language + ".licence")});
    }
    return licences;
}

} // namespace croupier::regle
