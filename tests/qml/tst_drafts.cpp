// What has been begun at a table survives Back and a restart, and goes with its game.
#include "db/drafts.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class DraftsTest : public QObject {
    Q_OBJECT

    static void leaveAndRestart(TestApp& app) {
        for (int backs = 0; backs < 3 && !app.shows("resume-0"); ++backs)
            app.press(Qt::Key_Back);
        app.tap("resume-0");
        app.restart();
        app.tap("resume-0");
    }

private slots:
    void aHalfTypedWordSurvives_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QStringList>("taps");
        QTest::addColumn<QString>("field");
        const QString bid = "pilot word=chat; propose 1 stake=1";
        const QString showdown = bid + " word=loup; propose 2 stake=2 word=ours; close_proposals; call 1";
        QTest::newRow("pilot") << "" << QStringList{"pilot"} << "pilot";
        QTest::newRow("bid") << bid << QStringList{"bid-word"} << "bid-word";
        QTest::newRow("rule") << showdown << QStringList{"rule-1"} << "sheet-field";
        QTest::newRow("battle") << showdown + "; battle" << QStringList{"battle-word-field"}
                                << "battle-word-field";
        QTest::newRow("counter") << "pilot word=chat; banco 1" << QStringList{"seat-2"} << "counter-word";
        QTest::newRow("late word") << bid + "; propose 2 stake=2; close_proposals" << QStringList{"word-1"}
                                   << "form-word";
    }
    void aHalfTypedWordSurvives() {
        QFETCH(const QString, script);
        QFETCH(const QStringList, taps);
        QFETCH(const QString, field);
        TestApp app;
        app.open(played("regle", 3, script));
        app.tapAll(taps);
        app.type("toma");
        leaveAndRestart(app);
        app.tapAll(taps);
        QCOMPARE(app.text(field), "toma");
    }
    void aHalfTypedWordStaysWithItsBid() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=chat"));
        app.tap("seat-1");
        app.type("toma");
        app.tap("seat-2");
        leaveAndRestart(app);
        app.tap("bid-word");
        app.enter("te");
        app.enter("salade");
        QCOMPARE(app.text("word-1"), "tomate");
        QCOMPARE(app.text("word-2"), "salade");
    }
    void aRoundIsFinishedAfterARestartAndCountsOnce() {
        TestApp app;
        app.open(played("open", 2, ""));
        app.tapAll({"key-1", "key-2", "pad-next", "key-3"});
        leaveAndRestart(app);
        app.tapAll({"key-4", "pad-next"});
        leaveAndRestart(app);
        QCOMPARE(reportedByPlayer(app.stored(), "score"), "[12,34]");
        QCOMPARE(app.text("cell-new-1"), "");
    }
    void aCorrectionStaysWithItsRoundWhenAnEarlierOneGoes() {
        TestApp app;
        app.open(played("open", 2, "round points=[1,0]; round points=[20,0]; round points=[300,0]"));
        app.tapAll({"cell-2-1", "key-4", "key-0", "log", "line-1", "toggle-retract", "confirm-entry", "back",
                    "pad-next"});
        QCOMPARE(reportedByPlayer(app.stored(), "score"), "[340,0]");
    }
    void theyAreErasedWithTheirGame() {
        TestApp app;
        app.open(played("regle", 3, ""));
        app.type("secret");
        Database& database = app.shell().store().database();
        const qint64 key = app.table().openGame().key();
        QCOMPARE(drafts::of(database, key).size(), 1);
        app.tapAll({"menu", "menu-review", "menu", "menu-delete", "history", "menu", "menu-bin", "empty-bin",
                    "confirm"});
        app.finishJobs();
        QCOMPARE(drafts::of(database, key).size(), 0);
    }
};

CROUPIER_SUITE(DraftsTest)
#include "tst_drafts.moc"
