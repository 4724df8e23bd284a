// The round that opens each game's rules.
#include "tests/support/game_specimen.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class WorkedRoundsTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepPointsAtARealControl_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QSize>("size");
        for (const GameSpecimen* specimen : gameSpecimens())
            for (const QSize size : screenSizes())
                QTest::addRow("%s %dx%d", qPrintable(specimen->game), size.width(), size.height())
                    << specimen->game << size;
    }
    void eachStepPointsAtARealControl() {
        QFETCH(const QString, game);
        QFETCH(const QSize, size);
        TestApp app({.size = size});
        app.tapAll({"new-" + game, "rules"});
        const QList<Example::Step> steps = findModule(game)->screens.example().steps;
        QVERIFY(steps.size() > 3);
        for (const Example::Step& step : steps) {
            QCOMPARE(app.text("example-text"), step.text);
            QVERIFY2(app.shows(step.picture.isEmpty() ? "example-ring" : "picture-" + step.picture),
                     qPrintable(step.text));
            QVERIFY(!step.picture.isEmpty() ||
                    sceneRect(app.item("example-ring")).contains(sceneRect(app.item(step.control)).center()));
            app.tap("example-next");
        }
        QCOMPARE(app.text("example-text"), steps.first().text);
        app.tapAll({"example-next", "example-back"});
        QCOMPARE(app.text("example-text"), steps.first().text);
        app.restart();
        QVERIFY(!app.shows("game-0"));
    }
    // Its pictures and its words give these figures.
    void riseEndsAsItsStepsSay() {
        const Example example = findModule("rise")->screens.example();
        Session session = newSession("rise", example.players);
        for (const Example::Step& step : example.steps)
            for (const Move& move : step.moves)
                QVERIFY(!session.append(session.rules().write(move)));
        QCOMPARE(reportedByPlayer(session, "score"), "[7,6]");
    }
    void itLeavesTheGameInPlayAlone() {
        TestApp app;
        app.open(played("rise", 2, "trick 2 family=clubs cards=2"));
        app.tapAll({"rules", "example-next", "example-next", "back", "base-clubs"});
        QCOMPARE(app.stored().size(), 2);
        QCOMPARE(reportedByPlayer(app.stored(), "score"), "[0,1]");
    }
};

CROUPIER_SUITE(WorkedRoundsTest)
#include "tst_worked_rounds.moc"
