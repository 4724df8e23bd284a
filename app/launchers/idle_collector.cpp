#include "app/launchers/idle_collector.h"

#include <QQmlEngine>

namespace croupier {

IdleCollector::IdleCollector(QQuickWindow* window) : QObject(window) {
    m_stillness.setSingleShot(true);
    m_stillness.setInterval(std::chrono::milliseconds(200));
    m_stillness.callOnTimeout(qmlEngine(window), &QQmlEngine::collectGarbage);
    connect(window, &QQuickWindow::afterAnimating, this, [this] {
        if (m_stillness.isActive())
            m_stillness.start();
    });
    window->installEventFilter(this);
}

bool IdleCollector::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::TouchBegin || event->type() == QEvent::MouseButtonPress)
        m_stillness.stop();
    else if (event->type() == QEvent::TouchEnd || event->type() == QEvent::MouseButtonRelease)
        m_stillness.start();
    return false;
}

} // namespace croupier
