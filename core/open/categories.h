#pragma once

#include "core/open/options.h"

// A category sheet. In a row's formula, "x" is what is typed in that row. "r2" is what the second row is
// worth, and "x2" what was typed there; a formula sees only the rows above its own.
namespace croupier::open {

struct Cell {
    // 0 until something is typed.
    int entry = 0;
    Points typed{};
    // Empty until there is something to work them out from.
    std::optional<Points> points{};
};

// Otherwise it is worked out from other rows alone.
bool isTyped(const Category& row);
bool hasSoundFormula(const QList<Category>& sheet, qsizetype row);
// Gives every cell its points.
void workOut(const QList<Category>& sheet, QList<Cell>& cells);
bool isFull(const QList<Category>& sheet, const QList<Cell>& cells);

} // namespace croupier::open
