#pragma once

#include "app/games/open/wording.h"

// The ledger's postings, in words.
namespace croupier::open {

QString statementId(Account account);
// Only its `latest` lines, if that is given.
Grid statementOf(const Session& session, Account account, qsizetype latest = -1);
// Each side's, then the pot's if it has moved.
QList<Section> statementsOf(const Session& session);
Grid ledgerOf(const Session& session);
// Who pays whom. It has no rows unless the game was played for money, and is over.
Grid settlementGrid(const State& state, const Names& names);

} // namespace croupier::open
