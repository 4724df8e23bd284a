#pragma once

#include "app/wording/formats.h"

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

    // A binding passes `language`, so that it is evaluated again when the language changes.
    Q_INVOKABLE static QString whole(double value, const QString& /*language*/) {
        return wording::number(qRound64(value));
    }

signals:
    void languageChanged();

private:
    QString m_language;
};

} // namespace croupier
