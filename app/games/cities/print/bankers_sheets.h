#pragma once

#include "app/games/cities/wording.h"
#include "app/ground/reports/document.h"

namespace croupier::cities {

// The pages of a printed kit that go to its bankers: a sheet each, the tax registers and the price list.
QList<Document::Part> bankersSheets(const State& opening);

} // namespace croupier::cities
