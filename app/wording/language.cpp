#include "app/wording/language.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTranslator>

#include <array>
#include <atomic>

namespace croupier {
namespace {

// Both are places in languages().
std::atomic<qsizetype> processLanguage = 1;
thread_local qsizetype threadLanguage = -1;

qsizetype languageIndex() {
    return threadLanguage < 0 ? processLanguage.load() : threadLanguage;
}

class Catalogues final : public QTranslator {
public:
    explicit Catalogues(QObject* parent) : QTranslator(parent) {
        for (qsizetype index = 0; index < languages().size(); ++index)
            if (!m_each.at(index).load(":/translations/croupier_" + languages()[index]))
                qWarning("A catalogue of translations is missing");
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment, int n) const override {
        QString text = m_each.at(languageIndex()).translate(context, source, comment, n);
        // Qt would write it in the process's locale.
        return n < 0 ? text : text.replace("%Ln", currentLocale().toString(n));
    }

private:
    std::array<QTranslator, 2> m_each;
};

} // namespace

QString systemLanguage() {
    for (const QString& language : QLocale::system().uiLanguages())
        if (languages().contains(language.left(2)))
            return language.left(2);
    return "en";
}

void useLanguage(const QString& code) {
    processLanguage = code == "fr" ? 0 : 1;
    QLocale::setDefault(currentLocale());
    static QPointer<QTranslator> catalogues;
    if (!catalogues) {
        catalogues = new Catalogues(QCoreApplication::instance());
        QCoreApplication::installTranslator(catalogues);
    }
}

QString currentLanguage() {
    return languages()[languageIndex()];
}

const QLocale& currentLocale() {
    static const std::array locales{QLocale(QLocale::French, QLocale::France),
                                    QLocale(QLocale::English, QLocale::UnitedKingdom)};
    return locales.at(languageIndex());
}

InLanguage::InLanguage(const QString& code)
    : m_outer(std::exchange(threadLanguage, languages().indexOf(code))) {}

InLanguage::~InLanguage() {
    threadLanguage = m_outer;
}

} // namespace croupier
