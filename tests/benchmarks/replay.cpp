#include "tests/benchmarks/bench.h"
#include "tests/support/temporary_store.h"

#include "app/exports/exports.h"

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

// Each amends one of the moves, anywhere in the game, to what it was: at the end, or as the game goes.
Session withCorrections(const Session& game, bool asItGoes) {
    QRandomGenerator random(1);
    Session corrected(game.header());
    std::vector<int> moves;
    const auto amendOne = [&] {
        const int target = moves[random.bounded(static_cast<int>(moves.size()))];
        corrected.restore(
            {.kind = Action::Kind::Amend, .changes = {{target, corrected.currentMove(target)}}});
    };
    for (int number = 1; number <= game.size(); ++number) {
        corrected.restore(game.at(number).action);
        moves.push_back(corrected.size());
        if (asItGoes && number % 10 == 0)
            amendOne();
    }
    while (corrected.size() < game.size() + (game.size() / 10))
        amendOne();
    return corrected;
}

void measureCorrections() {
    const Session plain = longGame(10'000);
    testing::Store store;
    const auto best = [&](Session game, bool exports) {
        game.header().id = QUuid::createUuid().toString();
        const QString id = store.import(game);
        Samples times;
        while (times.size() < 5)
            times.push_back(milliseconds([&] {
                const Session opened = store.games.load(id)->session;
                if (exports)
                    exports::bytesOf(opened, exports::Format::LogCsv);
            }));
        return percentile(times, 0);
    };
    const Session atTheEnd = withCorrections(plain, false);
    reportRatio("Opening 10,000 entries and then 1,000 amends, against none", best(atTheEnd, false),
                best(plain, false), 2);
    reportRatio("The same, with the amends spread through the game",
                best(withCorrections(plain, true), false), best(plain, false), 2);
    reportRatio("Opening the first and exporting its log", best(atTheEnd, true), best(plain, true), 2);
    const QByteArray record = writeRecord(atTheEnd);
    std::printf("| Checking its record, as an import does | %.1f s | | | | |\n",
                milliseconds([&] { (void)readRecord(record, findRules); }) / 1000);
}

const Group correctionsGroup("corrections", measureCorrections);
const Group replayGroup("replay", measureReplay);

} // namespace
} // namespace croupier::bench
