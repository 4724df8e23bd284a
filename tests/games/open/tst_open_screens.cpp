#include "tests/games/open/taps.h"
#include "tests/support/suite.h"

using namespace croupier;
using namespace croupier::testing;

class OpenScreensTest : public QObject {
    Q_OBJECT

private slots:
    void twoTeamsShareASetSum_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("tablet") << QSize(1280, 800);
        QTest::newRow("phone") << QSize(360, 640);
    }
    void twoTeamsShareASetSum() {
        QFETCH(const QSize, size);
        TestApp app({.size = size, .language = "fr", .animations = true});
        app.open(played("open", 4, "", "teams=[[1,3],[2,4]] round_sum=162 target=1000"));
        const QRectF row = sceneRect(app.item("total-2"));
        app.tapAll(keys("90"));
        QCOMPARE(app.text("cell-new-2"), "72");
        within(2, app, keys("  "));
        QCOMPARE(app.text("remark-2"), "Bo donne");
        // A belote of 20 makes the round 182, which takes a confirmation.
        app.tapAll(keys("40 122+20 ") << "confirm");
        QCOMPARE(scores(app), "[130,214,130,214]");
        QCOMPARE(app.text("cell-new-1"), "");
        QCOMPARE(app.text("place-2"), "Nº\u00a01");
        QCOMPARE(sceneRect(app.item("total-2")), row);
        QCOMPARE(app.shows("race"), size.width() > 360);
        for (int round = 0; round < 5; ++round)
            app.tapAll(keys("162  "));
        QCOMPARE(app.text("total-1"), "940");
        app.tapAll(keys("60  "));
        QCOMPARE(scores(app), "[1000,316,1000,316]");
        QCOMPARE(app.text("verdict"), "Ana et Chloé l’emportent ensemble");
    }
    void aBonusCostsTheOtherSideNothing() {
        TestApp app;
        app.open(played("open", 2, "", "round_sum=162"));
        app.tapAll(keys("252  ") << "confirm");
        QCOMPARE(scores(app), "[252,0]");
        // The 62 that are left, and a belote.
        app.tapAll(keys("100 +20 ") << "confirm");
        QCOMPARE(scores(app), "[352,82]");
    }
    void aRoundOfFourTakesItsDigitsAndFourTaps() {
        TestApp app({.size = {360, 640}});
        app.open(played("open", 4, ""));
        within(6 + 4, app, keys("12 −3 40  "));
        QCOMPARE(scores(app), "[12,-3,40,0]");
    }
    void anyCellIsCorrectedWithoutLosingTheRoundInHand() {
        TestApp app;
        app.open(played("open", 3, "round points=[1,2,3]; round points=[10,20,30]"));
        app.tapAll(keys("7") << "cell-1-2" << keys("50 "));
        QCOMPARE(scores(app), "[11,70,33]");
        QCOMPARE(app.stored().entryJson(3).value("do"), "amend");
        QCOMPARE(app.text("cell-new-1"), "7");
        // One that changes nothing leaves no trace.
        app.tapAll({"cell-2-3", "pad-next"});
        QCOMPARE(app.stored().size(), 3);
        QVERIFY(!app.shows("leave-round"));
        app.tap("undo");
        QCOMPARE(app.text("cell-1-2"), "2");
    }
    void aSlipThatEndedTheGameIsCorrectedFromItsResult() {
        TestApp app;
        app.open(played("open", 2, "round points=[200,5]", "target=100"));
        app.tapAll(QStringList{"cell-1-1"} << keys("20 "));
        QCOMPARE(scores(app), "[20,5]");
        QVERIFY(!app.shows("verdict"));
    }
    void aRoundThatIsNotKeptStaysToBeChanged() {
        TestApp app;
        app.open(played("open", 2, "", "round_sum=162"));
        app.tapAll(keys("90 92 "));
        QVERIFY(app.allText().contains("This round should add up to 162, and is 20 over."));
        app.tapAll({"close-sheet", "key-erase", "key-erase"});
        within(1, app, keys(" "));
        QCOMPARE(scores(app), "[90,72]");
    }
    void threePlayABankGame() {
        TestApp app({.size = {800, 1280}});
        setUp(app, 3, "4");
        app.tap("start");
        within(2 + 3, app, QStringList{"holder-bank"} << keys("200") << "holder-1");
        within(3, app, {"holder-2", "amount-200", "holder-pot"});
        app.tapAll({"holder-pot", "key-3", "key-00", "holder-3"});
        QCOMPARE(app.text("toast"), "The pot holds only 200.");
        app.tapAll({"amount-200", "holder-3"});
        app.tapAll(QStringList{"holder-2"} << keys("1000+400") << "holder-1");
        QCOMPARE(scores(app), "[3100,-100,1700]");
        QCOMPARE(app.text("balance-pot"), "0\u00a0€");
        app.tap("statements");
        QVERIFY(app.allText("report").contains("Bank → Ana"));
        app.tapAll({"back", "holder-2", "statements"});
        QCOMPARE(app.allText("report").simplified(),
                 "No. What Amount Balance At the start +1,500 1,500 2 Bo → Pot: 200 € −200 1,300 "
                 "4 Bo → Ana: 1,400 € −1,400 −100");
        app.tapAll({"back", "menu", "menu-bankruptcy", "pick-2", "pick-1"});
        QCOMPARE(scores(app), "[3000,0,1700]");
        // Chloé has less cash, and more houses.
        app.tapAll(QStringList{"menu", "menu-end", "holder-1"} << keys("200 4×400 ") << "end-game");
        QCOMPARE(scores(app), "[3200,0,3300]");
        QCOMPARE(app.text("verdict"), "Chloé wins");
    }
    void theAmountAndEveryKeyStayInSightUnderTheClocks() {
        TestApp app({.size = {640, 360}});
        app.open(played("open", 4, "", "start=1500 turn_seconds=30"));
        app.tapAll({"holder-1", "key-6", "key-0", "key-1"});
        QCOMPARE(app.text("amount"), "601");
        QVERIFY(sceneRect(app.item("amount")).top() >= sceneRect(app.item("step-turn")).bottom());
        QVERIFY(sceneRect(app.item("key-0")).bottom() <= sceneRect(app.item("undo")).top());
    }
    void aLatecomerNeedsANameOfTheirOwn() {
        TestApp app;
        app.open(played("open", 2, "round points=[9,1]", "start=10"));
        app.tapAll({"menu", "menu-join", "form-name"});
        app.enter("ANA");
        QCOMPARE(app.text("entry-problem"), "There is already a “ANA” at this table.");
        QCOMPARE(scores(app), "[19,11]");
    }
    void aCellTakesAProductOrDecimalsFromAKeyboardToo() {
        TestApp app;
        app.open(played("open", 2, ""));
        app.enter("3*4");
        app.enter("12.5");
        QCOMPARE(scores(app), "[12,12.5]");
        app.tapAll(keys("1.234 "));
        QCOMPARE(app.text("toast"), "Type a number or a sum, with two decimals at most.");
    }
    void oneScoreIsSharedAmongTheOthers() {
        TestApp app({.size = {360, 640}});
        app.open(played("open", 4, "", "round_sum=0"));
        within(2 + 3, app,
               QStringList{"cell-new-2"} << keys("90") << "share-rest"
                                         << "pad-next");
        QCOMPARE(scores(app), "[-30,90,-30,-30]");
    }
    void dartsCountDownAndShowNeitherDealerNorBank() {
        TestApp app;
        setUp(app, 2, "9");
        app.tapAll(QStringList{"start"} << keys("60 3×15 180 26 "));
        QCOMPARE(scores(app), "[61,230]");
        QVERIFY(!app.allText().contains("deals") && !app.shows("other-side"));
        app.tapAll(keys("61 100 "));
        QCOMPARE(app.text("verdict"), "Ana wins");
    }
    void aTieIsPlayedOffAndTheTargetMoved() {
        TestApp app;
        app.open(played("open", 3, "round points=[205,205,190]", "target=200"));
        app.tapAll(QStringList{"extra-round"} << keys("12 30 5 "));
        QCOMPARE(app.text("verdict"), "Bo wins");
        app.tapAll(QStringList{"set-target", "confirm-entry"} << keys("40 0 0 "));
        QCOMPARE(app.text("verdict"), "Ana wins");
    }
    void aTapPassesTheTurnOverThoseWhoLeft() {
        TestApp app;
        app.open(played("open", 3, "leave 2", "turn_seconds=30"));
        app.tap("step-turn");
        app.pass(12'000);
        QVERIFY(app.allText().contains("0:18"));
        app.tap("step-turn");
        QCOMPARE(app.text("step-turn"), "Chloé");
        QVERIFY(app.allText().contains("0:30"));
    }
    void levelsMoveOnByThemselvesAndOutliveARestart() {
        TestApp app;
        app.open(played("open", 2, "", "level_seconds=60 levels=['1/2','2/4','5/10','10/20']"));
        app.tap("step-level");
        app.pass(130'000);
        QCOMPARE(app.text("step-level"), "5/10");
        QVERIFY(app.allText().contains("0:50"));
        app.restart();
        app.tap("resume-0");
        QCOMPARE(app.text("step-level"), "5/10");
        app.tapAll({"step-level", "pick-4"});
        app.pass(600'000);
        QCOMPARE(app.text("step-level"), "10/20");
    }
    void aTemplateIsSavedAndShared() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("ours.json");
        {
            TestApp app;
            setUp(app, 4, "1");
            app.tapAll({"form-target-more", "templates", "menu-save-template"});
            app.enter(" du jeudi");
            app.tapAll({"templates", "menu-export-template"});
            app.pickFiles({file});
            app.restart();
            app.tap("new-open");
            QCOMPARE(app.text("template-10"), "Belote du jeudi");
        }
        TestApp app;
        setUp(app, 6, "0");
        app.tapAll({"templates", "menu-import-template"});
        app.pickFiles({file});
        app.tapAll({"member-5", "start"});
        QCOMPARE(firstDifference(fields("name=Belote scoring=belote target=1050 teams=[[1,3],[2,4,5,6]]"),
                                 app.stored().header().opening.setup["options"]),
                 "");
    }
    void aFileThatIsNoTemplateSaysWhy() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("bad.json");
        writeFile(file, R"({"format": "croupier-template", "version": 1, "options": {"wins": "middle"}})");
        TestApp app;
        app.tapAll({"new-open", "templates", "menu-import-template"});
        app.pickFiles({file});
        QVERIFY2(app.allText().contains("options.wins"), qPrintable(app.allText()));
        QVERIFY(!app.shows("template-10"));
        writeFile(file, R"({"format": "croupier-template", "version": 1, "options": {"wins": "lowest"}})");
        app.tapAll({"templates", "menu-import-template"});
        app.pickFiles({file});
        QVERIFY(app.shows("template-10") && !app.allText().contains("options.wins"));
    }
};

CROUPIER_SUITE(OpenScreensTest)
#include "tst_open_screens.moc"
