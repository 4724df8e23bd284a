#include "tests/benchmarks/launch.h"
#include "tests/support/temporary_store.h"

namespace croupier::bench {
namespace {

using namespace testing;

Program resuming(Store& store, const Session& session) {
    return {CROUPIER_PROGRAM, {"--data-dir", store.folder.path(), "--game", store.import(session)}};
}

void measureStartup() {
    Store store;
    const QList<Launch> launched =
        launches({{QCoreApplication::applicationDirPath() + "/croupier-empty-window"},
                  {CROUPIER_PROGRAM, {"--data-dir", store.folder.path()}},
                  resuming(store, longGame(2'000)),
                  resuming(store, played("regle", 10, "pilot word=a; propose 1 stake=1"))});
    reportRatio("Launch to home", launched[1].milliseconds, launched[0].milliseconds, 1.6);
    reportRatio("Launch to a resumed game of 2,000 entries", launched[2].milliseconds,
                launched[0].milliseconds, 2);
    reportRatio("Memory at a table of ten", launched[3].mebibytes, launched[0].mebibytes, 1.6, "MiB");
}

void measureIdle() {
    const Session game = played("regle", 10, "pilot word=a; propose 1 stake=1 word=b");
    Store stopped;
    reportBound("Frames in 10 s at the table, clocks stopped", idleFrames(resuming(stopped, game), 10), 0,
                "frames");
    // A game that has just been imported from a file starts with its clock running.
    const Store running;
    const QString record = running.folder.filePath("game");
    writeFile(record, writeRecord(game));
    reportBound("Frames in 10 s, round clock running",
                idleFrames({CROUPIER_PROGRAM, {"--data-dir", running.folder.path(), record}}, 10), 12,
                "frames");
}

const Group startupGroup("startup", measureStartup);
const Group idleGroup("idle", measureIdle);

} // namespace
} // namespace croupier::bench
