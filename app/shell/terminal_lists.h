#pragma once

#include "app/ground/lists/person.h"
#include "app/shell/terminal_work.h"

namespace croupier::cli {

// Those of the request's file, by its --columns if it has that. Nobody sees a preview, so nothing is guessed.
Result<QList<lists::Person>, Verdict> peopleIn(const Request& request, const Work& work);

int printNames(const Request& request);

} // namespace croupier::cli
