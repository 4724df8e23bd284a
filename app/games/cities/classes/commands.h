#pragma once

#include "app/ground/terminal/command.h"

namespace croupier::cities {

// `deal`, `debrief` and `what-if`.
QList<cli::Command> classCommands();

} // namespace croupier::cities
