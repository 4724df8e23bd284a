#pragma once

#include "app/ground/lists/cells.h"

// From an .xlsx or .ods file to rows of cells. FreeXL does the work.
namespace croupier::lists {

struct Worksheet {
    QString name;
    // As `cellsOf` gives them.
    Cells cells;
};

// Empty if it is neither, or is damaged. A sheet is read as far as `mostRows`.
QList<Worksheet> worksheetsOf(const QByteArray& bytes, qsizetype mostRows);

} // namespace croupier::lists
