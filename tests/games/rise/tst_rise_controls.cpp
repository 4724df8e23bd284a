// The controls that a whole game passes by.
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class RiseControlsTest : public QObject {
    Q_OBJECT

    static QString scores(TestApp& app) { return reportedByPlayer(app.stored(), "score"); }
    static QString piles(TestApp& app) {
        QStringList cards;
        for (const char* family : {"spades", "hearts", "diamonds", "clubs"})
            cards.append(app.text(QString("cards-") + family));
        return cards.join(u' ');
    }

private slots:
    void powersMoveTheCardsAndShowOnTheSheet() {
        TestApp app;
        app.open(played("rise", 2, "", "powers=true"));
        app.tapAll({"seat-1", "count-4", "family-hearts", "base-spades", "base-clubs", "base-clubs"});
        QCOMPARE(piles(app), "1 4 0 2");
        app.tapAll({"power-2", "suit-clubs"});
        QCOMPARE(piles(app), "0 3 0 1");
        // Of 46, four are on the bases and three are discarded.
        QCOMPARE(app.text("cards-left"), "39 cards left");
        app.tapAll({"base-diamonds", "power-1", "king", "target-clubs"});
        QVERIFY(!app.live("target-clubs") && !app.shows("base-missed"));
        app.tap("target-diamonds");
        QCOMPARE(piles(app), "0 3 2 0");
        app.tapAll({"power-2", "suit-hearts", "base-missed"});
        QVERIFY(app.shows("lost-track"));
        app.tap("score-sheet");
        QCOMPARE(app.allText("sheet-round-1").simplified(), "Round 1 1 1 Tricks 1 0 Powers 0 1");
    }
    void theEndOfARoundCanBeLeftAtEachStep() {
        TestApp app;
        app.open(played("rise", 2, "trick 1 family=clubs cards=3; trick 1 family=hearts cards=2"));
        app.tapAll({"end-round", "points-1-less", "points-2-value"});
        app.keyIn("5");
        app.tapAll({"keypad-ok", "pile-spades-value"});
        QCOMPARE(scores(app), "[1,5]");
        app.keyIn("41");
        app.tap("keypad-ok");
        QCOMPARE(app.text("count-verdict"), "The count is right.");
        app.tap("reveal");
        QCOMPARE(app.allText("rank-spades").simplified(), "4 pts 41 cards");
        app.tap("scoring-back");
        QCOMPARE(app.text("count-verdict"), "The count is right.");
        // Play goes on from the followed piles, and the count is forgotten.
        app.tap("scoring-back");
        QCOMPARE(piles(app), "0 2 0 3");
        app.tap("end-round");
        QCOMPARE(app.text("count-verdict"), "The count is 41 cards short: 46 were dealt.");
    }
    void theMenuSaysHowToDealAndAdjustsPoints() {
        TestApp app;
        app.open(played("rise", 3, "", "deck=36"));
        app.tapAll({"menu", "menu-dealing"});
        QVERIFY(
            app.allText().simplified().contains("Deal 9 cards to each player. Set the last 2 cards aside."));
        app.tapAll({"close-sheet", "menu", "menu-adjust", "form-player-2", "form-points-value"});
        app.keyIn("4");
        app.tapAll({"keypad-ok", "form-points-less", "confirm-entry"});
        QCOMPARE(scores(app), "[0,0,3]");
    }
    void whoDealsAndWhoOpensStayInSight() {
        TestApp app({.size = {360, 640}});
        app.open(played("rise", 3, "trick 2"));
        QCOMPARE(app.text("duties-3") + app.text("duties-1"), "DealsOpens");
        app.tapAll({"menu", "menu-dealer", "pick-1"});
        QCOMPARE(app.text("duties-1") + app.text("duties-2"), "DealsOpens");
        app.tapAll({"menu", "menu-opener", "pick-3"});
        QVERIFY(app.text("duties-3") == "Opens" && !app.shows("duties-2"));
    }
    void aTieIsSettledEitherWay() {
        TestApp app({.size = {360, 640}});
        app.open(played("rise", 3, "trick 1; trick 3; end"));
        app.tap("extra-round");
        QVERIFY(app.shows("end-round"));
        app.tapAll({"undo", "name_winner"});
        QVERIFY(!app.shows("pick-2"));
        app.tap("pick-3");
        QCOMPARE(app.text("verdict"), "Chloé wins");
        QCOMPARE(scores(app), "[1,0,1]");
        QVERIFY(!app.shows("extra-round"));
    }
};

CROUPIER_SUITE(RiseControlsTest)
#include "tst_rise_controls.moc"
