// A game's date, and a game that is entered afterwards as its result. The fake day is 21 September 2026.
#include "app/table/season/choices.h"
#include "db/club.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class OpenPastTest : public QObject {
    Q_OBJECT

    static QList<GameSummary> gamesOf(TestApp& app) {
        return catalogue::find(app.shell().store().database(), {}, -1);
    }
    static void redate(Store& store, const QString& id, QDate day) {
        store.games.edit(store.games.load(id)->key, {}, store.now,
                         [&](Header& header) { header.started = day.startOfDay().toUTC(); });
    }
    static QList<QDate> daysIn(Store& store) {
        QList<QDate> days;
        for (const GameSummary& game : catalogue::find(store.database, {}, -1))
            days.append(game.started.toLocalTime().date());
        return days;
    }

private slots:
    void aGameIsGivenAnotherDay() {
        TestApp app({.size = {360, 640}});
        app.open(played("rise", 2, "trick 1"));
        const QTime time = app.stored().header().started.toLocalTime().time();
        app.tapAll({"menu", "menu-describe"});
        QVERIFY(!app.live("day-after"));
        app.tapAll({"day", "months-12", "months-1", "day-2025-08-01", "day-before", "save-description"});
        QCOMPARE(app.stored().header().started, QDateTime({2025, 7, 31}, time));
        QCOMPARE(gamesOf(app).first().started, QDateTime({2025, 7, 31}, time));
    }
    void theDateThatWasSetLastWinsOnEveryDevice() {
        Session session = played("rise", 2, "trick 1");
        session.header().started = QDate(2026, 9, 1).startOfDay().toUTC();
        Store one;
        Store other;
        const QString id = one.import(session);
        other.import(session);
        redate(one, id, {2026, 1, 5});
        one.import(session);
        QCOMPARE(daysIn(one), (QList{QDate(2026, 1, 5)}));
        other.now.wall += 1000;
        redate(other, id, {2025, 6, 7});
        const QByteArray older = backups::snapshot(one.database);
        QCOMPARE(one.restore(other).relabelled, 1);
        QCOMPARE(other.restore(older).relabelled, 0);
        QCOMPARE(daysIn(one), (QList{QDate(2025, 6, 7)}));
        QCOMPARE(daysIn(other), daysIn(one));
    }
    void aDateSetByHandReplacesAnEarlierGuess() {
        const Session session = played("rise", 2, "trick 1");
        Store one;
        Store other;
        one.import(session);
        redate(other, other.import(session), {2026, 12, 25});
        one.restore(backups::snapshot(other.database));
        QCOMPARE(daysIn(one), (QList{QDate(2026, 12, 25)}));
    }
    void placesNeedNoScores() {
        TestApp app({.size = {360, 640}});
        app.store(played("open", 4, "end", "name=Azul"));
        app.tapAll({"result-open", "game-Azul", "roster-Bo", "roster-Chloé", "roster-Ana", "roster-Dédé",
                    "in-order", "winner-0", "winner-1", "winner-3", "save-result"});
        const Session session = app.shell().store().load(gamesOf(app).first().id)->session;
        QCOMPARE(playerNames(session), (QStringList{"Bo", "Chloé", "Dédé", "Ana"}));
        QCOMPARE(reported(session, "winners"), "[1]");
        QCOMPARE(session.position().ranking().place(Seat{3}), 3);
    }
    void aLongListOfGamesIsSearched() {
        TestApp app;
        for (int number = 0; number < 30; ++number)
            app.store(played("open", 2, "round points=[2,1]; end", QString("name=Été%1").arg(number)));
        app.tapAll({"history", "players", "filter-game", "pick-search"});
        app.type("ete17");
        QVERIFY(app.allText().contains("Été17") && !app.allText().contains("Été16"));
    }
    void aTeamWinsTogether() {
        TestApp app;
        app.store(played("open", 4, "end", "name=Azul"));
        app.tapAll({"result-open", "game-Azul", "roster-Bo", "roster-Chloé", "roster-Ana", "roster-Dédé",
                    "in-teams", "team-1", "winner-3", "save-result"});
        QCOMPARE(app.takeGestures(), 10);
        QCOMPARE(gamesOf(app).first().winners, (QStringList{"Chloé", "Ana", "Dédé"}));
        QVERIFY(!app.shell().store().load(gamesOf(app).first().id)->session.position().ranking().shared());
    }
    void aResultOfAKnownGameTakesATapForEachThingSaid() {
        TestApp app;
        app.store(played("open", 4, "end", "name=Azul"));
        app.tapAll({"result-open", "game-Azul", "roster-Bo", "roster-Chloé", "roster-Ana", "winner-1",
                    "save-result"});
        QCOMPARE(app.takeGestures(), 7);
        QVERIFY(app.shows("home"));
        QCOMPARE(app.text("news"), "Result saved. Chloé wins");
        const GameSummary game = gamesOf(app).first();
        QCOMPARE(game.subject, "Azul");
        QCOMPARE(game.players, (QStringList{"Bo", "Chloé", "Ana"}));
        QCOMPARE(game.winners, QStringList{"Chloé"});
    }
    void winnersFollowFromScoresUntilOneIsTapped() {
        TestApp app({.size = {360, 640}});
        app.tapAll({"result-open", "save-result"});
        QCOMPARE(app.text("toast"), "Say which game was played.");
        app.tapAll({"day-before", "result-game"});
        app.enter("Skyjo");
        app.tap("name");
        for (const char* name : {"Ana", "Bo", "Cy", "ANA"})
            app.enter(name);
        QCOMPARE(app.text("toast"), "There is already a “ANA” at this table.");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.press(Qt::Key_Backspace);
        app.tapAll({"score-0", "key-8", "key-+", "pad-next"});
        QCOMPARE(app.text("scoring"), "Not a number");
        app.tapAll(
            {"key-7", "pad-next", "key-−", "key-2", "pad-next", "key-9", "key-.", "key-5", "pad-next"});
        QCOMPARE(app.text("place-1"), "No. 3");
        app.tap("lowest-wins");
        QCOMPARE(app.text("place-0"), "No. 3");
        app.tap("save-and-next");
        QCOMPARE(gamesOf(app).first().winners, QStringList{"Bo"});
        QCOMPARE(gamesOf(app).first().started.toLocalTime().date(), QDate(2026, 9, 20));
        const Session saved = app.shell().load(gamesOf(app).first().id)->session;
        QCOMPARE(saved.entryJson(1).value("players")[0]["score"].toString(), "8+7");

        QCOMPARE(app.text("score-0"), "Score");
        app.tapAll({"score-2", "key-1", "close-sheet", "winner-0", "save-result"});
        QCOMPARE(gamesOf(app).first().winners, (QStringList{"Ana", "Cy"}));

        app.tapAll({"result-open", "game-Skyjo", "roster-Ana", "roster-Bo"});
        QVERIFY(app.item("lowest-wins")->property("selected").toBool());
    }
    void aCorrectedScoreChangesTheWinnerThatItGave() {
        TestApp app;
        app.open(played("open", 2, "result by_score=true players=[{'score':'13.5'},{'score':'8+7'}]",
                        "wins=lowest"));
        QCOMPARE(app.text("verdict"), "Ana wins");
        app.tapAll(
            {"correct-result", "score-0", "key-3", "key-1", "key-.", "key-5", "close-sheet", "save-result"});
        QCOMPARE(app.text("verdict"), "Bo wins");
        QCOMPARE(app.stored().size(), 2);
    }
    void aResultsPlayersAndItsOrderAreCorrected() {
        TestApp app;
        app.open(played("open", 3, "result by_score=true players=[{'score':'1'},{'score':'5'},{'score':'9'}]",
                        "name=Skyjo"));
        app.tapAll({"correct-result", "lowest-wins", "save-result"});
        QCOMPARE(app.text("verdict"), "Ana wins");
        app.tapAll({"correct-result", "roster-Ana", "name"});
        app.enter("Di, Eve");
        app.tap("save-result");
        QCOMPARE(app.text("verdict"), "Bo wins");
        QCOMPARE(gamesOf(app).size(), 1);
        QCOMPARE(gamesOf(app).first().players, (QStringList{"Bo", "Chloé", "Di", "Eve"}));
        QVERIFY(!gamesOf(app).first().disputed);
    }
    void aGamesNameIsCorrectedForOneOrForAll() {
        TestApp app;
        for (int game = 0; game < 3; ++game)
            app.store(played("open", 2, "score 1 points=1; end", "name=Azull"));
        const auto subjects = [&] { return catalogue::subjects(app.shell().store().database()); };
        season::Championship cup{
            .name = "Cup", .period = "2000-01-01/2100-01-01", .games = {choices::gameValue({}, "Azull")}};
        club::save(app.shell().store().database(), cup);
        app.tapAll({"history", "game-0", "menu", "menu-describe", "game-name"});
        app.press(Qt::Key_Backspace);
        app.tap("save-description");
        QCOMPARE(subjects(), (QStringList{"Azul", "Azull"}));
        app.tapAll({"back", "game-1", "menu", "menu-describe", "game-name"});
        app.press(Qt::Key_Backspace);
        app.tapAll({"rename-everywhere", "save-description"});
        QCOMPARE(subjects(), QStringList{"Azul"});
        QCOMPARE(club::championships(app.shell().store().database()).value(0).games,
                 QStringList{choices::gameValue({}, "Azul")});
    }
    void aResultThatNamesOnlyItsWinnerInventsNoPlace() {
        Store store;
        store.import(played("open", 3, "result players=[{},{'won':true},{}]", "name=Uno"));
        store.import(played("open", 3, "round points=[9,1,5]; end"));
        store.import(played("open", 2, "result players=[{'won':true},{}]", "name=Chess"));
        QMap<QString, double> places;
        for (const season::Tally& tally : season::table(store.database, {}).tallies)
            places.insert(tally.person.name, tally.averagePlace());
        // Uno gives none, the sheet 1, 3 and 2, and chess 1 and 2.
        QCOMPARE(places, (QMap<QString, double>{{"Ana", 1}, {"Bo", 2.5}, {"Chloé", 2}}));
    }
    void aPastedListKeepsItsSurnames() {
        TestApp app;
        app.store(played("open", 2, "end", "name=Azul"));
        app.tapAll({"result-open", "game-Azul", "name"});
        app.enter("Ana Silva, Tom Evans");
        app.tapAll({"winner-1", "save-result"});
        QCOMPARE(gamesOf(app).first().players, (QStringList{"Ana Silva", "Tom Evans"}));
    }
    void theWindowImportsAnExport() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("BGStatsExport.json");
        writeFile(file,
                  R"({"players": [{"id": 1, "name": "Ana"}], "games": [{"id": 1, "name": "Azul"}], "plays": [
            {"uuid": "a", "gameRefId": 1, "playDate": "2024-03-01 20:30:00", "playerScores": [{"playerRefId": 1}]},
            {"uuid": "b", "gameRefId": 1, "playDate": "2024-03-02 20:30:00", "playerScores": []}]})");
        TestApp app;
        app.tapAll({"history", "import"});
        app.pickFiles({file});
        QCOMPARE(app.text("failures"), "Play 2 (Azul, 2024-03-02 20:30) was left out: it has no players.");
        QCOMPARE(app.text("successes"), "BGStatsExport.json: 1 game imported, 1 game left out");
        QCOMPARE(gamesOf(app).size(), 1);
    }
    void aBlankResultIsNeverStoredUnasked() {
        TestApp app;
        app.store(played("open", 2, "end", "name=Azul"));
        app.tapAll({"result-open", "game-Azul", "roster-Ana", "roster-Bo", "save-result", "cancel"});
        QCOMPARE(gamesOf(app).size(), 1);
        app.tapAll({"winner-0", "save-and-next", "save-and-next", "cancel"});
        QCOMPARE(gamesOf(app).size(), 2);
        // A cooperative game that was lost.
        app.tapAll({"save-and-next", "confirm"});
        QCOMPARE(gamesOf(app).size(), 3);
        QCOMPARE(app.text("save-result"), "Done");
        app.tap("save-result");
        QVERIFY(app.shows("home"));
        QCOMPARE(gamesOf(app).size(), 3);
    }
    void whichScoreWinsGoesWithTheGame() {
        TestApp app;
        app.store(played("open", 2, "round points=[1,2]; end", "name=Skyjo wins=lowest"));
        const auto lowest = [&] { return app.item("lowest-wins")->property("selected").toBool(); };
        const auto retype = [&](const QString& name) {
            app.tap("result-game");
            app.press(Qt::Key_A, Qt::ControlModifier);
            app.type(name);
        };
        app.tapAll({"result-open", "roster-Ana", "roster-Bo", "game-Skyjo"});
        QVERIFY(lowest());
        retype("Splendor");
        QVERIFY(!lowest());
        retype("skyjo");
        QVERIFY(lowest());
        retype("Gol");
        app.tap("lowest-wins");
        app.type("f");
        QVERIFY(lowest());
        app.tapAll({"winner-0", "save-and-next"});
        QVERIFY(lowest());
        retype("Go");
        QVERIFY(!lowest());
        app.tap("lowest-wins");
        retype("Azul");
        QVERIFY(!lowest());
    }
};

CROUPIER_SUITE(OpenPastTest)
#include "tst_open_past.moc"
