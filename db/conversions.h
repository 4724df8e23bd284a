#pragma once

#include "db/database.h"

// What migrations do that SQL cannot. Each reads and writes the formats of its own day, with code of its own,
// so that no later change to the store can alter it.
namespace croupier::conversions {

void toSecond(Database& database);
void toFourth(Database& database);
void toFifth(Database& database);

} // namespace croupier::conversions
