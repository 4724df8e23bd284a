#include "tests/support/budget.h"
#include "tests/support/suite.h"

using namespace croupier;
using namespace croupier::testing;

class RegleScreensTest : public QObject {
    Q_OBJECT

    static void bid(TestApp& app, int seat, const QString& word, int above = 0) {
        within(1, app, {"seat-" + QString::number(seat)});
        for (int tap = 0; tap < above; ++tap)
            app.tap("bid-stake-more");
        app.enter(word);
    }
    static void setUpTable(TestApp& app, int players) {
        app.tap("new-regle");
        app.tap("name");
        for (const QString& name : people(players))
            app.enter(name);
        app.tap("start");
    }

private slots:
    void aSmallTabletShowsEveryBetWithoutScrolling() {
        for (const int players : {5, 10}) {
            TestApp app({.size = {1024, 700}, .language = "fr"});
            const QString last = QString::number(players);
            app.open(played("regle", players,
                            "pilot word=château; propose 1 stake=4 word=chapeau; propose " + last +
                                " stake=6 word=gâteau; close_proposals"));
            for (const QString& seat : {QString("seat-1"), "seat-" + last})
                QVERIFY2(sceneRect(app.item("contest")).contains(sceneRect(app.item(seat))),
                         qPrintable(last));
        }
    }
    void aLongNameLeavesThePromptWhole() {
        TestApp app({.size = {1024, 700}, .language = "fr"});
        QByteArray record = writeRecord(played(
            "regle", 3,
            "pilot word=château; propose 1 stake=4 word=chapeau; propose 2 stake=5 word=gâteau; close_proposals; call 1"));
        app.open(*readRecord(record.replace("\"Bo\"", "\"Marie-Charlotte de La Rochefoucauld-Montmorency\""),
                             findRules));
        QVERIFY2(app.text("title").contains("Montmorency énonce"), qPrintable(app.text("title")));
        QVERIFY(!app.item("title")->property("truncated").toBool());
    }
    void tenPlayAGameWithABattle_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("landscape") << QSize(1280, 800);
        QTest::newRow("portrait") << QSize(800, 1280);
    }
    void tenPlayAGameWithABattle() {
        QFETCH(const QSize, size);
        TestApp app({.size = size, .language = "fr", .animations = true});
        setUpTable(app, 10);
        app.enter("banane");
        bid(app, 2, "bougie");
        bid(app, 10, "cabane", 1);
        bid(app, 7, "ananas");
        within(1, app, {"close-proposals"});
        within(1, app, {"fold-2"});
        within(2, app, {"raise-10", "confirm-raise"});
        within(1, app, {"call-7"});
        QCOMPARE(app.text("pot-chips"), "21");
        app.tap("rule-7");
        app.enter("fruit ou bien légume");
        app.tap("close-sheet");
        QVERIFY(app.allText("advice-7").contains("composite"));
        QVERIFY(app.text("rivals-7").endsWith("bougie, cabane"));
        app.tap("battle");
        QVERIFY(app.allText("seat-10").contains("cabane"));
        app.pass(60'000);
        QCOMPARE(app.text("time-battle"), "10");
        app.tap("clock-battle");
        app.pass(4'000);
        QCOMPARE(app.text("time-battle"), "6");
        within(1, app, {"battle-word"});
        QCOMPARE(app.text("time-battle"), "10");
        within(1, app, {"battle-timeout"});
        QCOMPARE(app.text("chips-7"), "35");
        QVERIFY(app.allText("round-won").contains("Gaspard gagne la bataille"));
        QTRY_VERIFY_WITH_TIMEOUT(app.allText("reminder").contains("fruit ou bien légume"), 20'000);

        bid(app, 1, "tomate");
        bid(app, 3, "salade");
        app.tapAll({"close-proposals", "call-1"});
        within(1, app, {"award-3"});
        within(2, app, {"banco", "pick-7"});
        within(1, app, {"banco-stands"});
        QCOMPARE(app.text("verdict"), "Gaspard l’emporte");
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[17,18,21,19,19,19,35,19,19,14]");
        QCOMPARE(reported(app.stored(), "series"), "[banane,ananas,salade]");
    }

    void fourPlayAGameWithACounterBancoOnAPhone() {
        TestApp app({.size = {360, 640}, .animations = true});
        setUpTable(app, 4);
        app.enter("oak");
        bid(app, 1, "elm");
        within(1, app, {"close-proposals"});
        within(2, app, {"banco", "pick-4"});
        app.tap("seat-2");
        app.enter("oak");
        app.enter("a tree");
        QCOMPARE(app.text("toast"), "“oak” is already in the series.");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.type("ash");
        app.tap("confirm-counter");
        QVERIFY(app.allText("seat-2").contains("a tree"));
        within(1, app, {"counter-valid"});
        QVERIFY(app.text("status-4").contains("Out"));
        QVERIFY(!app.live("seat-4"));
        within(2, app, {"banco", "pick-1"});
        app.tap("seat-3");
        app.type("run");
        app.tapAll({"confirm-counter", "counter-invalid"});
        QVERIFY(!app.live("seat-3"));
        within(1, app, {"banco-stands"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[42,38,0,0]");
        QCOMPARE(app.text("verdict"), "Ana wins");
    }

    void aBidAndItsWordAreOneLineAndOneUndo() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=chat"));
        bid(app, 2, "chien", 2);
        QCOMPARE(app.text("latest"), "Bo bids 3 chips on “chien”");
        app.tap("log");
        QCOMPARE(app.item("log-list")->property("count").toInt(), 2);
        QVERIFY(!app.allText().contains("corrected"));
        app.tap("back");
        within(1, app, {"undo"});
        QCOMPARE(app.text("chips-2"), "19");
        QCOMPARE(app.text("bid-word"), "");
        within(1, app, {"redo"});
        QCOMPARE(app.text("word-2"), "chien");
        QCOMPARE(app.text("chips-2"), "16");
    }
    void aShoutOverAHalfTypedWordLosesNothing() {
        TestApp app({.size = {360, 640}});
        app.open(played("regle", 4, "pilot word=chat"));
        app.tap("seat-1");
        app.showKeyboard(true);
        app.type("chi");
        within(1, app, {"seat-2"});
        within(1, app, {"seat-3"});
        app.resize({640, 360});
        app.showKeyboard(true);
        QVERIFY(app.allText("bid-word").contains("Finish Ana’s word. Bo is next"));
        app.enter("en");
        app.enter("rat");
        app.enter("plat");
        app.showKeyboard(false);
        QCOMPARE(app.text("status-1"), "Outbid · chien");
        QCOMPARE(app.text("status-2"), "Outbid · rat");
        QCOMPARE(app.text("status-3"), "Leading · plat");
    }
    void theStakeStaysWithTheLatestBidderAfterTheirWord() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=chat; propose 1 stake=1"));
        bid(app, 2, "rat");
        app.tap("bid-stake-more");
        QCOMPARE(app.text("latest"), "Bo bids 3 chips on “rat”");
        app.tapAll({"close-proposals", "fold-1"});
        QCOMPARE(app.text("news"), "Bo takes 7 chips with “rat”");
    }
    void closingKeepsTheWordBeingTyped() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=chat; propose 1 stake=1"));
        app.tap("word-1");
        app.type("chat");
        app.tap("close-proposals");
        QCOMPARE(app.text("toast"), "“chat” is already in the series.");
        app.type("on");
        app.tap("close-proposals");
        QCOMPARE(reported(app.stored(), "series"), "[chat,chaton]");
        QVERIFY(!app.shows("toast"));
    }
    void aWordCanFollowOnceItsRoundIsWon() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=chat; propose 1 stake=1; close_proposals"));
        app.tap("series-1");
        app.enter("rat");
        QCOMPARE(reported(app.stored(), "series"), "[chat,rat]");
    }
    void theKeypadSetsAStakeWithinItsRange() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=chat; propose 1 stake=4 word=rat"));
        app.tapAll({"seat-2", "bid-stake-value"});
        app.keyIn("120");
        QVERIFY(!app.live("keypad-ok"));
        QCOMPARE(app.text("keypad-problem"), "From 5 to 19");
        app.tapAll({"key-erase", "keypad-ok"});
        app.enter("plat");
        QCOMPARE(app.text("latest"), "Bo bids 12 chips on “plat”");
    }
    void theRarerEntriesAreWithinReach() {
        TestApp app;
        app.open(played("regle", 4, "pilot word=chat; propose 1 stake=2 word=rat"));
        app.tapAll(
            {"strike", "pick-1", "menu", "menu-adjust", "form-from-0", "form-to-1", "form-chips-more"});
        QVERIFY(app.allText().contains("Bo · 19 chips → 21 chips"));
        app.tapAll({"confirm-entry", "menu", "menu-leave", "pick-4", "seat-3", "menu", "menu-void"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[17,21,19,19]");
        app.tapAll({"seat-1", "seat-2", "seat-3", "close-proposals", "call-2", "call-1", "battle",
                    "battler-1", "confirm-battle"});
        QCOMPARE(app.text("latest"), "Battle between Bo and Chloé");
        app.tap("battle-word-field");
        app.type("Chat");
        QVERIFY(app.allText("battle-advice").contains("already in the series"));
        app.tapAll({"trial-reject", "pick-7", "reject-1", "pick-1", "award-3"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[14,18,29,19]");
    }
    void chipsSlideUnlessAnimationsAreOff() {
        TestApp app({.animations = true});
        app.open(played("regle", 3, "pilot word=chat"));
        const auto slides = [&](const QString& tile) {
            int made = 0;
            QQuickItem* stage = app.item("slides");
            const auto counting = connect(stage, &QQuickItem::childrenChanged, this, [&] { ++made; });
            app.tap(tile);
            QTRY_VERIFY(!app.shows("slide"));
            disconnect(counting);
            QCOMPARE(made > 0, app.shell().settings()->animations());
        };
        slides("seat-1");
        app.shell().settings()->choose("animations", "false");
        slides("seat-2");
    }
};

CROUPIER_SUITE(RegleScreensTest)
#include "tst_regle_screens.moc"
