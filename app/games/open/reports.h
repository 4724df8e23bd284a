#pragma once

#include "app/games/open/wording.h"

namespace croupier::open {

QList<Section> reportOf(const Session& session);
// The sides' totals.
Chart chartOf(const Session& session);
// The last rounds, a column for each of those sides.
Grid roundsGrid(const State& state, const Names& names, const QList<int>& sides, int latest);
// The same for the rows of a category sheet.
Grid categoriesGrid(const State& state, const Names& names, const QList<int>& sides);

} // namespace croupier::open
