#pragma once

#include "core/clock/clocks.h"

#include <QDateTime>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// All that the app asks of the device. Tests put their own in its place.
class Platform : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell provides it")
    Q_PROPERTY(qreal keyboardHeight READ keyboardHeight NOTIFY keyboardHeightChanged)
    Q_PROPERTY(bool prefersDark READ prefersDark NOTIFY prefersDarkChanged)

public:
    [[nodiscard]] virtual Instant now() const = 0;
    [[nodiscard]] QDateTime localTime() const { return QDateTime::fromMSecsSinceEpoch(now().wall); }
    virtual void keepAwake(bool awake) = 0;
    virtual void sound(Alert alert) = 0;
    // How much of the window's foot the on-screen keyboard covers.
    [[nodiscard]] virtual qreal keyboardHeight() const = 0;
    [[nodiscard]] virtual bool prefersDark() const = 0;

signals:
    void keyboardHeightChanged();
    void prefersDarkChanged();
};

} // namespace croupier
