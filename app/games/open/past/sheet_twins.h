#pragma once

#include "app/games/open/past/sheet_plays.h"

namespace croupier::open {

// Marks the plays that are stored already: as they are, or but for a player or a result.
void findThoseHere(QList<SheetPlay>& plays, Database& database);

} // namespace croupier::open
