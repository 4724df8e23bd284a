#include "tests/benchmarks/launch.h"
#include "tests/support/game_specimen.h"
#include "tests/support/temporary_store.h"
#include "tests/support/test_app.h"

#include "app/shell/history/review.h"
#include "db/club.h"

#include <QTest>

namespace croupier::bench {
namespace {

using namespace testing;

void fillWithGames(GameStore& store, Instant now, int count) {
    QList<Session> samples;
    for (const GameSpecimen* specimen : gameSpecimens())
        samples.append(specimen->sample(true));
    store.database().transaction([&] {
        for (int index = 0; index < count; ++index) {
            StoredGame game{samples[index % samples.size()]};
            game.session.header().title = QString("Soirée %1").arg(index);
            game.session.header().players[0].name = QString("Invité %1").arg(index % 300);
            now.wall -= 3'600'000;
            store.create(game, now);
        }
    });
    store.database().run("PRAGMA wal_checkpoint(TRUNCATE)");
}

void measureHistory() {
    TestApp app;
    fillWithGames(app.shell().store(), app.platform().now(), 10'000);
    const Store empty;
    const QList<Launch> launched =
        launches({{CROUPIER_PROGRAM, {"--data-dir", QFileInfo(app.databasePath()).path()}},
                  {CROUPIER_PROGRAM, {"--data-dir", empty.folder.path()}}});
    reportRatio("Launch to home with 10,000 games, against none", launched[0].milliseconds,
                launched[1].milliseconds, 1.2);

    season::Championship championship{.name = "Cup", .period = "2000-01-01/2100-01-01", .best = 10};
    club::save(app.shell().store().database(), championship);
    app.shell().refreshLists();
    app.settle();
    Samples contending;
    for (int round = 0; round < 9; ++round) {
        contending.push_back(
            app.workOf([&] { QMetaObject::invokeMethod(app.item("championship-0"), "tapped"); }));
        app.tap("back");
    }
    reportBound("Opening a championship of 10,000 games and 300 people", percentile(contending, 50), 50);

    Samples opening;
    for (int round = 0; round < 9; ++round) {
        opening.push_back(app.workOf([&] { QMetaObject::invokeMethod(app.item("history"), "tapped"); }));
        app.tap("back");
    }
    reportBound("Opening the history of 10,000 games", percentile(opening, 50), 50);
    app.tap("history");
    Samples ranking;
    for (int round = 0; round < 9; ++round) {
        ranking.push_back(app.workOf([&] { QMetaObject::invokeMethod(app.item("players"), "tapped"); }));
        app.tap("back");
    }
    reportBound("Opening their season's table, of 300 people", percentile(ranking, 50), 50);
    Samples searching;
    for (const char* text :
         {"s", "soiree 12", "soiree 9999", "banane", "nothing like this", "invite 7 chloe", ""})
        searching.push_back(app.workOf([&] { app.item("search")->setProperty("text", text); }));
    reportBound("Searching them, the slowest of seven queries", percentile(searching, 100), 50);
}

void measureTimeline() {
    TestApp app;
    app.shell().review(app.store(longGame(2'000)));
    app.settle();
    auto* review = app.item("review-page")->findChild<Review*>();
    Samples stepping;
    for (int step = 1'000; step < 1'100; ++step) {
        // Without a graphics card, the frame before is still being drawn on these same cores.
        QTest::qWait(40);
        stepping.push_back(app.workOf([&] { review->setStep(step); }));
    }
    reportBound("A step along a timeline of 2,000 entries, 95th percentile", percentile(stepping, 95),
                1000.0 / 60);
}

double restoring(int games) {
    Store full;
    fillWithGames(full.games, full.now, games);
    const QByteArray backup = backups::snapshot(full.database);
    Store empty;
    // The second time, every game is here already.
    return milliseconds([&] { empty.restore(backup); }) + milliseconds([&] { empty.restore(backup); });
}

void measureRestoring() {
    reportRatio("Restoring 5,000 games twice, against 500", restoring(5'000), restoring(500), 12);
}

const Group restoringGroup("restoring", measureRestoring);
const Group historyGroup("history", measureHistory);
const Group timelineGroup("timeline", measureTimeline);

} // namespace
} // namespace croupier::bench
