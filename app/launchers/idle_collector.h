#pragma once

#include <QQuickWindow>
#include <QTimer>

namespace croupier {

// Collects QML's garbage after a tap, once the screen is still. Left to itself, the engine does so in the
// middle of a later tap.
class IdleCollector : public QObject {
public:
    // It lives as long as the window.
    explicit IdleCollector(QQuickWindow* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer m_stillness;
};

} // namespace croupier
