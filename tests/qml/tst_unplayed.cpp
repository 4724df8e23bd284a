// A table that ends before any play.
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"
#include "tests/support/test_app.h"

#include "db/season.h"

using namespace croupier;
using namespace croupier::testing;

class UnplayedTest : public QObject {
    Q_OBJECT

    // The season's games, Ana's games and wins, and the winners that the list names.
    static QList<qsizetype> counted(Database& database) {
        const players::Career career =
            players::careers(database, players::called(database, "Ana", {}), {}).value("rise");
        return {season::table(database, {}).games, career.games, career.wins,
                catalogue::find(database, {}, 1).first().winners.size()};
    }

private slots:
    void onlyPlayCounts_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("counts");
        for (const char* script :
             {"", "trick 1; undo;", "trick 1; retract entry=1;", "dealer 1; reseat 1 other=2;",
              "trick 1; trick 2; correct changes=[{'entry':1},{'entry':2}];",
              "trick 1; amend entry=1 with={'do':'dealer','player':1};"})
            QTest::addRow("[%s]", script) << script << false;
        for (const char* script : {"trick 1;", "trick 1; undo; redo;", "trick 1; retract entry=1; undo;",
                                   "trick 1; trick 2; correct changes=[{'entry':2}];"})
            QTest::addRow("[%s]", script) << script << true;
    }
    void onlyPlayCounts() {
        QFETCH(const QString, script);
        QFETCH(const bool, counts);
        Store store;
        const Session session = played("rise", 2, script + "end");
        store.import(session);
        const QList<qsizetype> expected(4, counts ? 1 : 0);
        QCOMPARE(counted(store.database), expected);
        QCOMPARE(reported(session, "winners"), counts ? "[1]" : "[1,2]");
    }
    void endingOffersToDiscardIt() {
        for (const Session& game : {played("regle", 2, "pilot word=a; undo"), played("rise", 2, ""),
                                    played("open", 2, ""), classOf(4)}) {
            TestApp app({.size = {360, 640}});
            app.open(game);
            app.tapAll({"menu", "menu-end", "alternative"});
            QVERIFY(app.shows("home") && !app.shows("resume-0"));
            QCOMPARE(catalogue::find(app.shell().store().database(), {.binned = true}, -1).size(), 1);
        }
    }
    void aGameThatWasPlayedIsOnlyEnded() {
        TestApp app;
        app.open(played("rise", 2, "trick 1"));
        app.tapAll({"menu", "menu-end"});
        QVERIFY(app.shows("confirm") && !app.shows("alternative"));
    }
    void oneThatIsKeptNamesNoWinnerAtHome() {
        TestApp app;
        app.open(played("rise", 2, ""));
        app.tapAll({"menu", "menu-end", "confirm", "go-home"});
        QVERIFY(app.allText("past-0").contains("Ended before any play"));
    }
};

CROUPIER_SUITE(UnplayedTest)
#include "tst_unplayed.moc"
