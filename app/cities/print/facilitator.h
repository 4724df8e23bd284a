#pragma once

#include "app/cities/wording.h"
#include "app/reports/paper.h"

// What the person who runs the game reads, in the printed kit and in a class's pack.
namespace croupier::cities {

void printFigures(Paper& paper, const State& opening);
void printAssumptions(Paper& paper);

} // namespace croupier::cities
