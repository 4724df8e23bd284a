#include "app/games/cities/print/board_sheets.h"

#include "app/games/cities/board/board_painter.h"
#include "app/games/cities/print/cutouts.h"
#include "app/games/cities/print/rules_sheet.h"

namespace croupier::cities {
namespace {

// In hundredths of an inch: 6.5 points.
constexpr int smallestLegible = 9;

int dividedUp(int whole, int parts) {
    return (whole + parts - 1) / parts;
}

BoardPicture printedBoard(const State& opening, City city) {
    BoardPicture board = boardPicture(opening, city, {});
    for (qsizetype index = 0; index < board.squares.size(); ++index)
        board.squares[index].name.prepend(QString::number(index + 1) + ".\u00a0");
    return board;
}

Tiling tilingOver(int sheetsAcross, QSize grid, QSizeF page) {
    const QSize perSheet(dividedUp(grid.width(), sheetsAcross), dividedUp(grid.height(), sheetsAcross));
    const qreal road = sheetsAcross == 1 ? 20 : 40;
    const qreal roads = road * (sheetsAcross == 1 ? 2 : 1);
    return {grid,
            perSheet,
            {(page.width() - roads) / perSheet.width(), (page.height() - roads) / perSheet.height()},
            road};
}

// The part of the board that a sheet holds: its squares, and the road beside them.
QRectF sheetOf(const Tiling& tiling, const QRectF& board, QPoint sheet) {
    const QSizeF size(tiling.square.width() * tiling.perSheet.width(),
                      tiling.square.height() * tiling.perSheet.height());
    QRectF part({tiling.road + (size.width() * sheet.x()), tiling.road + (size.height() * sheet.y())}, size);
    const auto margin = [&](int index, int end) { return index == end ? tiling.road : 0; };
    return board & part.adjusted(-margin(sheet.x(), 0), -margin(sheet.y(), 0),
                                 margin(sheet.x(), tiling.sheets().width() - 1),
                                 margin(sheet.y(), tiling.sheets().height() - 1));
}

// The largest part of a box that lies on one sheet.
QRectF uncutPart(const Tiling& tiling, const QRectF& board, const QRectF& box) {
    QRectF best;
    for (int row = 0; row < tiling.sheets().height(); ++row)
        for (int column = 0; column < tiling.sheets().width(); ++column)
            if (const QRectF part = sheetOf(tiling, board, {column, row}) & box;
                part.width() * part.height() > best.width() * best.height())
                best = part;
    return best;
}

void printBoardSheet(Paper& paper, const State& opening, City city, const Tiling& tiling, QPoint sheet) {
    const BoardPicture board = printedBoard(opening, city);
    const BoardLayout layout(board.squares.size(), tiling.grid, tiling.square, tiling.road);
    const QRectF part = sheetOf(tiling, layout.area(), sheet);
    const QRectF page = paper.blankPage(QPageLayout::Landscape);
    QPainter& painter = paper.painter();
    const bool tiled = tiling.sheets() != QSize(1, 1);
    printCaption(painter, page,
                 tiled ? Tr::tr("%1: row %2, sheet %3. Trim along the dashes, and tape it to its neighbours.")
                             .arg(board.title)
                             .arg(sheet.y() + 1)
                             .arg(sheet.x() + 1)
                       : board.title);
    painter.save();
    painter.translate(page.topLeft() - part.topLeft());
    if (tiled)
        printCutLine(painter, shrunk(part, -0.5));
    painter.setClipRect(part);
    paintGround(painter, layout, board, Medium::Paper);
    for (const PlacedDrawing& picture : picturesOn(layout, board, Medium::Paper))
        if (part.intersects(picture.box))
            paintDrawing(painter, picture.box, picture.name);
    paintPieces(painter, piecesOn(layout, board, true));
    paintBeggarsDie(painter, uncutPart(tiling, layout.area(), noticeBoard(layout)));
    painter.restore();
}

} // namespace

QSize Tiling::sheets() const {
    return {dividedUp(grid.width(), perSheet.width()), dividedUp(grid.height(), perSheet.height())};
}

QList<Tiling> tilingsFor(const State& opening, const QPageSize& paper) {
    const QSizeF page = Paper::bodyOf(paper, QPageLayout::Landscape).size();
    QList<SquarePicture> faces =
        printedBoard(opening, City::A).squares + printedBoard(opening, City::B).squares;
    for (const Policy& card : opening.options->policies)
        faces.append(cardPicture(card));
    const auto legible = [&](const Tiling& tiling) {
        return std::ranges::all_of(faces, [&](const SquarePicture& face) {
            return smallestPrint(tiling.square, face) >= smallestLegible;
        });
    };
    // Without a board of its own, a kit gets the cards of a usual one.
    const qsizetype count = opening.options->track.size();
    const QSize grid = BoardLayout::gridFor(count > 0 ? count : 20, page);
    QList<Tiling> tilings;
    if (const Tiling whole = tilingOver(1, grid, page); count > 0 && legible(whole))
        tilings.append(whole);
    for (int across = 2;; ++across)
        if (const Tiling tiling = tilingOver(across, grid, page);
            legible(tiling) || tiling.perSheet == QSize(1, 1))
            return tilings << tiling;
}

QList<Document::Part> boardSheets(const State& opening, const Tiling& tiling) {
    QList<Document::Part> parts;
    const QSize sheets = opening.options->track.isEmpty() ? QSize(0, 0) : tiling.sheets();
    for (const City city : bothCities)
        for (int row = 0; row < sheets.height(); ++row)
            for (int column = 0; column < sheets.width(); ++column)
                parts.append([=](Paper& paper) {
                    printBoardSheet(paper, opening, city, tiling, {column, row});
                });
    const QString caption =
        sheets.isEmpty()
            ? Tr::tr("The councils’ cards: one of each for each city.")
            : Tr::tr("The councils’ cards, for the board on %n sheet(s): one of each for each city.", nullptr,
                     sheets.width() * sheets.height());
    return parts + cardSheets(opening.options->policies, tiling.square, tiling.perSheet, caption);
}

} // namespace croupier::cities
