// Finding games, the bin, players across games, and backups.
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "db/kit_store.h"
#include "db/players.h"
#include "db/roster.h"

#include <QDirIterator>

using namespace croupier;
using namespace croupier::testing;

class CatalogueTest : public QObject {
    Q_OBJECT

    static QString add(Store& store, const QString& title, const QStringList& names, const QString& script,
                       const QString& game = "regle") {
        Session session = newSession(game, asPlayers(names));
        session.header().title = title;
        play(session, script);
        store.now.wall += 40 * 86'400'000LL;
        return store.import(session);
    }
    static QString titles(Store& store, const GameFilter& filter) {
        QStringList found;
        for (const GameSummary& game : catalogue::find(store.database, filter, -1))
            found.append(game.title);
        return found.join(u' ');
    }
    static void fill(Store& store) {
        add(store, "Noël", {"Zoé", "Bo"},
            "pilot word=Cœur; propose 1 stake=1 word=été; close_proposals; end");
        add(store, "100%", {"Ana", "Bo"}, "trick 1", "rise");
        add(store, "Club", {"Zoe", "Ana"},
            "pilot word=loup; amend entry=1 with pilot word=chat; banco 1; banco_stands");
    }
    static bool anyFileHolds(const QString& folder, const QByteArray& text) {
        QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
        while (files.hasNext())
            if (readFile(files.next()).toLower().contains(text))
                return true;
        return false;
    }

private slots:
    void searchIgnoresCaseAndAccents() {
        Store store;
        fill(store);
        for (const auto& [text, found] : {std::pair{"", "Club 100% Noël"},
                                          {"NOEL", "Noël"},
                                          {"zoé", "Club Noël"},
                                          {"coeur", "Noël"},
                                          {"ete bo", "Noël"},
                                          {"%", "100%"},
                                          {"_", ""},
                                          {"chat", "Club"},
                                          {"loup", ""},
                                          {"'); DROP", ""}})
            QCOMPARE(titles(store, {.text = text}), found);
    }
    void filtersCombine() {
        Store store;
        fill(store);
        QCOMPARE(titles(store, {.kinds = {"regle"}}), "Club Noël");
        QCOMPARE(titles(store, {.finished = false}), "100%");
        QCOMPARE(titles(store, {.kinds = {"regle"}, .playerId = players::called(store.database, "ana")}),
                 "Club");
        const QList<QDate> months = catalogue::months(store.database);
        QCOMPARE(months.size(), 3);
        QCOMPARE(titles(store, {.from = months[1].startOfDay(), .before = months[0].startOfDay()}), "100%");
    }
    void anEntryIsIndexedAfterItsCommitNotInIt() {
        Store store;
        StoredGame game = *store.games.load(add(store, "Late", people(2), ""));
        play(game.session, "pilot word=tardif");
        store.games.append(game, 0, store.now);
        QCOMPARE(titles(store, {.text = "tardif"}), "");
        catalogue::catchUp(store.games);
        QCOMPARE(titles(store, {.text = "tardif"}), "Late");
    }
    void emptyingTheBinLeavesNoTrace() {
        Store store;
        fill(store);
        const QString id = add(store, "Secret", {"Xylophane", "Bo"}, "pilot word=wombat");
        for (int copy = 0; copy < 5; ++copy)
            backups::makeAutomatic(store.database, QDateTime::currentDateTime());
        QCOMPARE(backups::automatic(store.path).size(), 3);
        catalogue::setBinned(store.database, id, true);
        QCOMPARE(titles(store, {.binned = true}), "Secret");
        QVERIFY(!roster::names(store.database).contains("Xylophane"));
        QVERIFY(anyFileHolds(store.folder.path(), "xylophane"));
        catalogue::emptyBin(store.database, QDateTime::currentDateTime());
        QVERIFY(!anyFileHolds(store.folder.path(), "xylophane") &&
                !anyFileHolds(store.folder.path(), "wombat"));
        QCOMPARE(titles(store, {}), "Club 100% Noël");
        QCOMPARE(backups::automatic(store.path).size(), 1);
    }
    void twoSpellingsMergeUnlessTheySharedATable() {
        Store store;
        fill(store);
        const QString zoe = players::called(store.database, "Zoe");
        QVERIFY(players::rename(store.games, zoe, "ana")->is(Fault::SharedATable));
        QVERIFY(!players::rename(store.games, zoe, "ZOÉ"));
        const QString merged = players::called(store.database, "Zoé");
        QVERIFY(!players::rename(store.games, merged, "Zoé D."));
        QCOMPARE(players::called(store.database, "Zoé D."), merged);
        QCOMPARE(players::all(store.database).size(), 3);
        QCOMPARE(titles(store, {.text = "d."}), "Club Noël");
        // 19 + 2 antes, in both games.
        const players::Career career = players::careers(store.database, merged).value("regle");
        QCOMPARE((QList{career.games, career.wins, career.longestStreak}), (QList{2, 2, 2}));
        QCOMPARE(career.best, 21);
    }
    void aBackupMergesIntoAnotherDevice() {
        Store old;
        fill(old);
        catalogue::setBinned(old.database, add(old, "Binned", people(2), ""), true);
        kits::save(old.database, "cities", "Ours", fields("city_funds=1"));
        Database writer(old.path);
        writer.run("BEGIN IMMEDIATE");
        const QByteArray backup = backups::snapshot(old.database);

        Store fresh;
        add(fresh, "Own", people(3), "");
        kits::save(fresh.database, "cities", "Ours", fields("city_funds=2"));
        for (int time = 0; time < 2; ++time)
            QCOMPARE(fresh.restore(backup).added, time == 0 ? 4 : 0);
        QCOMPARE(titles(fresh, {}), "Club 100% Noël Own");
        QCOMPARE(titles(fresh, {.binned = true}), "Binned");
        QCOMPARE(kits::all(fresh.database, "cities").keys(), (QStringList{"Ours", "Ours 2"}));
    }
    void aBadBackupRestoresNothing() {
        Store old;
        fill(old);
        const QByteArray whole = backups::snapshot(old.database);
        Store fresh;
        for (const QByteArray& bytes : {QByteArray(), QByteArray("hello"), whole.left(whole.size() / 2),
                                        QByteArray(whole).replace(8192, 4096, QByteArray(4096, 'x'))}) {
            QVERIFY(failureOf([&] { fresh.restore(bytes); }) == StorageError::Cause::NotABackup);
        }
        QCOMPARE(fresh.count(), 0);
    }
    void aNamedWinnerIsTheOnlyOneInHistoryAndCareers() {
        Store store;
        add(store, "Tie", {"Ana", "Bo"}, "trick 1; trick 2; end; name_winner 2", "rise");
        QCOMPARE(catalogue::find(store.database, {}, -1).first().winners, QStringList{"Bo"});
        QString wins;
        for (const auto& person : players::all(store.database)) {
            const players::Career career = players::careers(store.database, person.id).value("rise");
            wins += QString("%1 %2 %3;").arg(person.name).arg(career.wins).arg(*career.best);
        }
        QCOMPARE(wins, "Ana 0 1;Bo 1 1;");
    }
};

CROUPIER_SUITE(CatalogueTest)
#include "tst_catalogue.moc"
