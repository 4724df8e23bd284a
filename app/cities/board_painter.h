#pragma once

#include "app/cities/board_picture.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace croupier::cities {

// Where each square lies: anticlockwise round the area, from the bottom left corner. The ring follows the
// area's shape, unless it is `even`: as many columns as rows.
QList<QRectF> squareRects(qsizetype count, const QRectF& area, bool even);
// Where that many pawns stand on a square, with none on another.
QList<QRectF> pawnRects(qsizetype count, const QRectF& cell);

// For paper it is black and white, and each square carries its whole text.
enum class Medium { Screen, Paper };
// The squares seldom change, and the pieces (pawns, cash and funds) do at every roll.
enum class Layers { Both, Squares, Pieces };
void paintBoard(QPainter& painter, const QRectF& area, const BoardPicture& picture, Medium medium,
                Layers layers = Layers::Both, bool even = false);

struct RollLine {
    QFont font;
    QString name;
};
// A citizen's line in the board's centre. It shrinks until their cash and the start of their name both fit.
RollLine fitRollLine(const QString& name, const QString& cash, qreal width, QFont font);

// Wraps plain text, and shrinks it from `size` until it fits.
void paintFitted(QPainter& painter, const QRectF& box, const QString& text, qreal size, bool bold,
                 Qt::Alignment alignment = Qt::AlignCenter);

} // namespace croupier::cities
