#pragma once

#include "app/games/cities/board/board_layout.h"
#include "app/games/cities/board/board_picture.h"
#include "app/games/cities/board/brushes.h"

namespace croupier::cities {

// The citizen's badge, on a blue disc or on a red square.
void paintPawn(QPainter& painter, const QRectF& box, int seat, bool blue);
// With a beggar's "!" on its corner, or a struck briefcase for one who has no job.
void paintPawnWithPlight(QPainter& painter, const QRectF& box, const PawnPicture& pawn);
// Where each of the board's pawns stands.
QList<QRectF> placesOf(const BoardLayout& layout, const BoardPicture& board);
// Where its walker stood at each step. Empty if nobody has just walked.
QList<QRectF> routeOf(const BoardLayout& layout, const BoardPicture& board);

// The list of the city's citizens, with their cash: a piece for each.
QList<Piece> rollOf(const QRectF& area, const QList<PawnPicture>& pawns);

} // namespace croupier::cities
