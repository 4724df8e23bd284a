#pragma once

#include "app/games/cities/wording.h"
#include "core/cities/books.h"

// The books in words, oldest line first, for the screen and for paper.
namespace croupier::cities {

// Both hold only the `latest` lines, if that is given.
Grid statementGrid(const QList<Folio>& folios, Account account, const Names& names, qsizetype latest = -1);
Grid registerGrid(const QList<Folio>& folios, City city, const Names& names, qsizetype latest = -1);
// Each city's statement and tax register, then each citizen's statement.
QList<Section> allStatements(const Session& session);
// Every posting, for a spreadsheet.
Grid ledgerGrid(const Session& session);

} // namespace croupier::cities
