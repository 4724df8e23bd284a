// Copies of games, people and kits that meet again, from records and from backups.
#include "tests/support/main.h"
#include "tests/support/temporary_store.h"

#include "db/kit_store.h"
#include "db/players.h"

using namespace croupier;
using namespace croupier::testing;

class MergingTest : public QObject {
    Q_OBJECT

    static Session rise(const QStringList& names, const QString& script, const QString& id = "v") {
        Session session = newSession("rise", asPlayers(names));
        session.header().id = id;
        play(session, script);
        return session;
    }
    static void edit(Store& store, const QString& id, const std::function<void(Header&)>& change) {
        ++store.now.wall;
        store.games.edit(store.games.load(id)->key, {}, store.now, change);
    }
    // Without the ids and the kits' numbers, which are each device's own.
    static QStringList contentsOf(Store& store) {
        QStringList all;
        for (const GameSummary& game : catalogue::find(store.database, {}, -1))
            all.append(game.started.toString() + game.title + game.players.join(u' ') +
                       writeRecord(store.games.load(game.id)->session).split('\n').mid(1).join());
        for (const QJsonObject& kit : kits::all(store.database, "cities"))
            all.append(jsonLine(kit));
        all.sort();
        return all;
    }
    static Imported arrive(Store& store, const Session& session) {
        return importGame(store.games, arriving(session, store.now), store.now);
    }
    static void doSomething(Store& store, QRandomGenerator& random) {
        const QList<GameSummary> games = catalogue::find(store.database, {}, -1);
        const QString id = games[random.bounded(games.size())].id;
        const QString mark = QString::number(random.bounded(1000));
        StoredGame game = *store.games.load(id);
        switch (random.bounded(5)) {
        case 0:
            edit(store, id, [&](Header& header) { header.title = mark; });
            break;
        case 1:
            edit(store, id, [&](Header& header) { header.players[1].name = "Bo " + mark; });
            break;
        case 2:
            kits::save(store.database, "cities", "Ours", fields("city_funds=" + mark));
            break;
        default:
            play(game.session, QString("trick %1").arg(random.bounded(1, 3)));
            store.games.append(game, game.session.size() - 1, store.now);
        }
    }

private slots:
    void twoCopiesThatPartedWaysStayTwo() {
        Store one;
        Store other;
        one.import(rise(people(2), "trick 1"));
        other.now.wall += 5000;
        other.import(rise(people(2), "trick 2"));
        for (int swap = 0; swap < 4; ++swap) {
            one.restore(backups::snapshot(other.database));
            other.restore(backups::snapshot(one.database));
            QCOMPARE((QList{one.count(), other.count()}), (QList<qsizetype>{2, 2}));
        }
    }
    void anyDevicesInAnyOrderSettleOnTheSameGames() {
        for (int seed = 1; seed <= 12; ++seed) {
            QRandomGenerator random(seed);
            std::deque<Store> devices(random.bounded(2, 5));
            const auto any = [&]() -> Store& {
                return devices[random.bounded(static_cast<int>(devices.size()))];
            };
            for (Store& device : devices) {
                device.now.wall += random.bounded(60'000);
                device.import(rise(people(2), ""));
            }
            for (int step = 0; step < 30; ++step) {
                Store& device = any();
                if (const int roll = random.bounded(5); roll == 0)
                    device.restore(backups::snapshot(any().database));
                else if (Store& from = any(); roll == 1)
                    device.import(from.games.load(from.games.latest("rise"))->session);
                else
                    doSomething(device, random);
            }
            const auto swapAll = [&] {
                for (Store& into : devices)
                    for (Store& from : devices)
                        into.restore(backups::snapshot(from.database));
            };
            swapAll();
            swapAll();
            const QStringList settled = contentsOf(devices.front());
            swapAll();
            for (Store& device : devices)
                QCOMPARE(contentsOf(device), settled);
        }
    }
    void copiesMadeByTheFirstReleaseAreStillKnownAsCopies() {
        Store old;
        old.import(rise(people(2), "trick 1"));
        old.import(rise(people(2), "trick 2", idForACopyOf("v")));
        old.import(newSession("rise", asPlayers({"Jean Paul", "Zoé"})));
        old.import(newSession("rise", asPlayers({"JP", "Zoé"})));
        old.database.run("UPDATE players SET name = ?, comparable = ? WHERE name = 'JP'",
                         {"Jean\u00a0Paul", "jean\u00a0paul"});
        for (const char* statement :
             {"DROP INDEX catalogue_by_season", "ALTER TABLE catalogue DROP COLUMN outcomes",
              "ALTER TABLE catalogue DROP COLUMN subject", "ALTER TABLE catalogue DROP COLUMN subject_key",
              "DROP TABLE classes", "DROP TABLE class_tables", "DROP INDEX players_by_class",
              "ALTER TABLE players DROP COLUMN class", "ALTER TABLE players DROP COLUMN listed",
              "DROP TABLE last_game", "DROP INDEX games_by_original", "ALTER TABLE games DROP COLUMN copy_of",
              "DROP TABLE requests", "DROP TABLE drafts", "PRAGMA user_version = 1"})
            old.database.run(statement);
        Store fresh;
        fresh.import(rise(people(2), "trick 2"));
        fresh.restore(backups::snapshot(old.database));
        QCOMPARE(fresh.count(), 4);
        Database migrated(old.path);
        QCOMPARE(players::careers(migrated, players::called(migrated, "jean paul"))["rise"].games, 2);
    }
    void aRecordThatGoesOnBringsItsLabels() {
        Store store;
        Session first = rise({"Ana", "Boo"}, "trick 1");
        first.header().title = "Draft";
        store.import(first);
        Session longer = rise({"Ana", "Bo"}, "trick 1; trick 2");
        longer.header().title = "Final";
        longer.header().note = "At Bo’s";
        const Imported imported = arrive(store, longer);
        QVERIFY(imported.as == Imported::As::Longer && imported.labels.tookTheirs &&
                !imported.labels.keptOurs);
        QVERIFY(arrive(store, first).labels.keptOurs);
        const GameSummary game = catalogue::find(store.database, {}, -1).first();
        QCOMPARE(game.players + (QStringList{game.title, game.note}),
                 (QStringList{"Ana", "Bo", "Final", "At Bo’s"}));
    }
    void eachDevicesLaterChangeIsKept() {
        Store here;
        Store there;
        here.import(rise(people(2), "trick 1"));
        there.restore(backups::snapshot(here.database));
        edit(here, "v", [](Header& header) { header.title = header.players[0].name = "Anaïs"; });
        there.now.wall += 1000;
        edit(there, "v", [](Header& header) { header.title = header.players[1].name = "Bob"; });
        here.import(there.games.load("v")->session);
        const GameSummary game = catalogue::find(here.database, {}, -1).first();
        QCOMPARE(game.players + QStringList{game.title}, (QStringList{"Anaïs", "Bob", "Bob"}));
    }
    void anotherTableWithTheSameIdIsAnotherGame() {
        for (const QStringList& others :
             {QStringList{"Cy", "Di"}, QStringList{"Bo", "Ana"}, QStringList{"Ana", "Zed"}}) {
            Store store;
            store.import(rise(people(2), "trick 1"));
            for (int time = 0; time < 2; ++time)
                store.import(rise(others, "trick 1; trick 2"));
            QCOMPARE(store.count(), 2);
            QCOMPARE(store.games.load("v")->session.size(), 1);
        }
    }
    void theSameTableAWeekLaterIsAnotherGame() {
        Store store;
        for (const int day : {1, 8}) {
            Session session = rise(people(2), day == 1 ? "trick 1" : "trick 1; trick 2");
            session.header().started = QDateTime({2026, 9, day}, {20, 0});
            store.import(session);
        }
        QCOMPARE(store.count(), 2);
    }
    void aSearchIgnoresStrokesAsItDoesAccents() {
        Store store;
        store.import(rise({"Søren", "Łukasz"}, ""));
        QCOMPARE(catalogue::find(store.database, {.text = "soren lukasz"}, -1).size(), 1);
    }
    void oneIdOrOneNameIsOnePerson() {
        Store store;
        for (const char* spelling : {"Ana", "Anna"}) {
            Session session = rise({spelling, "Jean Paul"}, "", spelling);
            session.header().players[0].id = "ana";
            store.import(session);
        }
        store.import(rise({"Zoé", "Jean\u00a0Paul"}, "", "third"));
        QCOMPARE(players::all(store.database).size(), 3);
        QCOMPARE(players::careers(store.database, "ana")["rise"].games, 2);
        // A seat that is renamed by hand is somebody else's.
        edit(store, "Anna", [](Header& header) { header.players[0].name = "Cy"; });
        QCOMPARE(players::careers(store.database, "ana")["rise"].games, 1);
        // The first release allowed them at one table.
        QCOMPARE(
            playerNames(
                store.games.load(store.import(rise({"Jean Paul", "Jean\u00a0Paul"}, "", "both")))->session)
                .size(),
            2);
    }
    void anErasedGamesKeyIsNeverAnothers() {
        Store store;
        StoredGame erased = *store.games.load(store.import(rise(people(2), "trick 1")));
        catalogue::setBinned(store.database, "v", true);
        catalogue::emptyBin(store.database, QDateTime::currentDateTime());
        store.import(rise({"Cy", "Di"}, "trick 2"));
        QVERIFY(store.games.doneElsewhere(erased) == GameStore::Elsewhere::Erased);
        play(erased.session, "trick 1");
        QVERIFY(failureOf([&] { store.games.append(erased, 1, store.now); }));
        QCOMPARE(store.games.load("v")->session.size(), 1);
    }
};

CROUPIER_TEST_MAIN(MergingTest)
#include "tst_merging.moc"
