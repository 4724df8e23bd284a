#pragma once

#include "app/games/cities/board/brushes.h"
#include "core/cities/options.h"

// The view of a city, in the middle of its board.
namespace croupier::cities {

// What its squares lie on.
QRgb groundOf(City city);
QRgb skyOf(City city);
// Equaland has hills and houses of one size; Egoland, a sunset and towers of all sizes. The top quarter is
// sky.
void paintTown(QPainter& painter, const QRectF& view, City city);
// Where that many purchases stand in its street.
QList<QRectF> streetPlaces(const QRectF& view, qsizetype count);

} // namespace croupier::cities
