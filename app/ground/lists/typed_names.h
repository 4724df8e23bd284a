#pragma once

#include "app/ground/lists/name_list.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// For the screens that ask for a name.
class TypedNames : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static QList<QString> among(const QString& text) { return lists::namesTyped(text); }
    Q_INVOKABLE static QString lookalike(const QString& name, const QList<QString>& known) {
        return lists::lookalike(name, known);
    }
};

} // namespace croupier
