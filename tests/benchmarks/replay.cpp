#include "tests/benchmarks/bench.h"
#include "tests/support/temporary_store.h"

#include "app/shell/transfers/exports.h"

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
    testing::Store store;
    const auto stored = [&](Session game) {
        game.header().id = QUuid::createUuid().toString();
        return store.import(game);
    };
    const Session game = longGame(10'000);
    const Session atTheEnd = withCorrections(game, false);
    const QString plain = stored(game);
    const QString late = stored(atTheEnd);
    const QString spread = stored(withCorrections(game, true));
    // In turn, so that a busy moment slows both sides alike.
    const auto compare = [&](const QString& figure, const QString& id, void (*use)(const Session&)) {
        Samples measured;
        Samples floor;
        while (measured.size() < 9) {
            measured.push_back(milliseconds([&] { use(store.games.load(id)->session); }));
            floor.push_back(milliseconds([&] { use(store.games.load(plain)->session); }));
        }
        reportRatio(figure, percentile(measured, 50), percentile(floor, 50), 2);
    };
    compare("Opening 10,000 entries and then 1,000 amends, against none", late, [](const Session&) {});
    compare("The same, with the amends spread through the game", spread, [](const Session&) {});
    compare("Opening the first and exporting its log", late,
            [](const Session& opened) { exports::bytesOf(opened, exports::Format::LogCsv); });
    compare("Opening the first and stepping back through its last 100 moves", late,
            [](const Session& opened) {
                for (int count = 10'000; count > 9'900; --count)
                    (void)opened.positionAt(count);
            });
    const QByteArray record = writeRecord(atTheEnd);
    std::printf("| Checking its record, as an import does | %.1f s | | | | |\n",
                milliseconds([&] { (void)readRecord(record, findRules); }) / 1000);
}

const Group correctionsGroup("corrections", measureCorrections);
const Group replayGroup("replay", measureReplay);

} // namespace
} // namespace croupier::bench
