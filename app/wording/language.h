#pragma once

#include <QLocale>
#include <QStringList>

namespace croupier {

inline const QStringList& languages() {
    static const QStringList codes{"fr", "en"};
    return codes;
}

// The first of the user's languages that the app speaks, else English.
QString systemLanguage();
// Sets the language and the number formats of the whole process.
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
