#pragma once

#include "app/ground/terminal/command.h"
#include "core/values/refusal.h"

namespace croupier::cli {

// Also sets the language, so that its own error is in it.
Result<Request, QString> parse(const QStringList& arguments);

// Those that the frame provides, then each game's own.
QList<Command> commands();
// The whole program.
int run(int argc, char** argv);

} // namespace croupier::cli
