#pragma once

#include "app/ground/reports/document.h"
#include "core/cities/state.h"

namespace croupier::cities {

// One size of the printed board. Its sheets meet between squares, and its cards are the size of its squares.
struct Tiling {
    // In squares: the ring, and the part of it on one sheet.
    QSize grid{};
    QSize perSheet{};
    QSizeF square{};
    qreal road = 0;

    [[nodiscard]] QSize sheets() const;
};

// The board on one sheet, if that can be read; and on the fewest sheets, from four up, on which it can.
QList<Tiling> tilingsFor(const State& opening, const QPageSize& paper);
// Both cities' boards, then their cards.
QList<Document::Part> boardSheets(const State& opening, const Tiling& tiling);

} // namespace croupier::cities
