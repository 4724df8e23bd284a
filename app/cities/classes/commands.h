#pragma once

#include "app/terminal/command.h"

namespace croupier::cities {

// `deal` and `debrief`.
QList<cli::Command> classCommands();

} // namespace croupier::cities
