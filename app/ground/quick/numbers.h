#pragma once

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace croupier {

class Numbers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString language MEMBER m_language NOTIFY languageChanged)

public:
    using QObject::QObject;

    Q_INVOKABLE static QString whole(double value, const QString& language) {
        const InLanguage speaking(language);
        return wording::number(qRound64(value));
    }
    Q_INVOKABLE static QString decimal(double value, const QString& language) {
        const InLanguage speaking(language);
        return wording::decimal(value);
    }

signals:
    void languageChanged();

private:
    QString m_language;
};

} // namespace croupier
