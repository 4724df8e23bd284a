#pragma once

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

} // namespace croupier
