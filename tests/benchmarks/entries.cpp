#include "tests/benchmarks/bench.h"
#include "tests/support/temporary_store.h"

#include "app/table/open_game.h"

namespace croupier::bench {
namespace {

// The two sides take turns, so that they meet the same disk.
void measureEntry(const QString& figure, int before) {
    testing::Store store;
    const testing::FakePlatform platform;
    Database bare(store.folder.filePath("bare.sqlite"));
    bare.run("CREATE TABLE lines (line TEXT)");
    const Session whole = longGame(before + 1);
    const Session earlier = whole.prefix(before);
    const QJsonObject entry = whole.entryJson(before + 1);
    std::vector<OpenGame> games;
    for (int count = 0; count < 101; ++count) {
        StoredGame game{earlier};
        store.games.create(game, store.now);
        games.emplace_back(game, store.games, platform);
    }
    Samples entered;
    Samples inserted;
    for (OpenGame& game : games) {
        entered.push_back(milliseconds([&] {
            if (game.enter({entry}))
                qFatal("The entry was refused");
        }));
        inserted.push_back(
            milliseconds([&] { bare.run("INSERT INTO lines VALUES (?)", {jsonLine(entry)}); }));
    }
    reportRatio(figure, percentile(entered, 50), percentile(inserted, 50), 2);
}

void measureEntries() {
    measureEntry("Entry to durable, the 1st of a game", 0);
    measureEntry("Entry to durable, the 2,000th", 1'999);
}

const Group entriesGroup("entries", measureEntries);

} // namespace
} // namespace croupier::bench
