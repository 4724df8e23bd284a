// The controls that a whole game passes by. Everybody has 19 chips once the antes are in.
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

#include "app/games/regle/dictionary/lexicons.h"

using namespace croupier;
using namespace croupier::testing;

class RegleControlsTest : public QObject {
    Q_OBJECT

    static QString chips(TestApp& app) { return reportedByPlayer(app.stored(), "chips"); }
    static Session showdown() {
        Session session = played("regle", 3,
                                 "pilot word=banane; propose 1 stake=1 word=cabane;"
                                 "propose 2 stake=2 word=bougie; close_proposals; call 1");
        session.header().preferences = {{"words", "fr"}};
        return session;
    }

private slots:
    void wordsAreSavedByTheirButtons() {
        TestApp app;
        app.open(played("regle", 3, ""));
        app.tap("pilot");
        app.type("chat");
        app.tap("pilot-submit");
        QCOMPARE(reported(app.stored(), "series") + chips(app), "[chat][19,19,19]");
        app.tapAll({"seat-2", "bid-stake-more", "bid-stake-more", "bid-stake-less", "bid-word"});
        app.type("rat");
        app.tap("bid-word-submit");
        QCOMPARE(app.text("latest"), "Bo bids 2 chips on “rat”");
        app.tap("bid-stake-less");
        QCOMPARE(chips(app), "[19,18,19]");
        QVERIFY(!app.live("bid-stake-less"));
    }
    void theRoundClockPausesAndRestarts() {
        TestApp app;
        app.open(played("regle", 3, ""));
        app.enter("chat");
        app.pass(20'000);
        app.tap("clock-round");
        app.pass(20'000);
        QCOMPARE(app.text("time-round"), "2:40");
        app.tap("clock-restart");
        QCOMPARE(app.text("time-round"), "3:00");
    }
    void aRaiseGoesFromOneMoreToEverything() {
        TestApp app;
        app.open(played("regle", 3,
                        "pilot word=chat; adjust from=3 to=2 chips=4; propose 1 stake=1; propose 2 stake=2;"
                        "propose 3 stake=3; close_proposals"));
        app.tap("raise-1");
        QCOMPARE(app.text("confirm-raise"), "Raise to 4");
        QVERIFY(!app.live("raise-stake-less"));
        app.tap("raise-stake-value");
        app.keyIn("7");
        app.tapAll(
            {"keypad-ok", "raise-stake-more", "raise-stake-more", "raise-stake-less", "confirm-raise"});
        QCOMPARE(chips(app), "[11,21,12]");
        app.tapAll({"raise-2", "raise-all-in"});
        QCOMPARE(app.text("confirm-raise"), "Raise to 23");
        QVERIFY(!app.live("raise-stake-more"));
        app.tap("confirm-raise");
        QCOMPARE(chips(app), "[11,0,12]");
        QCOMPARE(app.text("call-3"), "All-in 15");
        QVERIFY(!app.live("raise-3"));
    }
    void aCounterBancoIsTypedInAnyOrderAndItsWordCorrected() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=chat; banco 1"));
        app.tapAll({"seat-2", "counter-rule"});
        app.type("an animal");
        app.tap("counter-word");
        app.type("rta");
        app.tap("confirm-counter");
        QCOMPARE(app.stored().entryJson(3), entry(R"(counter_banco 2 word=rta rule="an animal" at=0)"));
        app.tap("trial-word");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.enter("rat");
        app.tap("counter-valid");
        QCOMPARE(reported(app.stored(), "series") + chips(app), "[chat,rat][0,41,19]");
    }
    void everyCriterionSaysItsPart() {
        if (!regle::lexiconLanguages().contains("fr"))
            QSKIP("This build lacks a dictionary");
        TestApp app;
        app.open(showdown());
        app.tap("build-rule-1");
        const QList<std::pair<QString, QString>> steps{
            {"bound-max_length number-8", "words of at most 8 letters"},
            {"bound-min_length number-4", "words of 4 to 8 letters"},
            {"bound-length number-6", "words of 6 letters"},
            {"number-6 criterion-m", "masculine nouns"},
            {"criterion-adjective", "masculine adjectives"},
            {"criterion-verb", "verbs"},
            {"criterion-adverb", "adverbs"},
            {"criterion-noun criterion-palindrome", "nouns that are palindromes"},
            {"criterion-palindrome criterion-same_ends", "nouns that have the same first and last letter"},
            {"criterion-same_ends criterion-vowels number-3", "nouns that have 3 vowels"},
            {"number-3 criterion-contains letter-b letter-a letter-and letter-n letter-x",
             "nouns that contain BA and NX"},
            {"letter-erase", "nouns that contain BA and N"},
            {"criterion-accents letter-é", "nouns that contain BA and NÉ (accents count)"}};
        for (const auto& [taps, sentence] : steps) {
            app.tapAll(taps.split(u' '));
            QCOMPARE(app.text("built-rule"), sentence);
        }
        app.tap("save-built");
        QCOMPARE(app.stored().entryJson(6)["criteria"],
                 fields(R"(class=noun contains="ba né" accents=true)"));
    }
    void aLatecomerJoinsWithTheChipsThatTheCroupierChooses() {
        TestApp app;
        app.open(played("regle", 3, "pilot word=chat"));
        app.tapAll({"menu", "menu-join", "form-name"});
        app.type("Zoé");
        app.tapAll({"form-chips-less", "confirm-entry"});
        QCOMPARE(app.text("latest"), "Zoé joins the table with 19 chips");
        app.tap("seat-4");
        QCOMPARE(reportedByPlayer(app.stored(), "stake"), "[0,0,0,1]");
    }
    void aRejectionKeepsItsReasonAndTheLastRuleIsNotCalledNarrowest() {
        TestApp app;
        app.open(played("regle", 3,
                        "pilot word=chat; propose 1 stake=1; propose 2 stake=2; close_proposals; call 1"));
        app.tapAll({"reject-2", "pick-2"});
        QCOMPARE(app.stored().entryJson(6)["flaw"], "composite");
        app.tapAll({"award-1", "log"});
        QVERIFY(app.allText("line-6").contains("it is two rules in one"));
        QVERIFY(app.allText("line-7").contains("The only rule left holds"));
    }
    void playersKeepTheirSideOfTheTableUntilAShowdownTakesItAll() {
        TestApp app;
        app.open(
            played("regle", 6, "pilot word=chat; propose 5 stake=1; propose 1 stake=2; propose 3 stake=3"));
        const auto bearings = [&] {
            const auto centre = [&](int seat) {
                return sceneRect(app.item("seat-" + QString::number(seat))).center();
            };
            QString found;
            for (int seat = 1; seat < 6; ++seat) {
                const QPointF step = centre(seat + 1) - centre(seat);
                found +=
                    qAbs(step.x()) > qAbs(step.y()) ? (step.x() > 0 ? "→" : "←") : (step.y() > 0 ? "↓" : "↑");
            }
            return found;
        };
        const QString bidding = bearings();
        app.tap("close-proposals");
        QCOMPARE(bearings(), bidding);
        app.tap("call-5");
        QCOMPARE(bearings(), bidding);
        app.tap("call-1");
        for (const char* contender : {"seat-1", "seat-3", "seat-5"})
            QVERIFY(sceneRect(app.item(contender)).width() > 380 &&
                    sceneRect(app.item(contender)).height() > 380);
        app.tap("award-5");
        QVERIFY(app.allText("round-won").contains("15 chips"));
    }
};

CROUPIER_SUITE(RegleControlsTest)
#include "tst_regle_controls.moc"
