#pragma once

#include <QObject>
#include <QRandomGenerator>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// For a table without a die. The number goes into the entry, so a replay never rolls.
class Dice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static int roll() { return QRandomGenerator::global()->bounded(1, 7); }
};

} // namespace croupier
