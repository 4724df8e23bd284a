#include "app/cities/board_painter.h"

#include "app/reports/chart_painter.h"

#include <QPainter>
#include <QtMath>

namespace croupier::cities {
namespace {

constexpr QRgb boardInk = 0x17261f;

using Tone = SquarePicture::Tone;

QColor groundFor(Tone tone, Medium medium) {
    static const QMap<Tone, QRgb> grounds{{Tone::Landmark, 0xdfb558},
                                          {Tone::Bad, 0xf6d9cd},
                                          {Tone::Good, 0xd5e8cd},
                                          {Tone::Card, 0xcfe2f6},
                                          {Tone::Plain, 0xf8f1df}};
    if (medium == Medium::Paper)
        return tone == Tone::Landmark ? QColor(0xe2e2e2) : QColor(Qt::white);
    return QColor::fromRgb(grounds[tone]);
}

// The part of a box between two fractions of its height.
QRectF band(const QRectF& box, qreal from, qreal to) {
    return {box.left(), box.top() + (box.height() * from), box.width(), box.height() * (to - from)};
}

// Blue is a filled disc, and red a ringed square.
void paintPawn(QPainter& painter, const QRectF& box, const PawnPicture& pawn) {
    const bool blue = pawn.blue;
    painter.setPen(QPen(QColor(blue ? 0xffffff : 0xb8341f), box.width() / (blue ? 16 : 9)));
    painter.setBrush(QColor(blue ? 0x1f5fae : 0xffffff));
    const qreal radius = box.width() / (blue ? 2 : 6);
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(QColor(blue ? 0xffffff : 0xa02c18));
    painter.setFont(typeface(box.height() * (pawn.initials.size() > 2 ? 0.44 : 0.58), true));
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, pawn.initials);
}

void paintSquare(QPainter& painter, const QRectF& cell, const SquarePicture& square, int number,
                 Medium medium) {
    const qreal unit = std::min(cell.width(), cell.height());
    const QRectF tile = cell.adjusted(unit / 50, unit / 50, -unit / 50, -unit / 50);
    const bool bold = square.tone == Tone::Card || (medium == Medium::Paper && square.tone == Tone::Landmark);
    painter.setPen(bold || medium == Medium::Paper ? QPen(QColor(boardInk), unit / (bold ? 36 : 110))
                                                   : QPen(Qt::NoPen));
    painter.setBrush(groundFor(square.tone, medium));
    painter.drawRoundedRect(tile, unit / 12, unit / 12);
    const QRectF inside = tile.adjusted(unit / 22, unit / 22, -unit / 22, -unit / 22);
    painter.setPen(QColor(boardInk));
    if (medium == Medium::Paper) {
        paintFitted(painter, band(inside, 0, 0.1), QString::number(number), unit / 14, false, Qt::AlignLeft);
        paintFitted(painter, band(inside, 0.08, 0.36), square.name, unit / 8.5, true);
        paintFitted(painter, band(inside, 0.36, 1), square.text, unit / 12, false);
        return;
    }
    paintFitted(painter, band(inside, 0, 0.42), square.name, unit / 5.5, true);
    paintFitted(painter, band(inside, 0.41, 0.67), square.figure, unit / 4.6, false);
}

void paintPawnsOn(QPainter& painter, const QRectF& cell, const QList<PawnPicture>& pawns) {
    const QList<QRectF> places = pawnRects(pawns.size(), cell);
    for (qsizetype index = 0; index < pawns.size(); ++index)
        paintPawn(painter, places[index], pawns[index]);
}

void paintRoll(QPainter& painter, const QRectF& area, const QList<PawnPicture>& pawns) {
    const qsizetype columns =
        pawns.size() > 5 || (pawns.size() > 3 && area.width() > area.height() * 2.6) ? 2 : 1;
    const qsizetype rows = (pawns.size() + columns - 1) / columns;
    const QSizeF size(area.width() / static_cast<qreal>(columns),
                      area.height() / static_cast<qreal>(std::max<qsizetype>(columns == 1 ? 4 : 3, rows)));
    for (qsizetype index = 0; index < pawns.size(); ++index) {
        const PawnPicture& pawn = pawns[index];
        const qsizetype column = index / rows;
        const QRectF line(area.topLeft() + QPointF(size.width() * static_cast<qreal>(column),
                                                   size.height() * static_cast<qreal>(index % rows)),
                          size);
        const qreal side = std::min(line.height() * 0.78, line.width() / 6);
        if (pawn.next) {
            painter.setPen(QPen(QColor(0x73520c), side / 14));
            painter.setBrush(QColor(0xfbe7b0));
            painter.drawRoundedRect(line, side / 4, side / 4);
        }
        paintPawn(painter, {line.left() + (side / 5), line.center().y() - (side / 2), side, side}, pawn);
        painter.setPen(QColor(boardInk));
        const QRectF words = line.adjusted(side * 1.5, 0, -side / 4, 0);
        const RollLine fitted =
            fitRollLine(pawn.name, pawn.cash, words.width(), typeface(side * 0.72, pawn.next));
        painter.setFont(fitted.font);
        painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, pawn.cash);
        painter.drawText(words, Qt::AlignVCenter | Qt::TextSingleLine, fitted.name);
    }
}

void paintCentre(QPainter& painter, const QRectF& area, const BoardPicture& picture, Medium medium) {
    painter.setPen(QColor(boardInk));
    if (medium == Medium::Paper) {
        paintFitted(painter, band(area, 0.2, 0.55), picture.title, area.height() / 4, true);
        paintFitted(painter, band(area, 0.55, 0.68), picture.subtitle, area.height() / 14, false);
        paintFitted(painter, band(area, 0.85, 0.97),
                    Tr::tr("Follow the numbers. This board is Croupier’s own design, or your edit of it."),
                    area.height() / 32, false);
        return;
    }
    const qreal unit = std::min(area.width(), area.height()) / 30;
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xf8f1df));
    painter.drawRoundedRect(area.adjusted(unit, unit, -unit, -unit), unit * 1.5, unit * 1.5);
    painter.setPen(QColor(boardInk));
    const QRectF inside = area.adjusted(2 * unit, 1.5 * unit, -2 * unit, -2 * unit);
    paintFitted(painter, band(inside, 0, 0.18), picture.title, inside.height() / 7, true);
    paintFitted(painter, band(inside, 0.17, 0.31), picture.subtitle, inside.height() / 10, false);
    paintRoll(painter, band(inside, 0.33, 1), picture.pawns);
}

} // namespace

void paintFitted(QPainter& painter, const QRectF& box, const QString& text, qreal size, bool bold,
                 Qt::Alignment alignment) {
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    for (int pixels = qRound(size); pixels > 0; pixels -= 1 + (pixels / 16)) {
        painter.setFont(typeface(pixels, bold));
        const QSizeF needed = painter.boundingRect(box, flags, text).size();
        if (needed.width() <= box.width() && needed.height() <= box.height())
            break;
    }
    painter.drawText(box, flags, text);
}

RollLine fitRollLine(const QString& name, const QString& cash, qreal width, QFont font) {
    constexpr int lettersKept = 8;
    const auto widthOf = [&](const QString& text) { return QFontMetricsF(font).horizontalAdvance(text); };
    const QString shortest = name.size() > lettersKept ? name.left(lettersKept) + u'…' : name;
    while (font.pixelSize() > 1 && widthOf(shortest + "  " + cash) > width)
        font.setPixelSize(font.pixelSize() - 1);
    return {font, QFontMetricsF(font).elidedText(name, Qt::ElideRight, width - widthOf(u' ' + cash))};
}

QList<QRectF> squareRects(qsizetype count, const QRectF& area, bool even) {
    if (count < 8 || area.isEmpty())
        return {};
    // A ring of c columns and r rows has 2c + 2r - 4 cells.
    const int sides = static_cast<int>((count + 1) / 2) + 2;
    const qreal across = even ? 0.5 : area.width() / (area.width() + area.height());
    const int columns = std::clamp(qRound(sides * across), 3, sides - 3);
    const int rows = sides - columns;
    const QSizeF size(area.width() / columns, area.height() / rows);
    QList<QRectF> rects;
    QPoint cell(0, rows - 1);
    for (QPoint heading(1, 0); rects.size() < count; cell += heading) {
        rects.append({area.topLeft() + QPointF(cell.x() * size.width(), cell.y() * size.height()), size});
        if (!QRect(0, 0, columns, rows).contains(cell + heading))
            heading = {heading.y(), -heading.x()};
    }
    // With an odd count, the last square takes the spare cell too.
    if (count % 2 == 1)
        rects.last().setHeight(2 * size.height());
    return rects;
}

QList<QRectF> pawnRects(qsizetype count, const QRectF& cell) {
    // The fewest rows that leave them large, since rows hide the square's words.
    const qreal largest = std::min(cell.width(), cell.height()) * 0.36;
    int columns = 1;
    qreal pitch = 0;
    for (int rows = 1; rows <= count && pitch < largest * 0.8; ++rows) {
        const int across = static_cast<int>((count + rows - 1) / rows);
        if (const qreal fitting =
                std::min({largest, cell.width() * 0.96 / across, cell.height() * 0.96 / rows});
            fitting > pitch)
            std::tie(columns, pitch) = std::pair(across, fitting);
    }
    QList<QRectF> rects;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, static_cast<int>(count) - (row * columns));
        const QRectF place(cell.center().x() + (pitch * ((index % columns) - (inRow / 2.0))),
                           cell.bottom() - (pitch * (row + 1.04)), pitch, pitch);
        rects.append(place.adjusted(pitch / 20, pitch / 20, -pitch / 20, -pitch / 20));
    }
    return rects;
}

void paintBoard(QPainter& painter, const QRectF& area, const BoardPicture& picture, Medium medium,
                Layers layers, bool even) {
    const QList<SquarePicture>& squares = picture.squares;
    const QList<QRectF> cells = squareRects(squares.size(), area, even);
    if (cells.isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; layers != Layers::Pieces && index < cells.size(); ++index)
        paintSquare(painter, cells[index], squares[index], index + 1, medium);
    if (layers != Layers::Squares) {
        QMap<int, QList<PawnPicture>> pawns;
        for (const PawnPicture& pawn : picture.pawns)
            pawns[pawn.square].append(pawn);
        for (auto square = pawns.begin(); square != pawns.end(); ++square)
            paintPawnsOn(painter, cells.value(square.key()), *square);
        const QSizeF cell = cells.first().size();
        paintCentre(painter, area.adjusted(cell.width(), cell.height(), -cell.width(), -cell.height()),
                    picture, medium);
    }
    painter.restore();
}

} // namespace croupier::cities
