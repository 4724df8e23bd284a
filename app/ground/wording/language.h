#pragma once

#include <QLocale>
#include <QStringList>

namespace croupier {

// Their codes, in the order of CROUPIER_LANGUAGES in the top CMakeLists.txt.
const QStringList& languages();
// As it calls itself.
QString languageName(const QString& code);

// The first of these tags, such as "fr-CA", that the app speaks; else `otherwise`.
QString spokenAmong(const QStringList& tags, const QString& otherwise);
// Of the user's languages; else English, in which the source is written.
QString systemLanguage();
// Sets the language and the number formats of the whole process. It is one of `languages`.
void useLanguage(const QString& code);

// Those of this thread, just now.
QString currentLanguage();
const QLocale& currentLocale();

// While it lives, this thread speaks that language. No screen is retranslated.
class InLanguage {
public:
    explicit InLanguage(const QString& code);
    Q_DISABLE_COPY_MOVE(InLanguage)
    ~InLanguage();

private:
    qsizetype m_outer;
};

} // namespace croupier
