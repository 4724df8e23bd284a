#include "app/games/cities/board/board_painter.h"

#include "app/games/cities/board/pawns.h"
#include "app/games/cities/board/town.h"

#include <QPainterPath>

namespace croupier::cities {
namespace {

constexpr QRgb litYellow = 0xffd233;

QRectF centrePanel(const BoardLayout& layout) {
    return shrunk(layout.centre(), layout.road() / 5);
}

// A small board gives more of its centre to the names.
QRectF townView(const BoardLayout& layout) {
    const QRectF panel = centrePanel(layout);
    return band(panel, 0, panel.height() < 200 ? 0.36 : 0.52);
}

QRectF headline(const BoardLayout& layout) {
    const QRectF view = townView(layout);
    return band(view, 0.01, view.height() < 90 ? 0.4 : 0.28)
        .adjusted(layout.road() / 3, 0, -layout.road() / 3, 0);
}

void paintRoad(QPainter& painter, const BoardLayout& layout, Medium medium) {
    const qreal road = layout.road();
    const QColor tar(medium == Medium::Paper ? 0x8a8f98 : 0x4b505a);
    fillRounded(painter, layout.area(), road * 0.9, tar.rgb());
    const QRectF lane = shrunk(layout.area(), road / 2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0xe4e6ea), road / 16, Qt::DashLine));
    painter.drawRoundedRect(lane, road / 2, road / 2);
    // An arrow between each square and the next.
    QPainterPath arrows;
    const QList<QRectF>& squares = layout.squares();
    for (qsizetype index = 0; index < squares.size(); ++index) {
        const QRectF from = squares[index];
        const QLineF step(from.center(), squares[(index + 1) % squares.size()].center());
        const QPointF ahead = QPointF(step.dx(), step.dy()) / step.length();
        const QPointF outward(-ahead.y(), ahead.x());
        const QPointF middle =
            step.center() +
            (outward * ((std::abs(ahead.x()) > 0.5 ? from.height() : from.width()) + road) / 2);
        const qreal reach = road * 0.32;
        arrows.addPolygon({{middle + (ahead * reach * 1.3), middle + ((outward - ahead) * reach),
                            middle - (ahead * reach * 0.4), middle - ((outward + ahead) * reach)}});
        arrows.closeSubpath();
    }
    painter.strokePath(arrows, QPen(tar, road / 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(arrows, QColor(medium == Medium::Paper ? 0xffffff : 0xffd966));
}

Piece fundsPiece(const BoardLayout& layout, const BoardPicture& board) {
    const QRectF funds = strip(headline(layout), board.funds.isEmpty() ? 0.56 : 0.48, 1);
    const QRectF subtitle = board.funds.isEmpty() ? band(funds, 0.2, 0.8) : band(funds, 0.88, 1.46);
    const auto paint = [=](QPainter& painter) {
        const Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
        const int wrapped = static_cast<int>(right) | Qt::TextWordWrap | Qt::TextDontClip;
        const qreal size = funds.height() * 0.44;
        fitFont(painter, subtitle, board.subtitle, size, false);
        if (!board.funds.isEmpty()) {
            // It lies over the roofs.
            const QRectF words = painter.boundingRect(subtitle, wrapped, board.subtitle);
            fillRounded(painter, words.adjusted(-size / 4, 0, size / 4, 0), size / 3, skyOf(board.city));
        }
        painter.setPen(QColor(boardInk));
        painter.drawText(subtitle, wrapped, board.subtitle);
        paintFitted(painter, funds, board.funds, funds.height() * 0.74, true, right);
    };
    return {shrunk(funds | subtitle, -funds.height() / 6),
            {board.funds, board.subtitle, skyOf(board.city)},
            paint};
}

Piece framePiece(const QRectF& square, qreal road) {
    return {
        shrunk(square, -road / 6), {}, [=](QPainter& painter) {
            painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(QColor(boardInk), road / 6), QPen(QColor(litYellow), road / 10)}) {
                painter.setPen(pen);
                painter.drawRoundedRect(square, road / 4, road / 4);
            }
        }};
}

Piece pawnPiece(const QRectF& place, const PawnPicture& pawn, qreal road) {
    return {shrunk(place, -road / 5), {QVariant::fromValue(pawn)}, [=](QPainter& painter) {
                if (pawn.next)
                    fillRounded(painter, shrunk(place, -road / 9), pawn.blue ? road : road / 5, litYellow);
                paintPawnWithPlight(painter, place, pawn);
            }};
}

} // namespace

QRectF noticeBoard(const BoardLayout& layout) {
    return shrunk(centrePanel(layout).adjusted(0, townView(layout).height(), 0, 0), layout.road() / 8);
}

void paintGround(QPainter& painter, const BoardLayout& layout, const BoardPicture& board, Medium medium) {
    const QList<QRectF>& cells = layout.squares();
    if (cells.isEmpty())
        return;
    paintRoad(painter, layout, medium);
    fillRounded(painter, shrunk(layout.area(), layout.road() * 0.94), layout.road() / 4,
                groundOf(board.city));
    for (qsizetype index = 0; index < cells.size(); ++index)
        if (!painter.hasClipping() || painter.clipBoundingRect().contains(cells[index].center()))
            paintTile(painter, cells[index], board.squares[index], medium);
    const QRectF view = townView(layout);
    fillRounded(painter, centrePanel(layout), view.height() / 14, 0xfffaf0);
    paintTown(painter, view, board.city);
    painter.setPen(QColor(boardInk));
    const QRectF title = strip(headline(layout), 0, 0.46);
    paintFitted(painter, title, board.title, title.height() * 0.82, true, Qt::AlignLeft | Qt::AlignVCenter);
}

QList<PlacedDrawing> picturesOn(const BoardLayout& layout, const BoardPicture& board, Medium medium) {
    QList<PlacedDrawing> pictures;
    QStringList bought;
    for (qsizetype index = 0; index < layout.squares().size(); ++index) {
        const SquarePicture& square = board.squares[index];
        pictures.append({square.drawing, pictureBox(layout.squares()[index], square, medium)});
        if (square.tone == SquarePicture::Tone::Card)
            bought.append(square.drawing);
    }
    for (const QRectF& place : streetPlaces(townView(layout), bought.size()))
        pictures.append({bought.takeFirst(), place});
    return pictures;
}

QList<Piece> piecesOn(const BoardLayout& layout, const BoardPicture& board, bool withWalker) {
    if (layout.squares().isEmpty())
        return {};
    QList<Piece> pieces{fundsPiece(layout, board)};
    pieces += rollOf(noticeBoard(layout), board.pawns);
    if (board.landed >= 0)
        pieces += framePiece(layout.squares().value(board.landed), layout.road());
    const QList<QRectF> places = placesOf(layout, board);
    for (qsizetype index = 0; index < places.size(); ++index)
        if (withWalker || board.pawns[index].seat != board.walker.seat)
            pieces += pawnPiece(places[index], board.pawns[index], layout.road());
    return pieces;
}

} // namespace croupier::cities
