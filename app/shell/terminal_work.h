#pragma once

#include "app/ground/terminal/command.h"
#include "app/shell/work/work.h"

namespace croupier::cli {

// Prints what was done, and what failed.
int conclude(const Verdict& verdict);
// Runs it on the request's database, and shows its progress once it has taken a while.
int runWork(const Request& request, const Work::Step& first);

// The id of the one stored game that starts like this; or else what to tell the user.
Result<QString, Verdict> findGame(Database& database, const QString& start);

} // namespace croupier::cli
