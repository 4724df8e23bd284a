#include "app/wording/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

namespace croupier {

QString systemLanguage() {
    for (const QString& language : QLocale::system().uiLanguages())
        if (languages().contains(language.left(2)))
            return language.left(2);
    return "en";
}

void useLanguage(const QString& code) {
    static QPointer<QTranslator> translator;
    delete translator;
    translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/croupier_" + code))
        QCoreApplication::installTranslator(translator);
    QLocale::setDefault(code == "fr" ? QLocale(QLocale::French, QLocale::France)
                                     : QLocale(QLocale::English, QLocale::UnitedKingdom));
}

} // namespace croupier
