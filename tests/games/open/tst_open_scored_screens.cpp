// Each scoring from its shipped template, through TestApp, on a tablet and on a phone.
#include "tests/games/open/taps.h"
#include "tests/support/suite.h"

using namespace croupier;
using namespace croupier::testing;

class OpenScoredScreensTest : public QObject {
    Q_OBJECT

    static Device device() {
        QFETCH_GLOBAL(const QSize, size);
        return {.size = size};
    }
    static void start(TestApp& app, int players, const QString& shipped) {
        setUp(app, players, shipped);
        app.tap("start");
    }
    // A phone shows the sheet or the deal.
    static void showTheSheet(TestApp& app) {
        if (!app.shows("sheet"))
            app.tap("other-side");
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("tablet") << QSize(1280, 800);
        QTest::newRow("phone") << QSize(360, 640);
    }
    void aDealOfTarotTakesFiveTapsAndItsDigits() {
        TestApp app(device());
        start(app, 5, "2");
        within(5 + 2, app, QStringList{"taker-1", "contract-1", "partner-3", "bouts-2"} << keys("49 "));
        QCOMPARE(scores(app), "[132,-66,66,-66,-66]");
        app.tapAll(QStringList{"taker-2", "contract-0", "bouts-1", "whose-count"} << keys("45½ "));
        QCOMPARE(app.text("toast"), "Tap the partner, or the taker if they play alone.");
        app.tapAll({"partner-2", "petit-0", "handfuls-0"});
        app.restart();
        app.tap("resume-0");
        QCOMPARE(app.text("deal-sum"), "down by 6 · Bo −164\n−(25 + 6) × 1 + 10 − 20 = −41");
        app.tap("pad-next");
        QCOMPARE(scores(app), "[173,-230,107,-25,-25]");
        // The first was a garde sans.
        showTheSheet(app);
        app.tapAll({"cell-1-2", "contract-2", "pad-next"});
        QCOMPARE(scores(app), "[305,-296,173,-91,-91]");
        app.tapAll({"menu", "menu-charts", "tab-contracts"});
        QVERIFY2(
            app.allText("report").simplified().contains("Ana 1 1 (100%) Garde sans: 1 Bo 1 0 (0%) Petite: 1"),
            qPrintable(app.allText("report")));
    }
    void theLogsFormCorrectsAContract() {
        TestApp app(device());
        app.open(played("open", 4, "tarot taker=1 contract=petite bouts=2 points=49", "scoring=tarot"));
        app.tapAll(
            {"log", "line-1", "form-contract-1", "form-petit-0", "form-handfuls.0-0", "confirm-entry"});
        QCOMPARE(scores(app), "[318,-106,-106,-106]");
    }
    void atSixTheDealerSitsOut() {
        TestApp app(device());
        app.open(played("open", 6, "dealer 4", "scoring=tarot"));
        app.tapAll(QStringList{"taker-1", "contract-0", "partner-2", "bouts-3"} << keys("36 "));
        QCOMPARE(scores(app), "[50,25,-25,0,-25,-25]");
        // The next dealer plays, and the sixth sits out in their place. A second out leaves no partner.
        app.tapAll(QStringList{"taker-1", "contract-0", "partner-2", "bouts-3", "out-6", "out-3"}
                   << keys("36 "));
        QCOMPARE(app.text("toast"), "The taker has a partner only with five in play.");
        app.tapAll({"out-3", "pad-next"});
        QCOMPARE(scores(app), "[100,50,-50,-25,-50,-25]");
    }
    void aTurnOfDartsThatGoesTooFarIsQueried() {
        TestApp app(device());
        app.open(played("open", 2, "", "start=121 target=0 wins=lowest counts_down=true"));
        app.tapAll(keys("140 60 "));
        QVERIFY(app.allText().contains("Ana would go down to −19."));
        QCOMPARE(scores(app), "[121,121]");
    }
    void aDealOfBeloteTakesThreeTapsAndItsDigits() {
        TestApp app(device());
        start(app, 4, "1");
        within(3 + 2, app, QStringList{"taker-1", "belote-3"} << keys("96 "));
        QCOMPARE(scores(app), "[116,66,116,66]");
        app.tapAll(QStringList{"taker-2"} << keys("252 "));
        QVERIFY(app.text("toast").contains("For a capot"));
        app.tapAll({"capot-0", "announced-1-50", "pad-next"});
        QCOMPARE(scores(app), "[166,318,166,318]");
        app.tapAll({"log", "line-1", "form-announcements.1-more", "confirm-entry"});
        QCOMPARE(scores(app), "[166,328,166,328]");
    }
    void theNextGameOfAnOldBeloteGetsItsScoring() {
        TestApp app(device());
        app.open(played("open", 4, "round points=[500,2] force=true",
                        "name=Belote teams=[[1,2],[3,4]] round_sum=162 target=500"));
        app.tapAll({"play-again", "start"});
        QCOMPARE(firstDifference(fields("scoring=belote teams=[[1,2],[3,4]] target=500"),
                                 app.stored().header().opening.setup["options"]),
                 "");
    }
    void skyjoAsksWhoClosedAndWhatALatecomerStartsWith() {
        TestApp app(device());
        start(app, 2, "3");
        QVERIFY(!app.allText().contains("deals"));
        app.tapAll(keys("20 14 ") << "pick-1");
        QCOMPARE(scores(app), "[40,14]");
        QCOMPARE(app.text("cell-new-1"), "");
        app.tapAll(QStringList{"cell-1-2"} << keys("21 "));
        QCOMPARE(scores(app), "[20,21]");
        app.tapAll({"menu", "menu-join"});
        QCOMPARE(app.text("form-starting_score-value"), "Starts with, 21");
        app.enter("Zoé");
        QCOMPARE(scores(app), "[20,21,21]");
    }
    void fiveDiceTakeTwoTapsACell() {
        TestApp app(device());
        start(app, 2, "7");
        within(2, app, {"cell-4-2", "value-3"});
        app.tapAll(QStringList{"cell-14-1"} << keys("31 "));
        QCOMPARE(app.text("toast"), "“Chance” takes a whole number from 0 to 30.");
        app.tapAll(QStringList{"key-erase", "key-erase"} << keys("23 ") << "cell-10-1"
                                                         << "value-1");
        QCOMPARE(scores(app), "[48,12]");
        app.tapAll({"cell-4-2", "value-4", "cell-10-1", "empty-cell"});
        QCOMPARE(scores(app), "[23,16]");
    }
    void aSheetIsMadeByTouchAndShared() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("ours.json");
        {
            TestApp app(device());
            setUp(app, 2, "8");
            app.tapAll({"edit-sheet", "remove-rows", "add-row", "add-row"});
            app.type("Sheep");
            app.tapAll({"form-kind-2", "form-worth-more", "add-row"});
            app.type("Flock");
            app.tapAll({"form-kind-5", "form-last_row-1", "rows-done", "row-1", "remove-row"});
            QCOMPARE(app.item("row-2")->property("caption"),
                     "2 once the rows from “Sheep” to “Sheep” reach 10");
            app.tapAll({"rows-done", "templates", "menu-export-template"});
            app.pickFiles({file});
        }
        TestApp app(device());
        setUp(app, 2, "0");
        app.tapAll({"templates", "menu-import-template"});
        app.pickFiles({file});
        app.tapAll(QStringList{"start", "cell-1-1"} << keys("3 4 "));
        QCOMPARE(scores(app), "[9,14]");
        QCOMPARE(app.text("verdict"), "Bo wins");
    }
    void aCashGameQueriesItsStacksAndSaysWhoPays() {
        TestApp app(device());
        start(app, 3, "6");
        within(2, app, {"holder-1", "buy-in"});
        app.tapAll(QStringList{"holder-1"} << keys("50 ") << "end-game");
        QVERIFY(
            app.allText().simplified().contains("Bo and Chloé. What is left on the table should be 30 €."));
        app.tap("close-sheet");
        for (const QString& stack : QStringList{"1 32.5 ", "2 47.5 ", "3 10 "})
            app.tapAll(QStringList{"holder-" + stack.left(1)} << keys(stack.mid(2)));
        app.tap("end-game");
        QVERIFY(app.allText().simplified().contains("The stacks add up to 10 € more than was bought."));
        app.tapAll(QStringList{"close-sheet", "holder-3"} << keys("0 ") << "end-game");
        QCOMPARE(app.text("verdict"), "Bo wins");
        QCOMPARE(app.allText("settlement").simplified(),
                 "Who pays To whom Amount Chloé Bo 20 € Ana Bo 7.50 €");
    }
    void aTournamentHasItsOwnBlindsAndPlaces() {
        TestApp app(device());
        setUp(app, 3, "5");
        app.tapAll({"levels", "remove-level-1", "minutes-2-less", "levels-done", "start", "step-level"});
        app.pass((15 + 13) * 60'000LL);
        QCOMPARE(app.text("step-level"), "75 / 150");
        app.pass(61'000);
        QCOMPARE(app.text("step-level"), "100 / 200");
        app.tapAll({"holder-1", "knock-out", "holder-1", "buy-in", "holder-2", "knock-out", "holder-3",
                    "knock-out"});
        QCOMPARE(app.text("verdict"), "Ana wins");
        QVERIFY(app.allText().contains("prize of 28"));
        QCOMPARE(app.allText("settlement").simplified(), "Who pays To whom Amount Bo Ana 8 Bo Chloé 2");
    }
};

CROUPIER_SUITE(OpenScoredScreensTest)
#include "tst_open_scored_screens.moc"
