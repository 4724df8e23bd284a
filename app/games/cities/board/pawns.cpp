#include "app/games/cities/board/pawns.h"

#include "app/games/cities/board/brushes.h"
#include "app/ground/reports/badge.h"
#include "app/ground/reports/chart_painter.h"

namespace croupier::cities {
namespace {

void paintRollLine(QPainter& painter, const QRectF& words, const PawnPicture& pawn, const QFont& font) {
    const QFontMetricsF metrics(font);
    const QFont small = typeface(font.pixelSize() * 0.85, true);
    qreal cash = metrics.horizontalAdvance("  " + pawn.cash);
    qreal plight = pawn.plight.isEmpty() ? 0 : QFontMetricsF(small).horizontalAdvance("   " + pawn.plight);
    // In a full line, a debt says more than the cash, and the cash more than "no job", which the pawn shows
    // too.
    if (plight > 0 && metrics.horizontalAdvance(pawn.name + u' ') + plight + cash > words.width())
        (pawn.beggar ? cash : plight) = 0;
    painter.setPen(QColor(boardInk));
    // A long name takes two lines, if they can still be read. Or else it keeps both its ends, which tell it
    // from others.
    const QRectF room = words.adjusted(0, 0, -cash - plight, 0);
    const int least = std::min(font.pixelSize(), 18);
    QString name = pawn.name;
    const bool whole = fitFont(painter, room, name, font.pixelSize(), true) >= least;
    if (!whole) {
        painter.setFont(typeface(least, true));
        name = QFontMetricsF(painter.font()).elidedText(name, Qt::ElideMiddle, room.width() - 1);
    }
    painter.drawText(
        room, Qt::AlignVCenter | Qt::TextDontClip | (whole ? Qt::TextWordWrap : Qt::TextSingleLine), name);
    painter.setFont(font);
    if (cash > 0)
        painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, pawn.cash);
    if (plight > 0) {
        const QRectF tag(words.right() - cash - plight, words.center().y() - (metrics.height() / 2), plight,
                         metrics.height());
        fillRounded(painter, tag, tag.height() / 2, pawn.beggar ? 0xa02c18 : 0x55636b);
        painter.setPen(Qt::white);
        painter.setFont(small);
        painter.drawText(tag, Qt::AlignCenter | Qt::TextDontClip, pawn.plight);
    }
}

} // namespace

void paintPawn(QPainter& painter, const QRectF& box, int seat, bool blue) {
    const qreal rim = box.width() / 22;
    const qreal radius = box.width() / (blue ? 2 : 10);
    painter.setPen(QPen(Qt::white, rim));
    painter.setBrush(QColor(blue ? 0x1f5fae : 0xb8341f));
    painter.drawRoundedRect(shrunk(box, rim / 2), radius, radius);
    paintBadge(painter, shrunk(box, rim * 3), seat);
}

void paintPawnWithPlight(QPainter& painter, const QRectF& box, const PawnPicture& pawn) {
    paintPawn(painter, box, pawn.seat, pawn.blue);
    if (pawn.plight.isEmpty())
        return;
    const QRectF corner = strip(band(box, -0.1, 0.5), 0.42, 1.02);
    const qreal side = corner.width();
    const QColor alarm(0xa02c18);
    painter.setBrush(Qt::white);
    painter.setPen(QPen(alarm, side / 10));
    painter.drawEllipse(corner);
    if (pawn.beggar) {
        paintFitted(painter, corner, "!", side, true);
        return;
    }
    fillRounded(painter, strip(band(corner, 0.24, 0.4), 0.38, 0.62), side / 20, 0x55636b);
    fillRounded(painter, strip(band(corner, 0.35, 0.72), 0.22, 0.78), side / 14, 0x55636b);
    painter.setPen(QPen(alarm, side / 10));
    const QRectF slash = shrunk(corner, side * 0.17);
    painter.drawLine(slash.bottomLeft(), slash.topRight());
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

QList<Piece> rollOf(const QRectF& area, const QList<PawnPicture>& pawns) {
    const qsizetype columns = pawns.size() > 12 ? 3
                              : pawns.size() > 4 || (pawns.size() == 4 && area.width() > 4 * area.height())
                                  ? 2
                                  : 1;
    const qsizetype rows = std::max<qsizetype>(3, (pawns.size() + columns - 1) / columns);
    const QSizeF size(area.width() / static_cast<qreal>(columns), area.height() / static_cast<qreal>(rows));
    const qreal side = std::min(size.height() * 0.94, size.width() / 6);
    const QMarginsF margins(side * 1.3, 0, side / 4, 0);
    // Names of up to nine letters share one size.
    QFont font = typeface(side * 0.72, true);
    for (const PawnPicture& pawn : pawns)
        while (font.pixelSize() > 1 &&
               QFontMetricsF(font).horizontalAdvance(pawn.name.left(9) + "  " + pawn.cash) >
                   size.shrunkBy(margins).width())
            font.setPixelSize(font.pixelSize() - 1);
    QList<Piece> lines;
    for (qsizetype index = 0; index < pawns.size(); ++index) {
        const PawnPicture& pawn = pawns[index];
        const qsizetype column = index / rows;
        const QRectF line(area.topLeft() + QPointF(size.width() * static_cast<qreal>(column),
                                                   size.height() * static_cast<qreal>(index % rows)),
                          size);
        const auto paint = [=](QPainter& painter) {
            if (pawn.next) {
                painter.setPen(QPen(QColor(0x73520c), side / 14));
                painter.setBrush(QColor(0xfbe7b0));
                painter.drawRoundedRect(line, side / 4, side / 4);
            }
            paintPawnWithPlight(painter,
                                {line.left() + (side / 8), line.center().y() - (side / 2), side, side}, pawn);
            paintRollLine(painter, line - margins, pawn, font);
        };
        lines.append({shrunk(line, -side / 4), {QVariant::fromValue(pawn), font.pixelSize()}, paint});
    }
    return lines;
}

} // namespace croupier::cities
