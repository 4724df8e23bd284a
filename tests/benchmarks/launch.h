#pragma once

#include "tests/benchmarks/bench.h"

namespace croupier::bench {

struct Launch {
    double milliseconds = 0;
    // Resident, a moment after the first frame.
    double mebibytes = 0;
};

struct Program {
    QString path;
    QStringList arguments{};
};

// The median of several launches of each, taken in turn, from the start of the process to its first frame.
QList<Launch> launches(const QList<Program>& programs);
// How many it draws in that time, once it has settled.
double idleFrames(const Program& program, int seconds);
double residentMebibytes(qint64 processId);

} // namespace croupier::bench
