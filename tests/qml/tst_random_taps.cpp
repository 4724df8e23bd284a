// From every scene, a seeded finger taps whatever is live. Nothing may crash, warn, or leave no way on.
#include "tests/support/game_specimen.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class RandomTapsTest : public QObject {
    Q_OBJECT

    static QList<QQuickItem*> liveControls(const TestApp& app) {
        const QRectF screen(0, 0, app.window()->width(), app.window()->height());
        QList<QQuickItem*> found;
        forEachVisible(app.front(), [&](QQuickItem* item) {
            const bool control = item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextInput");
            // A link would leave the app, and the file sheet would touch the user's own files.
            const bool leaves =
                item->objectName().contains(QRegularExpression("^(open-link|choose-file|file-.*)$"));
            if (control && item->isEnabled() && !leaves && screen.contains(sceneRect(item).center()))
                found.append(item);
        });
        return found;
    }

    static void wander(TestApp& app, QRandomGenerator& random, int taps, QStringList& path) {
        for (int tap = 0; tap < taps; ++tap) {
            const QList<QQuickItem*> controls = liveControls(app);
            if (controls.isEmpty())
                throw std::runtime_error("Nothing can be tapped");
            const QQuickItem* control = controls.at(random.bounded(static_cast<int>(controls.size())));
            path.append(control->objectName());
            app.tapAt(sceneRect(control).center().toPoint());
            if (const QQuickItem* focused = app.window()->activeFocusItem();
                focused && focused->inherits("QQuickTextInput") && focused->objectName() != "file-name" &&
                random.bounded(3) == 0) {
                path.append("(typing)");
                app.enter(QString("mot%1").arg(random.bounded(9)));
            }
            if (random.bounded(20) == 0)
                app.pass(200'000);
            app.finishJobs();
        }
    }

private slots:
    void nothingBreaks_data() {
        QTest::addColumn<int>("scene");
        const QList<Scene> scenes = allScenes();
        for (int index = 0; index < scenes.size(); ++index)
            QTest::newRow(qPrintable(scenes[index].name)) << index;
    }
    void nothingBreaks() {
        QFETCH(const int, scene);
        // For a longer search than the usual run's.
        const int taps = std::max(12, qEnvironmentVariableIntValue("CROUPIER_TAPS"));
        const int seed = scene + taps;
        QRandomGenerator random(seed);
        TestApp app({.size = screenSizes().at(seed % screenSizes().size()), .language = "fr"});
        QStringList path;
        try {
            allScenes()[scene].reach(app);
            app.showKeyboard(false);
            wander(app, random, taps, path);
        } catch (const std::exception& error) {
            QFAIL(qPrintable(QString(error.what()) + ", after: " + path.join(u' ').right(400)));
        }
    }
};

CROUPIER_SUITE(RandomTapsTest)
#include "tst_random_taps.moc"
