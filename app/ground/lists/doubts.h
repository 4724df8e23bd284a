#pragma once

#include "app/ground/lists/cells.h"
#include "app/ground/lists/person.h"

// Which rows of a list are not people.
namespace croupier::lists {

// A title, a total or a page's foot.
bool isCaption(const QStringList& row);

// Marks what a gradebook puts among its pupils: a row of maximum marks, a test account. `rows` has the row of
// each.
void markDoubts(QList<Person>& people, const Cells& rows, const QStringList& headings);

} // namespace croupier::lists
