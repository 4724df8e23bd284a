#pragma once

#include "app/game/seating.h"

// The own entries of a role that keeps books: to read, to take back and to correct.
namespace croupier::seats {

// The latest one, which opens the list, and Undo.
Part ownEntriesBar(const Sitting& sitting);
// Adds the sheet that is asked for, if it is the list or one entry.
void addOwnEntrySheet(const Sitting& sitting, Screen& screen);

} // namespace croupier::seats
