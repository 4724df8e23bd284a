#include "app/cities/board/pawns.h"

#include "app/reports/badge.h"
#include "app/reports/chart_painter.h"

namespace croupier::cities {
namespace {

void paintRollLine(QPainter& painter, const QRectF& words, const PawnPicture& pawn, const QFont& font) {
    const QFontMetricsF metrics(font);
    const qreal figure = std::max(metrics.horizontalAdvance(u' ' + pawn.cash),
                                  pawn.plight.isEmpty() ? 0 : words.width() * 0.4);
    painter.setPen(QColor(boardInk));
    painter.setFont(font);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     metrics.elidedText(pawn.name, Qt::ElideRight, words.width() - figure));
    const QRectF room = words.adjusted(words.width() - figure, 0, 0, 0);
    const Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
    paintFitted(painter, pawn.plight.isEmpty() ? room.adjusted(0, -2, 0, 2) : band(room, -0.08, 0.6),
                pawn.cash, font.pixelSize(), false, right);
    painter.setPen(QColor(0xa02c18));
    paintFitted(painter, band(room, 0.5, 1.06), pawn.plight, font.pixelSize() * 0.8, true, right);
}

} // namespace

void paintPawn(QPainter& painter, const QRectF& box, int seat, bool blue) {
    const qreal rim = box.width() / 20;
    const qreal radius = box.width() / (blue ? 2 : 10);
    painter.setPen(QPen(Qt::white, rim));
    painter.setBrush(QColor(blue ? 0x1f5fae : 0xb8341f));
    painter.drawRoundedRect(shrunk(box, rim / 2), radius, radius);
    fillRounded(painter, shrunk(box, rim * 2.8), box.width(), 0xffffff);
    paintBadge(painter, shrunk(box, rim * 3.4), seat);
}

QList<QRectF> placesOf(const BoardLayout& layout, const BoardPicture& board) {
    QMap<int, QList<QRectF>> free;
    QList<QRectF> places;
    for (const PawnPicture& pawn : board.pawns) {
        if (!free.contains(pawn.square))
            free[pawn.square] = layout.pawnPlaces(
                pawn.square, std::ranges::count(board.pawns, pawn.square, &PawnPicture::square));
        places.append(free[pawn.square].isEmpty() ? QRectF() : free[pawn.square].takeFirst());
    }
    return places;
}

QList<QRectF> routeOf(const BoardLayout& layout, const BoardPicture& board) {
    QList<QRectF> route;
    for (const int square : board.trail)
        route += layout.pawnPlaces(square, 1);
    if (!route.isEmpty())
        route.last() = placesOf(layout, board)
                           .value(std::ranges::find(board.pawns, board.walker.seat, &PawnPicture::seat) -
                                  board.pawns.begin());
    return route;
}

void paintRoll(QPainter& painter, const QRectF& area, const QList<PawnPicture>& pawns) {
    const qsizetype columns = pawns.size() > 12 ? 3 : pawns.size() > 3 ? 2 : 1;
    const qsizetype rows = std::max<qsizetype>(3, (pawns.size() + columns - 1) / columns);
    const QSizeF size(area.width() / static_cast<qreal>(columns), area.height() / static_cast<qreal>(rows));
    const qreal side = std::min(size.height() * 0.94, size.width() / 6);
    const QMarginsF margins(side * 1.3, 0, side / 4, 0);
    // The names share one size.
    QFont font = typeface(side * 0.72, true);
    for (const PawnPicture& pawn : pawns)
        font = fitRollLine(pawn.name, pawn.cash, size.shrunkBy(margins).width(), font).font;
    for (qsizetype index = 0; index < pawns.size(); ++index) {
        const PawnPicture& pawn = pawns[index];
        const qsizetype column = index / rows;
        const QRectF line(area.topLeft() + QPointF(size.width() * static_cast<qreal>(column),
                                                   size.height() * static_cast<qreal>(index % rows)),
                          size);
        if (pawn.next) {
            painter.setPen(QPen(QColor(0x73520c), side / 14));
            painter.setBrush(QColor(0xfbe7b0));
            painter.drawRoundedRect(line, side / 4, side / 4);
        }
        paintPawn(painter, {line.left() + (side / 8), line.center().y() - (side / 2), side, side}, pawn.seat,
                  pawn.blue);
        paintRollLine(painter, line - margins, pawn, font);
    }
}

RollLine fitRollLine(const QString& name, const QString& cash, qreal width, QFont font) {
    constexpr int lettersKept = 8;
    const auto widthOf = [&](const QString& text) { return QFontMetricsF(font).horizontalAdvance(text); };
    const QString shortest = name.size() > lettersKept ? name.left(lettersKept) + u'…' : name;
    while (font.pixelSize() > 1 && widthOf(shortest + "  " + cash) > width)
        font.setPixelSize(font.pixelSize() - 1);
    return {font, QFontMetricsF(font).elidedText(name, Qt::ElideRight, width - widthOf(u' ' + cash))};
}

} // namespace croupier::cities
