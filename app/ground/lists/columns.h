#pragma once

#include "app/ground/lists/cells.h"

// Which columns of a list hold names.
namespace croupier::lists {

// A usage name takes the surname's place, where there is one.
enum class Holds { Nothing, First, Last, Usage, FirstLast, LastFirst };

struct Columns {
    QList<Holds> holds{};
    // Nothing in the list says which part is the surname.
    bool guessed = false;
};

// How many of them start, or end, with a known first name.
qsizetype firstNamesIn(const QStringList& names, bool atTheEnd = false);
bool isHeader(const QStringList& row);
Columns byHeadings(const QStringList& header, const Cells& rows);
// `typed` is for a list with a space after its commas, as in "Martin, Léa".
Columns byContents(const Cells& rows, bool typed);

} // namespace croupier::lists
