#include "app/ground/quick/tap_guard.h"

#include <QLineF>
#include <QPointerEvent>

namespace croupier {
namespace {

// From the first release to the second press, as Android measures it.
constexpr quint64 doubleTapMilliseconds = 300;
constexpr qreal doubleTapRadius = 32;

} // namespace

bool TapGuard::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool begins = type == QEvent::TouchBegin || type == QEvent::MouseButtonPress;
    const bool ends = type == QEvent::TouchEnd || type == QEvent::MouseButtonRelease;
    const bool continues =
        type == QEvent::TouchUpdate || type == QEvent::MouseMove || type == QEvent::MouseButtonDblClick;
    const auto* pointer = begins || ends || continues ? dynamic_cast<QPointerEvent*>(event) : nullptr;
    if (!pointer || pointer->points().isEmpty())
        return false;

    if (begins) {
        // The events' own times, because a slow first tap delays the delivery of the second.
        const QPointF position = pointer->points().first().scenePosition();
        m_swallowing = std::exchange(m_armed, false) &&
                       pointer->timestamp() - m_lastRelease < doubleTapMilliseconds &&
                       QLineF(position, m_lastPress).length() < doubleTapRadius;
        m_lastPress = position;
    }
    const bool swallows = m_swallowing;
    if (ends) {
        m_lastRelease = pointer->timestamp();
        m_swallowing = false;
    }
    if (swallows)
        event->accept();
    return swallows;
}

} // namespace croupier
