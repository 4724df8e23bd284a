// A BG Stats export, through the real program and through the steps that the window takes.
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "app/ground/wording/language.h"
#include "app/shell/transfers/importing.h"
#include "db/roster.h"
#include "db/season.h"

#include <QJsonDocument>

using namespace croupier;
using namespace croupier::testing;

class BgStatsTest : public QObject {
    Q_OBJECT

    static QByteArray exportOf(const QByteArrayList& plays) {
        return QByteArray(R"({"players": [
            {"id": 1, "uuid": "P-0", "name": "Anonymous player", "isAnonymous": true},
            {"id": 10, "uuid": "P-4", "name": "ana"}, {"id": 2, "uuid": "P-1", "name": "Ana"},
            {"id": 5, "uuid": "P-5", "name": "Automa", "metaData": "{\u0022isNpc\u0022:1}"}, {"id": 3, "uuid": "P-2", "name": "Bo"}, {"id": 4, "uuid": "P-3", "name": "Chloé"}],
            "games": [{"id": 1, "name": "Azul", "highestWins": true}, {"id": 2, "name": "Skyjo", "highestWins": false},
                      {"id": 3, "name": "Hanabi", "cooperative": true}],
            "locations": [{"id": 1, "name": "Le club"}],
            "plays": [)") +
               plays.join(",\n") + "]}";
    }
    // On that day of March 2024.
    static QByteArray playOf(int day, const QByteArray& scores, const QByteArray& more = "'gameRefId': 1") {
        return QString("{'uuid': 'U-%1', 'playDate': '2024-03-%2 20:30:00', %3, 'playerScores': [%4]}")
            .arg(day)
            .arg(day, 2, 10, QChar(u'0'))
            .arg(more, scores)
            .replace(u'\'', u'"')
            .toUtf8();
    }
    static QByteArray duel(int day, const QByteArray& more = "'gameRefId': 1") {
        return playOf(
            day, "{'playerRefId': 2, 'score': '9', 'winner': true}, {'playerRefId': 3, 'score': '4'}", more);
    }
    static Work importing(const Store& store, const QByteArray& bytes) {
        return {store.path, store.now,
                tasks::importFiles({UserFile(NamedBytes{"BGStatsExport.json", bytes})})};
    }
    static Verdict take(const Store& store, const QByteArray& bytes) {
        Work work = importing(store, bytes);
        while (work.advance()) {
        }
        return work.verdict();
    }
    // Newest first.
    static Session game(Store& store, int index = 0) {
        return store.games.load(catalogue::find(store.database, {}, -1).value(index).id)->session;
    }
    static QList<int> placesIn(const Session& session) {
        QList<int> places;
        for (qsizetype index = 0; index < session.header().players.size(); ++index)
            places.append(session.position().ranking().place(Seat::at(index)));
        return places;
    }
    static QStringList scoresIn(const Session& session) {
        QStringList scores;
        for (const QJsonValue player : session.entryJson(1).value("players").toArray())
            scores.append(player["score"].toString());
        return scores;
    }

private slots:
    void aPlayKeepsWhatItSays() {
        Store store;
        const Verdict verdict = take(
            store,
            exportOf({playOf(9,
                             "{'playerRefId': 4, 'seatOrder': 3, 'score': '87+77', 'rank': 2, 'team': '0'},"
                             "{'playerRefId': 2, 'seatOrder': 1, 'score': '13.5', 'rank': 2, 'team': '0'},"
                             "{'playerRefId': 3, 'seatOrder': 2, 'score': 7, 'rank': '1', 'winner': true, "
                             "'team': '1', 'role': 'Blue'}",
                             "'gameRefId': 1, 'locationRefId': 1, 'durationMin': 45, 'usesTeams': true, "
                             "'comments': '<b>Close</b>'")}));
        QCOMPARE(verdict.done + verdict.failed, QStringList{"BGStatsExport.json: 1 game imported"});
        const GameSummary summary = catalogue::find(store.database, {}, -1).first();
        QCOMPARE(summary.subject, "Azul");
        QCOMPARE(summary.players, (QStringList{"Ana", "Bo", "Chloé"}));
        QCOMPARE(summary.winners, QStringList{"Bo"});
        QCOMPARE(summary.started, QDateTime({2024, 3, 9}, {20, 30}));
        QCOMPARE(summary.played, 2'700'000);
        QCOMPARE(summary.note, "Le club · <b>Close</b> · Bo (Blue)");
        const Session session = game(store);
        QCOMPARE(scoresIn(session), (QStringList{"13.5", "7", "87+77"}));
        QCOMPARE(placesIn(session), (QList{2, 1, 2}));
        QCOMPARE(session.header().opening.setup["options"]["teams"],
                 fields("teams=[[1,3],[2]]").value("teams"));
        QVERIFY(readRecord(writeRecord(session), findRules));
    }
    void aRobotIsNobody() {
        Store store;
        take(
            store,
            exportOf({playOf(
                1, "{'playerRefId': 2, 'score': '50'}, {'playerRefId': 5, 'score': '61', 'winner': true}")}));
        QCOMPARE(roster::names(store.database), QStringList{"Ana"});
        QCOMPARE(game(store).header().note, "Automa 61");
        QVERIFY(game(store).position().ranking().winners().isEmpty());
    }
    void gamesAgainstNobodyAreCountedApart() {
        Store store;
        const QByteArray bo = "{'playerRefId': 3, 'winner': true}";
        take(store, exportOf({duel(1), playOf(2, bo),
                              playOf(3, bo + ", {'playerRefId': 4, 'winner': true}",
                                     "'gameRefId': 1, 'scoringSetting': 12")}));
        const QList<season::Tally> tallies = season::table(store.database, {}).tallies;
        QCOMPARE(tallies[0].person.name, "Ana");
        QCOMPARE((QList{tallies[1].played, tallies[1].won, tallies[1].apart, tallies[1].wonApart}),
                 (QList{1, 0, 2, 2}));
    }
    void oneLuckyGameDoesNotLeadByRate() {
        Store store;
        QByteArrayList plays{playOf(20, "{'playerRefId': 4, 'winner': true}, {'playerRefId': 2}")};
        for (int day = 1; day <= 8; ++day)
            plays.append(duel(day));
        take(store, exportOf(plays));
        const QList<season::Tally> tallies = season::table(store.database, {}, season::Order::Rate).tallies;
        QCOMPARE(tallies[0].person.name, "Ana");
        QCOMPARE(tallies[2].person.name, "Chloé");
        QCOMPARE(tallies[2].rank, 0);
    }
    void boardGameGeeksPlaysComeInOnce() {
        const QByteArray xml =
            "<?xml version='1.0' encoding='utf-8'?><plays username='us'>\n"
            "<play id='8' date='2024-03-02' length='45' location='Hall'><item name='Golf &amp; co'/><comments>Close</comments>\n"
            "<players><player name='Zoé' score='31' win='0'/><player name='' username='bo' score='9' win='1'/>\n"
            "<player name='Cy' score='20' win='0'/></players></play></plays>";
        Store store;
        QVERIFY(take(store, xml.chopped(12)).failed.join("").contains("cut short, at line 4"));
        take(store, xml);
        take(store, xml);
        const QList<GameSummary> games = catalogue::find(store.database, {}, -1);
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0].subject, "Golf & co");
        QCOMPARE(games[0].players, (QStringList{"Zoé", "bo", "Cy"}));
        QCOMPARE(games[0].note, "Hall · Close");
        QCOMPARE(games[0].started.toLocalTime().date(), QDate(2024, 3, 2));
        QCOMPARE(placesIn(game(store)), (QList{3, 1, 2}));
    }
    void winnersAreOnlyThoseThatItNames() {
        Store store;
        take(
            store,
            exportOf(
                {playOf(4, "{'playerRefId': 2, 'score': '30'}, {'playerRefId': 3, 'score': '12'}",
                        "'gameRefId': 2"),
                 playOf(
                     3,
                     "{'playerRefId': 2, 'score': null, 'winner': true}, {'playerRefId': 3, 'score': '', 'winner': 1}",
                     "'gameRefId': 3"),
                 playOf(2, "{'playerRefId': 4, 'winner': true, 'rank': 0}")}));
        const QList<GameSummary> games = catalogue::find(store.database, {}, -1);
        QCOMPARE(games.size(), 3);
        QCOMPARE(games[0].winners, QStringList());
        QCOMPARE(placesIn(game(store)), (QList{2, 1}));
        QCOMPARE(games[1].winners, (QStringList{"Ana", "Bo"}));
        QCOMPARE(games[2].winners, QStringList{"Chloé"});
    }
    void namesakesAndGuestsAreToldApart() {
        Store store;
        store.import(played("rise", 2, "end"));
        take(
            store,
            exportOf(
                {playOf(1, "{'playerRefId': 10}, {'playerRefId': 1}, {'playerRefId': 1}, {'playerRefId': 2}"),
                 playOf(2, "{'playerRefId': 10}")}));
        QCOMPARE(playerNames(game(store, 2)),
                 (QStringList{"ana (2)", "Anonymous player", "Anonymous player (2)", "Ana"}));
        QCOMPARE(playerNames(game(store, 1)), QStringList{"ana (2)"});
        // Ana and Bo were here already.
        QCOMPARE(roster::names(store.database).size(), 5);
    }
    void whatCannotBeReadIsNamedAndTheRestComesIn() {
        Store store;
        const Verdict verdict = take(
            store, exportOf({playOf(1, ""), duel(2), duel(32), playOf(4, QByteArrayList(21, "{}").join(',')),
                             playOf(5, "{'playerRefId': 99, 'score': 'lots', 'rank': 'top'}",
                                    "'gameRefId': 99, 'locationRefId': 99, 'durationMin': -5"),
                             duel(6, "'gameRefId': 1, 'comments': '" + QByteArray(501, 'x') + "'")}));
        QCOMPARE(
            verdict.failed,
            (QStringList{
                "Play 1 (Azul, 2024-03-01 20:30) was left out: it has no players.",
                "Play 4 (Azul, 2024-03-04 20:30) was left out: it has 21 players, and a table seats 20.",
                "Play 3 (Azul, 2024-03-32 20:30) was left out: its date is missing, or is not written as "
                "2026-09-21."}));
        QCOMPARE(
            verdict.done,
            (QStringList{
                "BGStatsExport.json: 3 games imported, 3 games left out",
                "Play 5 (2024-03-05 20:30): The file does not name one of its players. The file does not "
                "name its game. The file does not name its location. The score “lots” is not a number, and "
                "is kept as text. The rank “top” could not be read. The duration “-5” could not be read.",
                "Play 6 (Azul, 2024-03-06 20:30): Its note was cut to 500 characters."}));
        QCOMPARE(scoresIn(game(store, 1)), QStringList{"lots"});
    }
    void aLaterExportAddsOnlyItsNewPlays() {
        Store store;
        const QByteArray ignored = duel(4, "'gameRefId': 1, 'ignored': true");
        QCOMPARE(take(store, exportOf({duel(1), duel(2), duel(3), ignored})).done.value(1),
                 "1 game marked as ignored went to the bin.");
        QCOMPARE(store.count(), 3);
        catalogue::setBinned(store.database, game(store).header().id, true);
        store.games.edit(store.games.load(game(store).header().id)->key, {}, store.now, [](Header& header) {
            header.started = header.started.addDays(20);
            header.note = "Final";
        });
        const QByteArray rescored = duel(1).replace(R"("9")", R"("10")");
        QCOMPARE(
            take(store, exportOf({rescored, duel(2), duel(3), ignored, duel(5), duel(5)})).done,
            (QStringList{
                "BGStatsExport.json: 1 game imported, 5 games already here",
                "The game of 1 March 2024 (Azul) with Ana and Bo differs in the file. The one here still counts: open it to choose."}));
        QCOMPARE(store.count(), 3);
        QCOMPARE(game(store).header().note, "Final");
        QCOMPARE(scoresIn(game(store, 2)), (QStringList{"9", "4"}));
    }
    void twoDevicesThatImportedItMergeTheirBackups() {
        Store one;
        Store other;
        take(one, exportOf({duel(1)}));
        take(other, exportOf({duel(1), duel(2)}));
        one.restore(backups::snapshot(other.database));
        QCOMPARE(one.count(), 2);
    }
    void aDurationOrALanguageMakesNoSecondGame() {
        Store one;
        Store other;
        const QByteArray unnamed = "{'playerRefId': 2, 'winner': true}, {'playerRefId': 99}";
        take(one, exportOf({playOf(1, unnamed, "'gameRefId': 1, 'durationMin': 30")}));
        {
            const InLanguage speaking("fr");
            take(other, exportOf({playOf(1, unnamed, "'gameRefId': 1, 'durationMin': 45")}));
        }
        one.restore(other);
        other.restore(one);
        QCOMPARE((QStringList{one.season(), other.season()}), QStringList(2, "Ana 1/1, Unknown player 0/1"));
        QCOMPARE(versions::of(one.database, game(one).header().id).size(), 1);
    }
    void whatWasErasedOrDeletedDoesNotComeBack() {
        Store store;
        const QByteArray chloe = "{'playerRefId': 4, 'role': 'Blue'}, {'playerRefId': 2, 'winner': true}";
        take(store, exportOf({playOf(1, chloe), duel(2)}));
        const QString label = store.erase("Chloé");
        catalogue::setBinned(store.database, game(store).header().id, true);
        catalogue::emptyBin(store.database, {});
        QCOMPARE(take(store, exportOf({playOf(1, chloe), duel(2), playOf(3, chloe)})).done.value(1),
                 "1 game in this file had been deleted here, and stayed so.");
        QCOMPARE(store.season(), "Ana 2/2, " + label + " 0/2");
        QCOMPARE(game(store).header().note, label + " (Blue)");
        QVERIFY(!store.holds("Chlo"));
    }
    void aPlayThatCroupierLoggedIsOfferedAsTheSameGame() {
        Store store;
        Session ours = played("open", 2, "round points=[9,4]; end", "name=Azul");
        ours.header().started = QDateTime({2024, 3, 1}, {19, 0});
        const QString id = store.import(ours);
        for (int time = 0; time < 2; ++time) {
            const Verdict verdict = take(store, exportOf({duel(1), duel(9)}));
            QCOMPARE(verdict.done.value(1).contains("counts once"), time == 0);
            QCOMPARE(store.season(), "Ana 2/2, Bo 0/2");
        }
        QCOMPARE(store.games.load(id)->session.size(), 2);
        versions::setApart(store.games, versions::of(store.database, id).last());
        take(store, exportOf({duel(1), duel(9)}));
        QCOMPARE(store.season(), "Ana 3/3, Bo 0/3");
    }
    void anotherTimeZoneAddsNothing() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("export.json"), exportOf({duel(1)}));
        const auto run = [&](const QString& zone, const QString& data, const QString& verb,
                             const QString& file) {
            return runProgram("env", {"TZ=" + zone, CROUPIER_PROGRAM, verb, folder.filePath(file),
                                      "--data-dir", folder.filePath(data)})
                .output;
        };
        run("WEST+8", "west", "import", "export.json");
        run("EAST-1", "east", "import", "export.json");
        QCOMPARE(run("WEST+8", "east", "import", "export.json"),
                 "export.json: 0 games imported, 1 game already here\n");
        run("WEST+8", "west", "backup", "backup");
        QVERIFY(run("EAST-1", "east", "restore", "backup").contains("0 games restored, 1 game already here"));
    }
    void aLaterExportFollowsMergesAndRenamings() {
        Store store;
        take(store, exportOf({playOf(5, "{'playerRefId': 4}"), duel(6)}));
        QVERIFY(!store.rename("Chloé", "Bo"));
        // The new play is older than the one that tells who Chloé has become.
        take(store,
             exportOf({playOf(1, "{'playerRefId': 4}, {'playerRefId': 2}"), playOf(5, "{'playerRefId': 4}")})
                 .replace(R"("Ana")", R"("Ana Silva")"));
        QCOMPARE(playerNames(game(store, 2)), (QStringList{"Bo", "Ana"}));
        QCOMPARE(players::all(store.database).size(), 2);
    }
    void itNamesTheNewPlayersAndThoseWhoMayBeKnown() {
        Store store;
        store.import(played("open", 3, "end"));
        const QByteArray play = playOf(5, "{'playerRefId': 4}, {'playerRefId': 3}");
        QCOMPARE(
            take(store, exportOf({play}).replace("Chloé", "Chloe")).done.mid(1),
            (QStringList{
                "1 new player: Chloe",
                "“Chloe” is counted apart from “Chloé”. If they are one person, merge them in All games › Players."}));
    }
    void theSeasonCountsOnlyWhatIsKnown() {
        Store store;
        take(
            store,
            exportOf(
                {playOf(1, "{'playerRefId': 2, 'winner': true}, {'playerRefId': 3, 'winner': true}",
                        "'gameRefId': 3"),
                 playOf(
                     2,
                     "{'playerRefId': 2, 'score': '13.5', 'rank': 2}, {'playerRefId': 3}, {'playerRefId': 4, 'rank': 1, 'winner': true}")}));
        const season::Tally ana = season::table(store.database, {}, season::Order::Played).tallies[1];
        QCOMPARE(ana.person.name, "Ana");
        // Hanabi is won together, and against nobody.
        QCOMPARE((QList{ana.played, ana.won, ana.shared, ana.wonApart}), (QList{1, 0, 0, 1}));
        QCOMPARE(ana.averagePlace(), 2);
        const season::Rivalry bo = season::story(store.database, {}, ana.person.id).rivalries.first();
        QCOMPARE((QList{bo.played, bo.ahead, bo.level, bo.behind}), (QList{1, 0, 0, 0}));
        QCOMPARE(players::careers(store.database, ana.person.id).value("open").best, 13.5);
    }
    void aTimeThatCannotBeReadIsNamed() {
        const Store store;
        QCOMPARE(take(store, exportOf({duel(1).replace("20:30:00", "8:30 PM")})).done.value(1),
                 "Play 1 (Azul, 2024-03-01 8:30): Its time of day could not be read.");
    }
    void itIsReadHoweverItWasSaved() {
        const QByteArray plain = exportOf({duel(1)});
        const QJsonDocument document = QJsonDocument::fromJson(plain);
        for (const QByteArray& bytes :
             QByteArrayList{"\xEF\xBB\xBF" + plain, document.toJson(QJsonDocument::Compact),
                            document.toJson().replace("\n", "\r\n")}) {
            const Store store;
            QCOMPARE(take(store, bytes).done, QStringList{"BGStatsExport.json: 1 game imported"});
        }
        Store store;
        QCOMPARE(take(store, exportOf({})).done, QStringList{"BGStatsExport.json: 0 games imported"});
        QCOMPARE(
            take(store, plain.chopped(9)).failed,
            QStringList{
                "BGStatsExport.json: This BG Stats export is damaged or cut short, at line 8. Export it again."});
        QCOMPARE(take(store, QString::fromUtf8(plain).toLatin1()).failed,
                 QStringList{"BGStatsExport.json: This is not UTF-8 text. Save the file again as UTF-8."});
        QCOMPARE(store.count(), 0);
    }
    void aLongImportCanBeGivenUpAndTakenUpAgain() {
        QByteArrayList plays;
        for (int number = 0; number < 1000; ++number)
            plays.append(duel(1).replace("U-1", QByteArray::number(number)));
        Store store;
        Work work = importing(store, exportOf(plays));
        while (work.fraction() < 0.75)
            QVERIFY(work.advance());
        work.stop();
        QVERIFY(store.count() > 400 && store.count() < 700);
        take(store, exportOf(plays));
        QCOMPARE(store.count(), 1000);
    }
    void theCommandLineTakesIt() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("BGStatsExport.json");
        writeFile(file, exportOf({duel(1), playOf(2, "")}));
        const Ended ended =
            runProgram(CROUPIER_PROGRAM, {"import", file, "--data-dir", folder.filePath("data")});
        QCOMPARE(ended.output, "BGStatsExport.json: 1 game imported, 1 game left out\n");
        QVERIFY(ended.errors.contains("Play 2 (Azul, 2024-03-02 20:30) was left out: it has no players."));
        QCOMPARE(ended.code, 1);
        QVERIFY(runProgram(CROUPIER_PROGRAM, {"replay", file}).errors.contains("run croupier import"));
    }
};

CROUPIER_SUITE(BgStatsTest)
#include "tst_bg_stats.moc"
