#pragma once

#include <QPainter>

namespace croupier {

// The size, up to `size`, at which plain text wraps into the box. It leaves the painter with that font.
int fitFont(QPainter& painter, const QRectF& box, const QString& text, qreal size, bool bold);
void paintFitted(QPainter& painter, const QRectF& box, const QString& text, qreal size, bool bold,
                 Qt::Alignment alignment = Qt::AlignCenter);

} // namespace croupier
