// What every game gets from the table's frame, tried on Jeu de la Règle.
#include "tests/games/cities/games.h"
#include "tests/support/budget.h"
#include "tests/support/suite.h"

#include <QAccessible>

using namespace croupier;
using namespace croupier::testing;

class TableTest : public QObject {
    Q_OBJECT

    static Session twoBids() {
        return played("regle", 3,
                      "pilot word=chat; propose 1 stake=2 word=chien; propose 2 stake=3 word=rat");
    }

private slots:
    void undoAndRedoSurviveARestart() {
        TestApp app;
        app.open(twoBids());
        app.tapAll({"undo", "undo"});
        app.restart();
        app.takeGestures();
        app.tap("resume-0");
        QCOMPARE(app.takeGestures(), 1);
        app.tapAll({"redo", "redo"});
        QCOMPARE(app.text("latest"), "Bo bids 3 chips on “rat”");
        QCOMPARE(app.item("undo")->property("caption").toString(), "Proposal");
        app.tapAll({"undo", "undo", "undo"});
        QVERIFY(!app.live("undo"));
        QVERIFY(app.shows("pilot"));
    }
    void aDoubleTapMakesOneEntry() {
        TestApp app;
        app.open(twoBids());
        app.doubleTap("undo");
        QCOMPARE(app.stored().size(), 4);
        app.doubleTap("bid-stake-more");
        QCOMPARE(app.text("latest"), "Ana bids 4 chips on “chien”");
    }
    void aSecondTouchNeverLandsOnWhatTheFirstBroughtUp() {
        TestApp app;
        app.open(twoBids());
        app.doubleTap("banco");
        QVERIFY(app.shows("pick-1"));
        app.doubleTap("pick-3");
        app.doubleTap("banco-stands");
        QCOMPARE(app.stored().size(), 5);
        QVERIFY(app.shows("result"));
    }
    void aFailedCommitShowsNothingAndCanBeTriedAgain() {
        TestApp app;
        app.open(played("regle", 2, ""));
        Database other(app.databasePath());
        other.run("BEGIN IMMEDIATE");
        app.enter("chat");
        QVERIFY(app.text("toast").startsWith("Not saved. Another program"));
        QCOMPARE(app.text("pilot"), "chat");
        QCOMPARE(app.text("chips-1"), "20");
        other.run("ROLLBACK");
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("chips-1"), "19");
        QCOMPARE(app.stored().size(), 1);
    }
    void anotherWindowsEntryIsBroughtInNotOverwritten() {
        TestApp app;
        app.open(twoBids());
        Database other(app.databasePath());
        GameStore store(other, findRules);
        StoredGame game = *store.load(app.table().gameId());
        play(game.session, "propose 3 stake=9 word=loup");
        store.append(game, 3, app.platform().now());
        app.tap("seat-1");
        QVERIFY(app.text("toast").contains("Another window"));
        QCOMPARE(app.text("latest"), "Chloé bids 9 chips on “loup”");
        within(1, app, {"seat-1"});
    }
    void aCorrectionShowsWhatWouldChangeFirst() {
        TestApp app;
        app.open(twoBids());
        app.tapAll({"log", "line-2"});
        QVERIFY(!app.live("confirm-entry"));
        app.tap("form-player-2");
        QVERIFY(app.allText().contains("Ana · 17 chips, 2 staked → 19 chips"));
        QCOMPARE(app.stored().size(), 3);
        app.tap("confirm-entry");
        QVERIFY(app.allText("line-2").contains("corrected · was: Ana bids 2 chips on “chien”"));
        app.tapAll({"line-2", "toggle-retract"});
        QVERIFY(app.allText().contains("Pot · 8 chips → 6 chips"));
        app.tap("confirm-entry");
        QVERIFY(app.allText("line-2").contains("taken back"));
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[19,16,19]");
    }
    void aRefusedCorrectionNamesTheObstacleAndOffersAnAdjustment() {
        TestApp app;
        Session session = twoBids();
        play(session, "close_proposals; fold 1");
        app.open(session);
        app.tapAll({"log", "line-2", "form-stake-more"});
        QCOMPARE(
            app.text("entry-problem"),
            "Entry 3 (Bo bids 3 chips on “rat”) would no longer be allowed. Bo must stake at least 4 chips.");
        app.tapAll({"adjust-instead", "form-from-0", "form-to-1", "confirm-entry"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[16,25,19]");
    }
    void aRefusedCorrectionLeadsToItsObstacle() {
        TestApp app;
        app.open(twoBids());
        app.tapAll({"log", "line-2", "form-stake-more"});
        QVERIFY(!app.live("adjust-instead"));
        app.tapAll({"open-obstacle", "form-stake-more", "confirm-entry", "line-2", "form-stake-more",
                    "confirm-entry"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[16,15,19]");
    }
    void aBidGivenToTheWrongPlayerMovesWithItsFold() {
        TestApp app;
        Session session = twoBids();
        play(session, "close_proposals; fold 1");
        app.open(session);
        app.tapAll({"log", "line-2", "form-player-2"});
        QVERIFY2(app.allText().contains("Entry 5 · Ana folds") && app.allText().contains("→ Chloé folds"),
                 qPrintable(app.allText()));
        within(1, app, {"confirm-together"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[19,24,17]");
        app.tapAll({"back", "undo"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[17,24,19]");
    }
    void theLogSkipsNoNumber() {
        TestApp app;
        app.open(played(
            "regle", 3,
            "pilot word=a; propose 1 stake=1; amend entry=2 with propose 1 stake=1 word=b; propose 2 stake=2; undo;"
            "propose 3 stake=2"));
        app.tap("log");
        QVERIFY(app.text("line-4").startsWith("–, Bo bids") &&
                app.text("line-6").startsWith("3, Chloé bids"));
        app.tap("line-6");
        QVERIFY(app.allText().contains("Entry 3 · "));
    }
    void twoWindowsEachRenameAPlayer() {
        TestApp app;
        app.open(twoBids());
        Database database(app.databasePath());
        GameStore store(database, findRules);
        OpenGame other(*store.load(app.table().gameId()), store, app.platform());
        QVERIFY(!other.rename(Seat{1}, "Anaïs") && !other.describe("Finale", {}));
        app.tapAll({"menu", "menu-rename", "pick-2"});
        app.enter("b");
        QCOMPARE(playerNames(app.stored()), (QStringList{"Anaïs", "Bob", "Chloé"}));
        QCOMPARE(app.table().names(), playerNames(app.stored()));
        QVERIFY(!other.describe("Finale", "Chez Bob"));
        QCOMPARE(playerNames(app.stored()).at(1) + app.stored().header().title, "BobFinale");
    }
    void theAdjustmentIsFilledInWhenOneTransferPutsItRight() {
        TestApp app;
        // Bo takes a pot of nine, and then stakes more than he would have had without it.
        app.open(played("regle", 3,
                        "pilot word=a; propose 1 stake=2 word=b; propose 2 stake=3 word=c; close_proposals;"
                        "call 1; award 2; propose 2 stake=20 word=d; void_round"));
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[16,25,19]");
        app.tapAll({"log", "line-6", "form-player-0", "adjust-instead", "confirm-entry"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[25,16,19]");
        QVERIFY(app.allText("line-9").contains("to put entry 6 right"));
    }
    void theClockKeepsTrueTimeAndRingsOnce() {
        TestApp app;
        app.open(twoBids());
        QVERIFY(app.platform().awake);
        app.pass(50'000);
        app.restart();
        app.platform().time = {app.platform().time.wall + 60'000, 5'000, "second boot"};
        app.tap("resume-0");
        QCOMPARE(app.text("time-round"), "1:10");
        app.tapAll({"clock-extend", "clock-toggle"});
        app.pass(900'000);
        QCOMPARE(app.text("time-round"), "1:40");
        app.tap("clock-toggle");
        app.pass(85'000);
        app.pass(15'000);
        QVERIFY(app.shows("flash"));
        app.pass(5'000);
        app.restart();
        app.tap("resume-0");
        QCOMPARE(app.platform().sounds, (QList<Alert>{Alert::Warning, Alert::TimeUp}));
        QCOMPARE(app.stored().size(), 3);
        within(1, app, {"seat-3"});
        app.tap("back");
        QVERIFY(!app.platform().awake);
    }
    void theClockMovesByItself() {
        TestApp app;
        app.open(twoBids());
        app.platform().pass(2'000);
        QTRY_COMPARE(app.text("time-round"), "2:58");
    }
    void stoppingForTodayPausesAndKeepsAReminderUntilThen() {
        TestApp app({.size = {360, 640}});
        app.open(twoBids());
        app.pass(10'000);
        app.tapAll({"menu", "menu-stop"});
        app.enter("<i>Thursday</i>");
        QVERIFY(app.allText("resume-0").contains("<i>Thursday</i>"));
        app.pass(7 * 86'400'000LL);
        app.tap("resume-0");
        QCOMPARE(app.text("stopped-note"), "<i>Thursday</i>");
        QCOMPARE(app.text("time-round"), "2:50");
        app.tap("seat-3");
        app.pass(1'000);
        QCOMPARE(app.text("time-round"), "2:49");
        QCOMPARE(app.stored().entryJson(4)["at"].toInt(), 10'000);
        app.tap("back");
        QVERIFY(!app.allText("resume-0").contains("Thursday") &&
                !writeRecord(app.stored()).contains("Thursday"));
    }
    void aNameCanBeCorrectedOutsideUndo() {
        TestApp app;
        app.open(twoBids());
        app.tapAll({"menu", "menu-rename", "pick-2"});
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.enter("ana");
        QCOMPARE(app.text("toast"), "There is already a “ana” at this table.");
        app.enter("ïs");
        QCOMPARE(app.text("latest"), "anaïs bids 3 chips on “rat”");
        app.tap("undo");
        QCOMPARE(playerNames(app.stored())[1], "anaïs");
    }
    void switchingLanguageRewordsTheOpenGame() {
        TestApp app;
        app.open(twoBids());
        app.tapAll({"menu", "menu-settings", "language-fr"});
        QCOMPARE(app.text("title"), "Réglages");
        app.tap("back");
        QCOMPARE(app.text("latest"), "Bo mise 3 jetons sur «\u00a0rat\u00a0»");
        QCOMPARE(app.text("close-proposals"), "Clore les propositions");
        app.restart();
        QCOMPARE(app.text("settings"), "Réglages");
    }
    void theRulesOpenAtTheCurrentPhase() {
        TestApp app({.size = {360, 640}});
        app.open(played("regle", 2, "pilot word=chat; banco 1"));
        app.tap("rules");
        const qreal top = sceneRect(app.item("section-banco")).top();
        QVERIFY(top >= 48 && top < 100);
    }
    void theKeyboardRunsTheTable() {
        TestApp app;
        app.open(twoBids());
        for (int tab = 0; tab < 40 && app.window()->activeFocusItem() != app.item("seat-3"); ++tab)
            app.press(Qt::Key_Tab);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("latest"), "Chloé bids 4 chips");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.text("latest"), "Ana bids 2 chips on “chien”");
    }
    void backClosesASheetThenGoesHome_data() {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("Escape") << Qt::Key_Escape;
        QTest::newRow("Back") << Qt::Key_Back;
    }
    void backClosesASheetThenGoesHome() {
        QFETCH(const Qt::Key, key);
        TestApp app;
        app.open(twoBids());
        app.tapAll({"series-0", "close-sheet", "log", "line-2", "form-stake-value"});
        for (const char* expected : {"confirm-entry", "log-page", "table", "home"}) {
            app.press(key);
            QVERIFY2(app.shows(expected) && !app.shows("keypad-ok"), expected);
        }
        QVERIFY(app.shows("resume-0"));
    }
    void aScreenReaderCanPressATile() {
        TestApp app;
        app.open(twoBids());
        QAccessibleInterface* tile = QAccessible::queryAccessibleInterface(app.item("seat-3"));
        QCOMPARE(tile->text(QAccessible::Name), "Chloé, 19 chips, Bid 4?");
        tile->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(app.stored().size(), 4);
    }
    void endingAsksFirstAndCanBeUndone() {
        TestApp app;
        app.open(twoBids());
        app.tapAll({"menu", "menu-end", "cancel"});
        QCOMPARE(app.stored().size(), 3);
        app.tapAll({"menu", "menu-end", "confirm"});
        QCOMPARE(app.text("verdict"), "Ana, Bo and Chloé share the win");
        QVERIFY(!app.platform().awake);
        app.tap("undo");
        QCOMPARE(app.text("pot-chips"), "8");
    }
    void twoTapsSwapTwoPlayersInEveryGame() {
        for (const Session& session : {played("regle", 3, ""), played("rise", 3, ""), classOf(3)}) {
            TestApp app({.size = {360, 640}});
            app.open(session);
            app.tapAll({"menu", "menu-reseat", "place-1", "place-3", "reseat-done"});
            QCOMPARE(reported(app.stored(), "seating"), "[3,2,1]");
            QCOMPARE(app.text("latest"), "Ana and Chloé swap places");
        }
    }
    void aButtonThatCannotActSaysWhyAndTheMessageCoversNothing() {
        TestApp app({.size = {360, 640}});
        app.open(played("regle", 3, "pilot word=chat"));
        QVERIFY(!app.live("close-proposals"));
        app.tap("close-proposals");
        QVERIFY(!app.text("toast").isEmpty());
        QVERIFY(sceneRect(app.item("undo")).bottom() <= sceneRect(app.item("toast")).top());
        QCOMPARE(app.stored().size(), 1);
    }
};

CROUPIER_SUITE(TableTest)
#include "tst_table.moc"
