#include "app/games/cities/board/brushes.h"

#include "app/ground/quick/drawings.h"
#include "app/ground/reports/chart_painter.h"

namespace croupier::cities {

void paintPieces(QPainter& painter, const QList<Piece>& pieces) {
    for (const Piece& piece : pieces)
        piece.paint(painter);
}

QRectF band(const QRectF& box, qreal from, qreal to) {
    return {box.left(), box.top() + (box.height() * from), box.width(), box.height() * (to - from)};
}

QRectF strip(const QRectF& box, qreal from, qreal to) {
    return {box.left() + (box.width() * from), box.top(), box.width() * (to - from), box.height()};
}

QRectF shrunk(const QRectF& box, qreal by) {
    return box.adjusted(by, by, -by, -by);
}

QRectF squareIn(const QRectF& box) {
    const qreal side = std::min(box.width(), box.height());
    return {box.center() - QPointF(side / 2, side / 2), QSizeF(side, side)};
}

void fillRounded(QPainter& painter, const QRectF& box, qreal radius, QRgb colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawRoundedRect(box, radius, radius);
}

void paintDrawing(QPainter& painter, const QRectF& box, const QString& name) {
    croupier::paintDrawing(painter, squareIn(box), name, boardInk);
}

} // namespace croupier::cities
