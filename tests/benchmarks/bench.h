#pragma once

#include "core/session/session.h"

#include <functional>

// Each figure is measured beside its floor in the same run, because machines differ and are noisy.
namespace croupier::bench {

using Samples = std::vector<double>;

double milliseconds(const std::function<void()>& work);
double percentile(Samples samples, double rank);

// Each prints one row of the table in docs/performance.md.
void reportRatio(const QString& figure, double measured, double floor, double goal,
                 const QString& unit = "ms");
void reportBound(const QString& figure, double measured, double goal, const QString& unit = "ms",
                 double floor = 0);

// A game of Règle for ten with that many entries, in which the pot goes round the table.
Session longGame(int entries);

// A static one of these adds a group of figures to the program.
struct Group {
    Group(const char* name, void (*run)()) noexcept;
};

} // namespace croupier::bench
