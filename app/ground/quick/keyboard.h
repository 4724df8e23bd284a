#pragma once

#include <QGuiApplication>
#include <QInputMethod>
#include <QQuickItem>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// Qt.inputMethod has no type that qmllint knows.
class Keyboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    // Without this, the word that an on-screen keyboard is still composing is not in the field.
    Q_INVOKABLE static void commit() { QGuiApplication::inputMethod()->commit(); }
    // Unlike an assignment in QML, this leaves a binding of its focus in place.
    Q_INVOKABLE static void leave(QQuickItem* field) { field->setFocus(false); }
};

} // namespace croupier
