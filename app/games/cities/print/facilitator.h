#pragma once

#include "app/games/cities/wording.h"
#include "app/ground/reports/paper.h"

// What the person who runs the game reads, in the printed kit and in a class's pack.
namespace croupier::cities {

void printFigures(Paper& paper, const State& opening);
void printAssumptions(Paper& paper);

} // namespace croupier::cities
