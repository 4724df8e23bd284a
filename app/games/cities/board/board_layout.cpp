#include "app/games/cities/board/board_layout.h"

#include "app/games/cities/board/brushes.h"

namespace croupier::cities {

BoardLayout::BoardLayout(qsizetype count, const QRectF& area, bool even)
    : m_area(area), m_road(std::min(area.width(), area.height()) * 0.07) {
    if (count >= 8 && !area.isEmpty())
        laySquares(count, gridFor(count, even ? QSizeF(1, 1) : area.size()), 0.25);
}

BoardLayout::BoardLayout(qsizetype count, QSize grid, QSizeF square, qreal road)
    : m_area(0, 0, (grid.width() * square.width()) + (2 * road),
             (grid.height() * square.height()) + (2 * road)),
      m_road(road) {
    laySquares(count, grid, 1);
}

QSize BoardLayout::gridFor(qsizetype count, QSizeF shape) {
    // A ring of c columns and r rows has 2c + 2r - 4 cells. An odd count leaves the last one empty.
    const int sides = static_cast<int>((count + 1) / 2) + 2;
    const int columns =
        std::clamp(qRound(sides * shape.width() / (shape.width() + shape.height())), 3, sides - 3);
    return {columns, sides - columns};
}

void BoardLayout::laySquares(qsizetype count, QSize grid, qreal deepest) {
    const QRectF ring = shrunk(m_area, m_road);
    // Where that cell starts, as a share of the side.
    const auto edge = [&](int index, int cells) {
        const qreal depth = std::min(deepest, 1.0 / cells);
        return index == 0 ? 0 : index == cells ? 1 : depth + ((1 - (2 * depth)) * (index - 1) / (cells - 2));
    };
    const auto corner = [&](QPoint at) {
        return ring.topLeft() + QPointF(edge(at.x(), grid.width()) * ring.width(),
                                        edge(at.y(), grid.height()) * ring.height());
    };
    QPoint cell(0, grid.height() - 1);
    for (QPoint heading(1, 0); m_squares.size() < count; cell += heading) {
        m_squares.append({corner(cell), corner(cell + QPoint(1, 1))});
        if (!QRect({}, grid).contains(cell + heading))
            heading = {heading.y(), -heading.x()};
    }
}

QRectF BoardLayout::centre() const {
    const QSizeF size = m_squares.value(0).size();
    return shrunk(m_area, m_road).adjusted(size.width(), size.height(), -size.width(), -size.height());
}

QRectF BoardLayout::plot(int square) const {
    const QRectF own = m_squares.value(square);
    const auto reach = [&](qreal gap) { return gap < m_road * 1.01 ? gap : 0; };
    return own.adjusted(-reach(own.left() - m_area.left()), -reach(own.top() - m_area.top()),
                        reach(m_area.right() - own.right()), reach(m_area.bottom() - own.bottom()));
}

QList<QRectF> BoardLayout::pawnPlaces(int square, qsizetype count) const {
    const QRectF room = plot(square);
    if (room.isEmpty())
        return {};
    const int pawns = static_cast<int>(count);
    const auto gridAt = [&](qreal pitch) {
        const auto fitting = [&](qreal length) { return std::min(static_cast<int>(length / pitch), pawns); };
        return QSize(fitting(room.width()), fitting(room.height()));
    };
    // They shrink a little before they spill onto the square.
    const bool alongX = room.height() > m_squares[square].height() + 1;
    const qreal each = (alongX ? room.width() : room.height()) * 0.999 / pawns;
    qreal pitch = std::clamp(each, m_road * 0.8, m_road * 1.06);
    while (gridAt(pitch).width() * gridAt(pitch).height() < pawns)
        pitch *= 0.95;
    const QSize grid = gridAt(pitch);
    // The grid keeps to the board's edge where the plot touches it, and is centred otherwise.
    const auto start = [&](qreal before, qreal after, qreal spare) {
        return before < 1 ? 0 : after < 1 ? spare : spare / 2;
    };
    const QPointF origin =
        room.topLeft() + QPointF(start(room.left() - m_area.left(), m_area.right() - room.right(),
                                       room.width() - (grid.width() * pitch)),
                                 start(room.top() - m_area.top(), m_area.bottom() - room.bottom(),
                                       room.height() - (grid.height() * pitch)));
    QList<QRectF> places;
    for (int row = 0; row < grid.height(); ++row)
        for (int column = 0; column < grid.width(); ++column)
            places.append(
                shrunk({origin + (QPointF(column, row) * pitch), QSizeF(pitch, pitch)}, pitch / 50));
    std::ranges::stable_sort(places, {}, [&](const QRectF& place) {
        return qRound(std::min({place.left() - m_area.left(), m_area.right() - place.right(),
                                place.top() - m_area.top(), m_area.bottom() - place.bottom()}) /
                      pitch);
    });
    return places.first(count);
}

} // namespace croupier::cities
