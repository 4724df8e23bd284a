#pragma once

#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// Swallows the second touch of a double tap, whatever has come to lie under it. A tap anywhere else goes
// through at once.
class TapGuard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE void watch(QObject* window) {
        m_armed = false;
        window->installEventFilter(this);
    }
    // Called by a control when a tap has made it act.
    Q_INVOKABLE void arm() { m_armed = true; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointF m_lastPress;
    quint64 m_lastRelease = 0;
    bool m_armed = false;
    bool m_swallowing = false;
};

} // namespace croupier
