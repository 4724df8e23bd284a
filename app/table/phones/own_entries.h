#pragma once

#include "app/interfaces/game_roles.h"

// The own entries of a role that keeps books: to read, to take back and to correct.
namespace croupier::phones {

// The latest one, which opens the list, and Undo.
Part ownEntriesBar(const Phone& phone);
// Adds the sheet that is asked for, if it is the list or one entry.
void addOwnEntrySheet(const Phone& phone, Screen& screen);

} // namespace croupier::phones
