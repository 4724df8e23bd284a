#pragma once

#include "app/shell/terminal_work.h"

namespace croupier::cli {

// Each list becomes a class that is named after its file, unless one has those very pupils.
Verdict keepAsClasses(const QList<NamedBytes>& files, Work& work);

} // namespace croupier::cli
