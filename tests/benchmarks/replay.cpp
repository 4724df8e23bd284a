#include "tests/benchmarks/bench.h"
#include "tests/support/script.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace croupier::bench {
namespace {

double bestReplay(const QByteArray& record) {
    const auto replay = [&] {
        if (!readRecord(record, findRules))
            qFatal("The record was refused");
    };
    Samples times;
    while (times.size() < 5) {
#ifdef __GLIBC__
        // Or else only the short record would find its memory already mapped.
        malloc_trim(0);
#endif
        times.push_back(milliseconds(replay));
    }
    return percentile(times, 0);
}

// Half of it is played, and the rest undoes that.
QByteArray recordOfUndos(int entries) {
    return writeRecord(longGame(entries / 2)) + QByteArray("{\"do\":\"undo\"}\n").repeated(entries / 2);
}

void measureReplay() {
    reportRatio("Replay of 100,000 entries, against 10,000", bestReplay(writeRecord(longGame(100'000))),
                bestReplay(writeRecord(longGame(10'000))), 13);
    reportRatio("The same, half of them undos", bestReplay(recordOfUndos(100'000)),
                bestReplay(recordOfUndos(10'000)), 13);
}

const Group replayGroup("replay", measureReplay);

} // namespace
} // namespace croupier::bench
