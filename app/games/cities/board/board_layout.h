#pragma once

#include <QList>
#include <QRectF>

namespace croupier::cities {

// A road round a ring of squares, which run anticlockwise from the bottom left corner, round a centre.
class BoardLayout {
public:
    // The ring follows the area's shape, unless it is `even`: as many columns as rows.
    BoardLayout(qsizetype count, const QRectF& area, bool even = false);
    BoardLayout(qsizetype count, QSize grid, QSizeF square, qreal road);
    // The columns and rows of a ring that suits that shape.
    static QSize gridFor(qsizetype count, QSizeF shape);

    [[nodiscard]] QRectF area() const { return m_area; }
    [[nodiscard]] qreal road() const { return m_road; }
    [[nodiscard]] const QList<QRectF>& squares() const { return m_squares; }
    [[nodiscard]] QRectF centre() const;
    // The square, with its stretch of the road.
    [[nodiscard]] QRectF plot(int square) const;
    // Where that many pawns stand, with none on another: on the road while it has room.
    [[nodiscard]] QList<QRectF> pawnPlaces(int square, qsizetype count) const;

private:
    // `deepest` is the most of a side that the ring takes, so that a short board keeps its centre.
    void laySquares(qsizetype count, QSize grid, qreal deepest);

    QRectF m_area;
    qreal m_road;
    QList<QRectF> m_squares;
};

} // namespace croupier::cities
