// The boards of a guided game, on the display.
#include "app/games/cities/phones/screens.h"

#include "app/games/cities/board/board_painter.h"
#include "app/games/cities/board/pawns.h"
#include "app/ground/wording/language.h"
#include "core/cities/board.h"

namespace croupier::cities {
namespace {

using namespace phones;

// The pictures are sent by name, since the page keeps their files.
Parts stillLayers(const BoardLayout& layout, const BoardPicture& board) {
    const QSize size = layout.area().size().toSize();
    QList<Cutout> pictures;
    for (const PlacedDrawing& placed : picturesOn(layout, board, Medium::Screen))
        pictures.append({drawing(placed.name), {placed.box}});
    return {picture("board", {}, size,
                    [&](QPainter& painter, const QRectF&) {
                        paintGround(painter, layout, board, Medium::Screen);
                    }),
            collage("pictures", size, pictures)};
}

Part walkerLayer(const BoardLayout& layout, const BoardPicture& board) {
    const auto paint = [&](QPainter& painter, const QRectF& box) {
        paintPawn(painter, box, board.walker.seat, board.walker.blue);
    };
    return board.trail.isEmpty() ? Part()
                                 : collage("walker", layout.area().size().toSize(),
                                           {{picture({}, {}, {40, 40}, paint), routeOf(layout, board)}});
}

Part boardPart(const BoardPicture& board, bool tall) {
    const QSize size(800, tall ? 880 : 600);
    const BoardLayout layout(board.squares.size(), QRectF({}, size));
    // Fitting the squares' words is most of a display's work. Each city has its own, in each language.
    static QMap<QString, std::pair<QList<SquarePicture>, Parts>> painted;
    auto& [squares, still] = painted[board.title + currentLanguage() + (tall ? " tall" : "")];
    if (std::exchange(squares, board.squares) != board.squares)
        still = stillLayers(layout, board);
    const Part pieces = picture(
        "board", wording::joined({board.title, board.funds, board.subtitle}, ", "), size,
        [&](QPainter& painter, const QRectF&) { paintPieces(painter, piecesOn(layout, board, false)); });
    return box(tall ? "layers upright" : "layers", still + Parts{pieces, walkerLayer(layout, board)});
}

} // namespace

Part boardsPart(const Phone& phone) {
    Parts boards;
    for (BoardPicture board : viewAt(phone).board.boards) {
        // Nobody is next until a citizen has chosen.
        for (PawnPicture& pawn : board.pawns)
            pawn.next = pawn.next && !chooser(stateOf(phone.position()));
        boards.append(boardPart(board, phone.asked.tall == true));
    }
    return box("charts", boards);
}

} // namespace croupier::cities
