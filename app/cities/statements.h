#pragma once

#include "app/cities/wording.h"
#include "core/cities/books.h"

// The books in words, oldest line first, for the screen and for paper.
namespace croupier::cities {

Grid statementGrid(const QList<Page>& pages, Account account, const Names& names);
Grid registerGrid(const QList<Page>& pages, City city, const Names& names);

} // namespace croupier::cities
