#pragma once

#include "app/open/wording.h"

namespace croupier::open {

QList<Section> reportOf(const Session& session);
// The sides' totals.
Chart chartOf(const Session& session);
// The last rounds, a column for each of those sides.
Grid roundsGrid(const State& state, const Names& names, const QList<int>& sides, int latest);

QString statementId(Account account);
// One for each account that has moved.
QList<Section> statementsOf(const Session& session);
Grid ledgerOf(const Session& session);

} // namespace croupier::open
