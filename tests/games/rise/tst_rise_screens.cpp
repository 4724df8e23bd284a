#include "tests/support/budget.h"
#include "tests/support/suite.h"

using namespace croupier;
using namespace croupier::testing;

class RiseScreensTest : public QObject {
    Q_OBJECT

    static void trick(TestApp& app, int seat, const QString& family, int cards) {
        within(3, app, {QString("seat-%1").arg(seat), "family-" + family, QString("count-%1").arg(cards)});
    }
    static QStringList revealing(const QStringList& contracts) {
        QStringList taps{"reveal"};
        for (const QString& family : contracts)
            taps.append(QString("contract-%1-%2").arg(taps.size()).arg(family));
        return taps << "score-round";
    }

private slots:
    void threePlayFiveRounds_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("tablet") << QSize(1280, 800);
        QTest::newRow("phone") << QSize(360, 640);
    }
    // 27 cards. Each round ends on spades 12, hearts 4, diamonds 0 and clubs 2, with 9 discards.
    void threePlayFiveRounds() {
        QFETCH(const QSize, size);
        TestApp app({.size = size, .language = "fr", .animations = true});
        app.tapAll({"new-rise", "name"});
        for (const QString& name : people(3))
            app.enter(name);
        app.tapAll({"form-deck-1", "form-powers-1"});
        QVERIFY(app.text("setup-notes").contains("9 cartes"));
        app.tap("start");
        for (int round = 0; round < 5; ++round) {
            trick(app, 1, "spades", 8);
            trick(app, 2, "diamonds", 7);
            within(4, app, {"power-3", "king", "target-diamonds", "target-spades"});
            within(4, app, {"power-2", "suit-spades", "target-spades"});
            within(4, app, {"power-3", "suit-diamonds"});
            within(4, app, {"power-1", "suit-hearts", "target-hearts"});
            within(1, app, {"base-hearts"});
            QCOMPARE(app.text("cards-spades"), "12");
            QCOMPARE(app.text("worth-clubs"), "1 pt");
            trick(app, 1, "clubs", 2);
            within(3 + 3, app, QStringList{"end-round"} + revealing({"diamonds", "spades", "hearts"}));
        }
        // A round gives Ana 2 + 1 + 1, Bo 1 + 4, and Chloé 3 + 3.
        QCOMPARE(reportedByPlayer(app.stored(), "score"), "[20,25,30]");
        QCOMPARE(app.text("verdict"), "Chloé l’emporte");
        QCOMPARE(app.allText("sheet-round-5").simplified(),
                 "Manche 5 4 5 6 Plis 2 1 0 Pouvoirs 1 0 3 Contrat 1 4 3");
    }
    void aTableThatKeepsOnlyTheScoreCountsAtTheEnd() {
        TestApp app;
        app.open(played("rise", 2, "trick 1 family=clubs cards=3", "deck=36"));
        app.tapAll({"menu", "form-keeping-1", "close-sheet"});
        within(1, app, {"seat-2"});
        app.tapAll({"end-round", "points-2-more", "count-piles"});
        QVERIFY(!app.shows("contract-1-spades"));
        for (const char* cards : {"10", "8", "7", "3"}) {
            app.keyIn(cards);
            app.tap("keypad-ok");
        }
        QCOMPARE(app.text("count-verdict"), "The count is 2 cards short: 30 were dealt.");
        app.tapAll({"pile-clubs-more", "pile-clubs-more"});
        QCOMPARE(app.text("count-verdict"), "The count is right.");
        app.tapAll(revealing({"hearts", "hearts"}));
        QCOMPARE(reportedByPlayer(app.stored(), "score"), "[4,5]");
        app.tapAll({"undo", "end-round"});
        QCOMPARE(app.text("count-verdict"), "The count is right.");
        app.tapAll({"back", "back", "new-rise", "start"});
        QVERIFY(!app.shows("base-spades"));
    }
    void aCountThatIsOffCanBeAccepted() {
        TestApp app;
        app.open(played("rise", 2, "trick 1 family=clubs cards=3"));
        app.tapAll({"end-round", "reveal", "contract-1-clubs"});
        QCOMPARE(app.text("sum-1"), "1 + 4 = 5");
        QVERIFY(!app.live("score-round"));
        app.resize({800, 1280});
        app.tapAll({"contract-2-spades", "score-round"});
        QVERIFY(app.text("latest").startsWith("Round 1 scored anyway, 43 cards short"));
    }
    void contractsAreAskedForInTheOrderOfTheTable() {
        TestApp app;
        app.open(played("rise", 3, "reseat 1 other=3; trick 1 family=clubs cards=3"));
        app.tapAll({"end-round", "reveal"});
        QVERIFY(sceneRect(app.item("sum-3")).top() < sceneRect(app.item("sum-1")).top());
        app.tapAll({"contract-3-clubs", "contract-2-spades", "contract-1-hearts", "score-round"});
        // Clubs pay 4, and the three empty piles 2 each.
        QCOMPARE(reportedByPlayer(app.stored(), "score"), "[3,2,4]");
    }
    void undoingAnExtraRoundLeavesItsCount() {
        TestApp app;
        app.open(played("rise", 2, "score_round contracts=['clubs','clubs'] force=true", "rounds=1"));
        app.tapAll({"extra-round", "end-round", "undo", "extra-round"});
        QVERIFY(app.shows("end-round"));
    }
    void aRecountIsHeldAgainstTheDiscardsThatWereFollowed() {
        TestApp app;
        app.open(played("rise", 2,
                        QString("trick 1 family=clubs cards=8;").repeated(3) + "power 1 suit=diamonds",
                        "deck=36 powers=true"));
        app.tapAll({"end-round", "pile-spades-more"});
        QCOMPARE(app.text("count-verdict"), "The count is 2 cards short: 30 were dealt.");
        app.tap("pile-spades-less");
        QCOMPARE(app.text("count-verdict"), "This count needs 6 cards discarded, and 3 were noted.");
    }
    // 30 cards. The third trick went to Hearts, and was tapped as Clubs.
    void aCorrectionOutdatesACountOfThePilesThatItChanges() {
        TestApp app;
        app.open(played(
            "rise", 2,
            "trick 1 family=clubs cards=8; trick 2 family=spades cards=7; trick 1 family=clubs cards=8;"
            "trick 2 family=hearts cards=7",
            "deck=36"));
        app.tapAll({"end-round", "pile-hearts-more", "pile-clubs-less", "reveal"});
        app.tapAll({"log", "line-3", "form-family-1", "confirm-entry", "back"});
        QVERIFY(app.text("pile-hearts-value").endsWith(", 15"));
        app.tapAll(revealing({"hearts", "clubs"}));
        // Two tricks each. Hearts lead with 15 cards, for 4; Clubs have 8, for 3.
        QCOMPARE(reportedByPlayer(app.stored(), "score"), "[6,5]");
    }
    void countsAndContractsSurviveBackAndARestart() {
        TestApp app;
        app.open(played("rise", 2, "trick 1", "deck=36"));
        app.tapAll({"end-round", "count-piles"});
        for (const char* cards : {"10", "8", "7", "5"}) {
            app.keyIn(cards);
            app.tap("keypad-ok");
        }
        app.tapAll({"reveal", "contract-1-hearts"});
        app.restart();
        app.tap("resume-0");
        QCOMPARE(app.text("sum-1"), "1 + 3 = 4");
        app.press(Qt::Key_Back);
        QCOMPARE(app.text("count-verdict"), "The count is right.");
        app.tap("back");
        QVERIFY(app.shows("seat-1"));
        app.tapAll({"back", "resume-0", "end-round", "reveal", "contract-2-spades", "score-round"});
        QCOMPARE(reportedByPlayer(app.stored(), "score"), "[4,4]");
    }
    void aMissedTrickSaysThatThePilesAreLost() {
        TestApp app;
        app.open(played("rise", 2, ""));
        app.tapAll({"seat-1", "point-only"});
        QVERIFY(app.shows("lost-track"));
        within(1, app, {"seat-1"});
        app.tapAll({"undo", "undo"});
        QCOMPARE(app.text("cards-left"), "46 cards left");
    }
    void aCountIsRightOnlyWithThePowersThatWereNoted() {
        const auto verdictOn27 = [](const QString& script) {
            TestApp app;
            app.open(played("rise", 2, script, "deck=36 powers=true"));
            app.tapAll({"end-round", "count-piles"});
            for (const char* cards : {"10", "8", "6", "3"}) {
                app.keyIn(cards);
                app.tap("keypad-ok");
            }
            return app.text("count-verdict") + " " + app.text("reveal");
        };
        const QString unexplained =
            "The count is 3 cards short, and no power that discards was noted. Accept this count";
        QCOMPARE(verdictOn27("trick 1"), unexplained);
        QCOMPARE(verdictOn27("power 1 suit=clubs; score_round contracts=['clubs','clubs'] force=true;"
                             "trick 1; power 1 suit=hearts"),
                 unexplained);
        QCOMPARE(verdictOn27("trick 1; power 2 suit=diamonds"),
                 "The count is right, with 3 cards discarded. Rank and reveal");
    }
};

CROUPIER_SUITE(RiseScreensTest)
#include "tst_rise_screens.moc"
