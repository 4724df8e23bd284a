#include "app/ground/wording/language.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTranslator>

#include <atomic>
#include <deque>

namespace croupier {
namespace {

const QStringList& localeNames() {
    static const QStringList names = QString(CROUPIER_LANGUAGES).split(u' ');
    return names;
}

// Both are places in languages().
std::atomic<qsizetype> processLanguage = languages().indexOf("en");
thread_local qsizetype threadLanguage = -1;

qsizetype languageIndex() {
    return threadLanguage < 0 ? processLanguage.load() : threadLanguage;
}

class Catalogues final : public QTranslator {
public:
    explicit Catalogues(QObject* parent) : QTranslator(parent) {
        for (const QString& code : languages())
            if (!m_each.emplace_back().load(":/translations/croupier_" + code))
                qWarning("A catalogue of translations is missing");
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment, int n) const override {
        QString text = m_each.at(languageIndex()).translate(context, source, comment, n);
        // Qt would write it in the process's locale.
        return n < 0 ? text : text.replace("%Ln", currentLocale().toString(n));
    }

private:
    std::deque<QTranslator> m_each;
};

} // namespace

const QStringList& languages() {
    static const QStringList codes = [] {
        QStringList all;
        for (const QString& name : localeNames())
            all.append(name.section(u'_', 0, 0));
        return all;
    }();
    return codes;
}

QString languageName(const QString& code) {
    const InLanguage speaking(code);
    return QCoreApplication::translate("Wording", "English",
                                       "Not a translation: the name of your own language");
}

QString spokenAmong(const QStringList& tags, const QString& otherwise) {
    for (const QString& tag : tags)
        if (QString code = tag.section(u'-', 0, 0); languages().contains(code))
            return code;
    return otherwise;
}

QString systemLanguage() {
    return spokenAmong(QLocale::system().uiLanguages(), "en");
}

void useLanguage(const QString& code) {
    if (!languages().contains(code))
        qFatal("There is no catalogue for the language %s", qPrintable(code));
    processLanguage = languages().indexOf(code);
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
    static const QList<QLocale> locales(localeNames().begin(), localeNames().end());
    return locales.at(languageIndex());
}

InLanguage::InLanguage(const QString& code)
    : m_outer(std::exchange(threadLanguage, languages().indexOf(code))) {}

InLanguage::~InLanguage() {
    threadLanguage = m_outer;
}

} // namespace croupier
