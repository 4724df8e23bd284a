#pragma once

#include "app/games/cities/board/board_picture.h"
#include "app/games/cities/board/brushes.h"

// One square of the board, or the card that covers it.
namespace croupier::cities {

// On paper, it carries its whole text.
enum class Medium { Screen, Paper };

// All but its picture, which goes in `pictureBox`.
void paintTile(QPainter& painter, const QRectF& cell, const SquarePicture& square, Medium medium);
QRectF pictureBox(const QRectF& cell, const SquarePicture& square, Medium medium);
// The size of its smallest words on paper.
int smallestPrint(QSizeF cell, const SquarePicture& square);

} // namespace croupier::cities
