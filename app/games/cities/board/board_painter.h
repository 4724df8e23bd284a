#pragma once

#include "app/games/cities/board/board_layout.h"
#include "app/games/cities/board/tile.h"

// A board has three layers. The ground and the pictures seldom change, and the pieces do at every roll.
namespace croupier::cities {

// The road, the squares and the view of the city. Squares outside the painter's clip are left out.
void paintGround(QPainter& painter, const BoardLayout& layout, const BoardPicture& board, Medium medium);

struct PlacedDrawing {
    QString name;
    QRectF box;
};
// Those of the squares, then those of what the city has bought.
QList<PlacedDrawing> picturesOn(const BoardLayout& layout, const BoardPicture& board, Medium medium);

// The funds, the citizens and their pawns, and a frame round the square to be read.
QList<Piece> piecesOn(const BoardLayout& layout, const BoardPicture& board, bool withWalker);

// The lower part of the centre, under the view of the city.
QRectF noticeBoard(const BoardLayout& layout);

} // namespace croupier::cities
