#pragma once

#include "app/ground/reports/fitted_text.h"

#include <QVariant>

#include <functional>

// What the painters of the board and of the printed kit share.
namespace croupier::cities {

inline constexpr QRgb boardInk = 0x17261f;

// What lies on a board. A screen paints it again only when its box or its look changes.
struct Piece {
    // Nothing is painted outside it.
    QRectF box;
    // All else that `paint` depends on.
    QVariantList look;
    std::function<void(QPainter&)> paint;
};
void paintPieces(QPainter& painter, const QList<Piece>& pieces);

// The part of a box between two fractions of its height, or of its width.
QRectF band(const QRectF& box, qreal from, qreal to);
QRectF strip(const QRectF& box, qreal from, qreal to);
QRectF shrunk(const QRectF& box, qreal by);
// The largest square in its middle.
QRectF squareIn(const QRectF& box);

void fillRounded(QPainter& painter, const QRectF& box, qreal radius, QRgb colour);
// By its name for Drawing.qml, in the middle of the box.
void paintDrawing(QPainter& painter, const QRectF& box, const QString& name);

} // namespace croupier::cities
