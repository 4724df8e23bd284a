#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "db/migrations.h"
#include "db/roster.h"

using namespace croupier;
using namespace croupier::testing;

class GameStoreTest : public QObject {
    Q_OBJECT

    static Session withId(Session session) {
        session.header().id = "one game";
        return session;
    }

private slots:
    void opensDurably() {
        Store store;
        QCOMPARE(store.database.value("PRAGMA journal_mode").toString(), "wal");
        QCOMPARE(store.database.value("PRAGMA synchronous").toInt(), 2);
        QCOMPARE(store.database.value("PRAGMA foreign_keys").toInt(), 1);
        QCOMPARE(store.database.value("PRAGMA user_version").toInt(), schemaVersion());
    }
    void leavesAFileThatItCannotUseUntouched_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<StorageError::Cause>("cause");
        QTest::newRow("newer") << "PRAGMA user_version = 999" << StorageError::Cause::NewerRelease;
        QTest::newRow("foreign") << "PRAGMA application_id = 1" << StorageError::Cause::ForeignFile;
        QTest::newRow("garbage") << "" << StorageError::Cause::Damaged;
    }
    void leavesAFileThatItCannotUseUntouched() {
        QFETCH(const QString, statement);
        QFETCH(const StorageError::Cause, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath("games.sqlite");
        if (statement.isEmpty())
            writeFile(path, QByteArray(5000, 'x'));
        else
            Database(path).run(statement);
        const QByteArray before = readFile(path);
        QVERIFY(failureOf([&] { const Database database(path); }) == cause);
        QCOMPARE(readFile(path), before);
    }
    void textStaysText() {
        Store store;
        const QStringList names{"<b>Zoé</b>", "'); DROP TABLE games; --", "%1 \"?\""};
        const QString id = store.import(newSession("regle", asPlayers(names)));
        QCOMPARE(playerNames(store.games.load(id)->session), names);
        QCOMPARE(catalogue::find(store.database, {}, 1).first().players, names);
    }
    void aFullDiskStoresNoPartOfABatch() {
        Store store;
        StoredGame game = *store.games.load(store.import(played("regle", 2, "pilot word=chat")));
        store.database.run("VACUUM");
        store.database.run("PRAGMA max_page_count = 1");
        for (int bid = 0; bid < 200; ++bid)
            play(game.session, "void_round");
        QVERIFY(failureOf([&] { store.games.append(game, 1, store.now); }) == StorageError::Cause::DiskFull);
        QCOMPARE(store.games.load(game.session.header().id)->session.size(), 1);
        store.database.run("PRAGMA max_page_count = 100000");
        store.games.append(game, 1, store.now);
        QCOMPARE(store.games.load(game.session.header().id)->session.size(), 201);
    }
    void twoCopiesCannotInterleave() {
        Store store;
        const QString id = store.import(played("regle", 2, "pilot word=chat"));
        StoredGame first = *store.games.load(id);
        StoredGame second = first;
        play(first.session, "propose 1 stake=1");
        play(second.session, "propose 2 stake=1");
        store.games.append(first, 1, store.now);
        QVERIFY(failureOf([&] { store.games.append(second, 1, store.now); }) ==
                StorageError::Cause::ChangedElsewhere);
    }
    void listsGamesLatestFirstWithTheirWinners() {
        Store store;
        store.import(played("regle", 2, "pilot word=chat; end"));
        store.now.wall += 1;
        store.import(played("regle", 3, "pilot word=chat; banco 3; banco_stands"));
        store.import(played("regle", 4, ""));
        const QList<GameSummary> past = catalogue::find(store.database, {.finished = true}, 9);
        QCOMPARE(past.size(), 2);
        QCOMPARE(past[0].winners, QStringList{"Chloé"});
        QCOMPARE(past[1].winners, (QStringList{"Ana", "Bo"}));
        QCOMPARE(catalogue::inProgress(store.database, 9).size(), 1);
    }
    void aPlayerKeepsOneIdAndATypoIsForgotten() {
        Store store;
        const StoredGame first = *store.games.load(store.import(played("regle", 2, "")));
        StoredGame second = *store.games.load(store.import(newSession("regle", asPlayers({"ANA", "Zeo"}))));
        const QList<Participant> players = second.session.header().players;
        QCOMPARE(players[0].id, first.session.header().players[0].id);
        store.games.edit(second.key, {}, store.now, [](Header& header) { header.players[1].name = "Zoé"; });
        QCOMPARE(players::called(store.database, "Zeo"), "");
        QCOMPARE(roster::names(store.database), (QStringList{"Ana", "Zoé", "Bo"}));
    }
    void importingTwiceAddsOneGame() {
        Store store;
        const Session session = played("regle", 2, "pilot word=chat");
        QCOMPARE(store.import(session), store.import(session));
        QCOMPARE(store.count(), 1);
    }
    void aLongerRecordExtendsItsGameAndAShorterOneTakesNothing() {
        Store store;
        store.import(withId(played("regle", 2, "pilot word=chat")));
        store.import(withId(played("regle", 2, "pilot word=chat; end")));
        store.import(withId(played("regle", 2, "")));
        QCOMPARE(store.count(), 1);
        QCOMPARE(store.games.load("one game")->session.size(), 2);
    }
    void aRecordWithoutAnIdIsRecognisedByItsSetUpAndEntries() {
        Store store;
        const QString first = store.import(played("regle", 2, "pilot word=chat"));
        const QString beside = store.import(played("regle", 2, "pilot word=loup"));
        QCOMPARE(store.import(played("regle", 2, "pilot word=chat; end")), first);
        QCOMPARE(store.import(played("regle", 2, "pilot word=loup; end")), beside);
        QCOMPARE(store.count(), 2);
    }
};

CROUPIER_SUITE(GameStoreTest)
#include "tst_game_store.moc"
