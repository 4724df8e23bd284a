#include "tests/benchmarks/bench.h"
#include "tests/games/cities/games.h"

#include "app/shell/transfers/exports.h"

namespace croupier::bench {
namespace {

double printing(int payments) {
    Session game = testing::classOf(8);
    for (int count = 0; count < payments; ++count)
        testing::play(game, QString("pay from=bank to=%1 amount=10").arg((count % 8) + 1));
    Samples times;
    while (times.size() < 3)
        times.push_back(milliseconds([&] { exports::bytesOf(game, exports::Format::Pdf); }));
    return percentile(times, 0);
}

void measurePrinting() {
    reportRatio("A PDF of 20,000 payments, against 2,000", printing(20'000), printing(2'000), 12);
}

const Group printingGroup("printing", measurePrinting);

} // namespace
} // namespace croupier::bench
