#pragma once

#include "db/changes.h"
#include "db/versions.h"

// What an import or a restore changed, in the current language.
namespace croupier::tasks {

QString outcomeOf(const Imported& imported);
// A line for each kind of change, apart from the games that were added or were here already.
QStringList linesOf(const Changes& changes);

} // namespace croupier::tasks
