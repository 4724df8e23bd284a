#include "tests/benchmarks/launch.h"
#include "tests/support/game_specimen.h"
#include "tests/support/test_app.h"

#include <QQmlApplicationEngine>
#include <QTest>

namespace croupier::bench {
namespace {

using namespace testing;

// From the finger lifting until the frame that shows the result has been swapped.
double touchToFrame(QQuickWindow* window, QPoint point) {
    static QPointingDevice* finger = QTest::createTouchDevice();
    QTest::touchEvent(window, finger).press(0, point);
    QTest::qWait(60);
    QEventLoop untilSwapped;
    QObject::connect(window, &QQuickWindow::frameSwapped, &untilSwapped, &QEventLoop::quit,
                     Qt::QueuedConnection);
    const double taken = milliseconds([&] {
        QTest::touchEvent(window, finger).release(0, point);
        window->update();
        untilSwapped.exec();
    });
    QTest::qWait(30);
    return taken;
}

void measureTouch() {
    constexpr int touches = 200;
    Samples floor;
    {
        QQmlApplicationEngine engine;
        engine.loadData(
            "import QtQuick\nWindow { width: 1280; height: 800; visible: true\n"
            "Rectangle { id: r; property bool on; width: 200; height: 100; color: on ? 'red' : 'blue'\n"
            "TapHandler { onTapped: r.on = !r.on } } }");
        auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().first());
        QTest::qWait(300);
        while (floor.size() < touches)
            floor.push_back(touchToFrame(window, {50, 50}));
    }
    TestApp app;
    app.open(played("regle", 10, "pilot word=pilote", "chips=1000"));
    Samples table;
    while (table.size() < touches)
        table.push_back(touchToFrame(
            app.window(),
            sceneRect(app.item(QString("chips-%1").arg((table.size() % 10) + 1))).center().toPoint()));
    if (app.stored().size() != touches + 1)
        qFatal("A touch made no entry");
    reportBound("Touch to updated frame, 99th percentile; the goal is the floor plus one frame",
                percentile(table, 99), percentile(floor, 99) + (1000.0 / 60));
}

void measureManyGames() {
    TestApp app;
    const auto playGames = [&](int count) {
        for (int game = 0; game < count; ++game) {
            app.open(gameSpecimens()[game % gameSpecimens().size()]->sample(false));
            app.tapAll({"undo", "redo", "back"});
        }
        return residentMebibytes(QCoreApplication::applicationPid());
    };
    const double early = playGames(20);
    reportRatio("Memory after 100 more games, against after 20", playGames(100), early, 1.05, "MiB");
}

const Group touchGroup("touch", measureTouch);
const Group gamesGroup("games", measureManyGames);

} // namespace
} // namespace croupier::bench
