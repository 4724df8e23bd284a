#pragma once

#include "app/ground/wording/formats.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace croupier {

class Texts : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    // The parts that are not empty.
    Q_INVOKABLE static QString joined(const QStringList& parts, const QString& separator = ", ") {
        return wording::joined(parts, separator);
    }
    Q_INVOKABLE static QString isolated(const QString& text) { return wording::isolated(text); }
    Q_INVOKABLE static QString elided(const QString& pattern, const QString& name) {
        return wording::elided(pattern, name);
    }
};

} // namespace croupier
