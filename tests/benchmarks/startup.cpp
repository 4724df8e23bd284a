#include "tests/benchmarks/launch.h"
#include "tests/support/temporary_store.h"

namespace croupier::bench {
namespace {

using namespace testing;

Program opening(const Store& store, const QString& name, const Session& session) {
    writeFile(store.folder.filePath(name), writeRecord(session));
    return {CROUPIER_PROGRAM, {"--data-dir", store.folder.path(), store.folder.filePath(name)}};
}

void measureStartup() {
    const Store store;
    const QList<Launch> launched =
        launches({{QCoreApplication::applicationDirPath() + "/croupier-empty-window"},
                  {CROUPIER_PROGRAM, {"--data-dir", store.folder.path()}},
                  opening(store, "long", longGame(2'000)),
                  opening(store, "short", played("regle", 10, "pilot word=a; propose 1 stake=1"))});
    reportRatio("Launch to home", launched[1].milliseconds, launched[0].milliseconds, 1.8);
    reportRatio("Launch to a resumed game of 2,000 entries", launched[2].milliseconds,
                launched[0].milliseconds, 2.2);
    reportRatio("Memory at a table of ten", launched[3].mebibytes, launched[0].mebibytes, 1.6, "MiB");
}

void measureIdle() {
    const Session game = played("regle", 10, "pilot word=a; propose 1 stake=1 word=b");
    Store stopped;
    stopped.import(game);
    reportBound("Frames in 10 s at the table, clocks stopped", idleFrames(opening(stopped, "game", game), 10),
                0, "frames");
    const Store running;
    reportBound("Frames in 10 s, round clock running", idleFrames(opening(running, "game", game), 10), 12,
                "frames");
}

const Group startupGroup("startup", measureStartup);
const Group idleGroup("idle", measureIdle);

} // namespace
} // namespace croupier::bench
