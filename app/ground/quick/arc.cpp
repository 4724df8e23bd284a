#include "app/ground/quick/arc.h"

#include <QPainter>

namespace croupier {

Arc::Arc(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAntialiasing(true);
    connect(this, &Arc::changed, this, [this] { update(); });
}

void Arc::paint(QPainter* painter) {
    constexpr int sixteenthsOfATurn = 360 * 16;
    const qreal inset = (m_thickness / 2) + 1;
    const QRectF circle = boundingRect().adjusted(inset, inset, -inset, -inset);
    painter->setPen(QPen(m_trackColor, m_thickness));
    painter->drawEllipse(circle);
    painter->setPen(QPen(m_color, m_thickness, Qt::SolidLine, Qt::RoundCap));
    painter->drawArc(circle, sixteenthsOfATurn / 4, qRound(m_fraction * sixteenthsOfATurn));
}

} // namespace croupier
