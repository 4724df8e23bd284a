#pragma once

#include "app/launchers/cli/command_line.h"
#include "app/shell/terminal_work.h"
#include "app/shell/transfers/importing.h"

namespace croupier::cli {

bool hasDisplay();

// Each returns the exit code.
int openWindow(const Request& request);
int replay(const Request& request);
int importFiles(const Request& request);
int listGames(const Request& request);
int exportGame(const Request& request);
int backUp(const Request& request);
int restore(const Request& request);
int binGame(const Request& request);
int printSeason(const Request& request);
int renamePerson(const Request& request);
int erasePerson(const Request& request);
int serveGame(const Request& request);

// Says what is wrong with --listen, if anything is.
bool checkListenAddress(const Request& request);

} // namespace croupier::cli
