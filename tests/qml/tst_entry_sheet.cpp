// Corrections that reach other entries, by touch and on a phone.
#include "tests/games/cities/games.h"
#include "tests/support/layout_audit.h"
#include "tests/support/suite.h"

using namespace croupier;
using namespace croupier::testing;

class EntrySheetTest : public QObject {
    Q_OBJECT

    static constexpr QSize phone{360, 640};

    static void audit(TestApp& app) {
        const QSize own = app.window()->size();
        for (const QSize size : {QSize(640, 360), QSize(1280, 800), own}) {
            app.resize(size);
            QCOMPARE(layoutFaults(app).join(u'\n'), "");
        }
        if (const QString folder = qEnvironmentVariable("CROUPIER_SCREENSHOTS"); !folder.isEmpty()) {
            static int count = 0;
            app.window()->grabWindow().save(QString("%1/entry-sheet-%2.png").arg(folder).arg(++count));
        }
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("percent");
        QTest::newRow("en") << "en" << 100;
        QTest::newRow("fr") << "fr" << 130;
    }
    void swappedBidsMoveThePotWithTheWord() {
        TestApp app(device());
        app.open(played(
            "regle", 3,
            "pilot word=rose; propose 1 stake=1 word=tulipe; propose 3 stake=2 word=lys; propose 2 stake=3 word=iris;"
            "close_proposals; call 1; fold 3; award 1"));
        app.tapAll({"log", "line-2", "form-player-1"});
        audit(app);
        app.tap("answer-0-1");
        audit(app);
        app.tap("confirm-together");
        // Three antes, Chloé's 2 and two stakes of 3.
        QCOMPARE(reportedByPlayer(app.stored(), "chips") + reported(app.stored(), "series"),
                 "[16,27,17][rose,tulipe]");
    }
    void aFalseBeggarRollsTheMissedTurnAndOneUndoTakesItAllBack() {
        TestApp app(device());
        Session session = onOurBoard(2, {});
        play(session, "opening_roll 1 die=6; opening_roll 2 die=1; roll 1 die=5; roll 2 die=4; roll 1 die=1;"
                      "roll 2 die=2; roll 1 die=2; roll 1 die=1; roll 2 die=3");
        app.open(session);
        app.tapAll({"log", "line-6", "form-die-less"});
        QVERIFY(app.text("question-0").contains(app.inLanguage("doit encore lancer", "is owed a roll")));
        QVERIFY(!app.live("confirm-entry"));
        audit(app);
        app.tap("answer-0-3");
        audit(app);
        app.tap("confirm-together");
        const auto standing = [&] {
            return reportedByPlayer(app.stored(), "debt") + reportedByPlayer(app.stored(), "square");
        };
        QCOMPARE(standing(), "[0,0][10,13]");
        QVERIFY(app.text("line-10").startsWith("8, "));
        app.tapAll({"back", "undo"});
        QCOMPARE(standing(), "[0,50][10,7]");
        app.tap("redo");
        QCOMPARE(standing(), "[0,0][10,13]");
    }
    // The answers are six faces and a sentence.
    void aDoubledRollGivesTheLaterDiceBack() {
        TestApp app(device());
        Session session = onOurBoard(2, {});
        play(session, "opening_roll 1 die=6; opening_roll 2 die=1; roll 1 die=1; roll 2 die=1; roll 1 die=2");
        app.open(session);
        app.tapAll({"log", "line-4", "toggle-retract"});
        audit(app);
        app.tapAll({"answer-0-6", "confirm-together"});
        // Start is square 1.
        QCOMPARE(reportedByPlayer(app.stored(), "square"), "[2,3]");
    }
    void aMissedEntryIsPutInAtItsPlace() {
        TestApp app(device());
        app.open(playedCities(2, "salary 1; tax 1"));
        app.tapAll({"log", "line-2", "insert-before"});
        audit(app);
        app.tapAll({"kind-8", "form-player-0"});
        audit(app);
        app.tap("confirm-entry");
        // She had moved to Egoland, where 500 Ems are taxed at 10%.
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[950,100]");
        QVERIFY(app.allText("line-3").contains(app.inLanguage("ajouté après coup", "added later")));
        QVERIFY(sceneRect(app.item("line-2")).y() < sceneRect(app.item("line-3")).y());
        app.tapAll({"line-2", "change-kind", "kind-0", "confirm-entry"});
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[1500,100]");
    }
    void anEarlierEndIsAnnounced() {
        TestApp app(device());
        app.open(played("open", 2, "round points=[99,10]; round points=[0,50]; round points=[0,50]",
                        "target=100"));
        app.tapAll({"log", "line-1", "form-points.0-more"});
        QVERIFY(app.text("entry-note").contains(app.inLanguage("Les 2 actions", "The 2 entries")));
        audit(app);
        app.tap("confirm-together");
        QCOMPARE(reportedByPlayer(app.stored(), "score") + reported(app.stored(), "winners"), "[100,10][1]");
    }
    void aCellThatReachesTheTargetSoonerOpensTheSheet() {
        TestApp app(device());
        app.open(played("open", 2, "round points=[5,5]; round points=[2,2]", "target=50"));
        app.resize({1280, 800});
        app.tapAll({"cell-1-1", "key-5", "key-0", "pad-next"});
        QVERIFY(app.text("entry-outcome").startsWith("Ana · 7"));
        audit(app);
        app.tap("confirm-together");
        QCOMPARE(reportedByPlayer(app.stored(), "score") + reported(app.stored(), "winners"), "[50,5][1]");
        QVERIFY(app.shows("verdict"));
    }
    void aBattleBetweenTheSamePeopleStays() {
        TestApp app(device());
        app.open(
            played("regle", 3,
                   "pilot word=rose; propose 1 stake=1 word=tulipe; propose 2 stake=2 word=iris;"
                   "propose 3 stake=3 word=lys; close_proposals; raise 1 stake=5; fold 2; call 3; battle;"
                   "battle_word word=pin; battle_word word=if; battle_timeout"));
        app.table().editor()->correct(2);
        app.tap("form-player-1");
        // Each time, that the entry is as it was logged.
        for (const QString& said :
             {app.inLanguage("Ana relance", "Ana raises"), app.inLanguage("Bo se couche", "Bo folds")}) {
            QQuickItem* answer = nullptr;
            forEachVisible(app.front(), [&](QQuickItem* item) {
                if (!answer && item->objectName().startsWith("answer-") &&
                    item->property("text").toString().startsWith(said))
                    answer = item;
            });
            QVERIFY2(answer, qPrintable(app.allText()));
            app.tap(answer);
        }
        app.tap("confirm-together");
        QCOMPARE(app.stored().standingMoves().size(), 12);
        // Ana wins three antes, her own 5, Chloé's 5, and Bo's stake, which is now 1.
        QCOMPARE(reportedByPlayer(app.stored(), "chips") + reported(app.stored(), "series"),
                 "[28,18,14][rose,iris]");
    }
    void noAdjustmentIsOfferedThatWouldLeaveAFalseDebt() {
        TestApp app(device());
        app.open(playedCities(2, "pay from=2 to=bank amount=150; adjust from=2 to=1 amount=100"));
        app.tapAll({"log", "line-1"});
        app.table().editor()->form()->set("amount", 50);
        app.settle();
        QVERIFY(app.live("open-obstacle") && app.shows("adjust-instead") && !app.live("adjust-instead"));
    }
    void anEntryThatArrivesMeanwhileIsNotOverwritten() {
        TestApp app(device());
        app.open(playedCities(2, "salary 1; tax 1"));
        app.tapAll({"log", "line-2", "insert-before", "kind-8", "form-player-0"});
        QVERIFY(!app.table().enterForPhone(entry("salary 2"), "en"));
        app.tap("confirm-entry");
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[950,200]");
    }

private:
    static Device device() {
        QFETCH_GLOBAL(QString, language);
        QFETCH_GLOBAL(int, percent);
        return {.size = phone, .language = language, .textPercent = percent};
    }
};

CROUPIER_SUITE(EntrySheetTest)
#include "tst_entry_sheet.moc"
