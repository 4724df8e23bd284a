// Copies of games, people and kits that meet again, from records and from backups.
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "db/kit_store.h"
#include "db/share_store.h"
#include "db/stored_settings.h"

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
    static Imported arrive(Store& store, const Session& session) {
        return importGame(store.games, arriving(session, store.now), store.now);
    }
    static Session duel(const QString& id, const QStringList& names, const QString& more = {}) {
        Session session = newSession("open", asPlayers(names), "name=Azul");
        session.header().id = id;
        play(session, more + "score 1 points=9; end");
        return session;
    }
    static void swap(Store& one, Store& other) {
        const QByteArray backup = backups::snapshot(one.database);
        one.restore(other);
        other.restore(backup);
    }
    static QString winners(Store& store) {
        QStringList all;
        for (const GameSummary& game : catalogue::find(store.database, {}, -1))
            all.append(game.winners.join(u'+') + (game.disputed ? "?" : ""));
        all.sort();
        return all.join(u' ');
    }
    // Ana wins on one, and Bo on the other.
    static void part(Store& one, Store& other) {
        one.import(duel("v", people(2)));
        other.restore(one);
        one.playOn("v", "amend entry=1 with score 1 points=12");
        other.playOn("v", "amend entry=1 with score 2 points=9");
        swap(one, other);
    }

private slots:
    void twoCorrectionsOfOneResultCountOnce() {
        Store one;
        Store other;
        part(one, other);
        for (int again = 0; again < 2; ++again, swap(one, other)) {
            QVERIFY(winners(one) == "Ana?" || winners(one) == "Bo?");
            QCOMPARE(winners(other), winners(one));
            QCOMPARE(versions::of(one.database, "v").size(), 2);
            QCOMPARE(season::table(one.database, {}).games, 1);
        }
    }
    void theLastChoiceCountsEverywhereEvenFromASlowClock() {
        Store one;
        Store other;
        part(one, other);
        const QString first = winners(one).chopped(1);
        versions::keep(one.games, versions::of(one.database, "v").last());
        QCOMPARE(other.restore(one).decided, 1);
        QCOMPARE(winners(other), first == "Ana" ? "Bo" : "Ana");
        other.database.clock = [] { return 1; };
        versions::keep(other.games, versions::of(other.database, "v").last());
        swap(one, other);
        QCOMPARE((QStringList{winners(one), winners(other)}), (QStringList{first, first}));
    }
    void twoGamesStayTwoWhenAnOldCopyComesBack() {
        Store one;
        Store other;
        part(one, other);
        const QByteArray older = backups::snapshot(one.database);
        versions::setApart(one.games, versions::of(one.database, "v").last());
        one.restore(older);
        one.import(duel("v", people(2)));
        other.restore(one);
        QCOMPARE((QStringList{winners(one), winners(other)}), (QStringList{"Ana Bo", "Ana Bo"}));
    }
    void namesMemosAndTimesMakeNoSecondVersion() {
        Store one;
        Store other;
        one.import(duel("v", people(2), "join name=Cy at=5; score 3 points=1 memo=pain;"));
        other.import(duel("v", people(2), "join name=Cyril at=9; score 3 points=1 memo=bread;"));
        swap(one, other);
        QCOMPARE(versions::of(one.database, "v").size(), 1);
        QCOMPARE(one.games.load("v")->session.entryJson(2), other.games.load("v")->session.entryJson(2));
        QCOMPARE(one.season(), other.season());
    }
    void aRenamingMeetsTheNewNameTypedElsewhere() {
        Store one;
        Store other;
        one.import(duel("first", {"Ana", "Bo"}));
        other.restore(one);
        QVERIFY(!one.rename("Ana", "Anaïs"));
        other.import(duel("second", {"Anaïs", "Bo"}));
        swap(one, other);
        QCOMPARE((QStringList{one.season(), other.season()}), QStringList(2, "Anaïs 2/2, Bo 0/2"));
    }
    void aRenamingReachesTheOldNameTypedElsewhereButNotItsNextBearer() {
        Store one;
        Store other;
        one.import(duel("first", {"Tom", "Bo"}));
        other.import(duel("second", {"Tom", "Bo"}));
        QVERIFY(!one.rename("Tom", "Tom B."));
        one.import(duel("third", {"Tom", "Bo"}));
        swap(one, other);
        QCOMPARE((QStringList{one.season(), other.season()}), QStringList(2, "Tom B. 2/2, Tom 1/1, Bo 0/3"));
    }
    void aRecordCarriesARenaming() {
        Store one;
        Store other;
        one.import(duel("v", people(2)));
        other.restore(one);
        QVERIFY(!one.rename("Ana", "Anaïs"));
        other.import(one.games.load("v")->session);
        QCOMPARE(other.season(), "Anaïs 1/1, Bo 0/1");
    }
    void twoErasedPeopleStayTwo() {
        Store one;
        Store other;
        for (Store* store : {&one, &other})
            store->import(duel("v", {"Quentin", "Wilma"},
                               "join name=Yorick; score 3 points=1 memo=\"Wilma, for Quentin\";"));
        const QString first = one.erase("Quentin");
        const QString second = other.erase("Wilma");
        other.erase("Yorick");
        swap(one, other);
        QVERIFY(one.season().startsWith(first + " 1/1, ") && one.season().contains(second + " 0/1"));
        QCOMPARE(other.season(), one.season());
        for (Store* store : {&one, &other})
            QVERIFY(store->count() == 1 && !store->holds("Quentin") && !store->holds("Wilma") &&
                    !store->holds("Yorick"));
    }
    void somebodyNewWhoTakesAnErasedNameKeepsIt() {
        Store one;
        Store other;
        one.import(duel("first", {"Max", "Bo"}));
        other.restore(one);
        const QString label = one.erase("Max");
        one.import(duel("second", {"Bo", "Max"}));
        swap(one, other);
        QCOMPARE((QStringList{one.season(), other.season()}),
                 QStringList(2, label + " 1/1, Bo 1/2, Max 0/1"));
    }
    void erasingKeepsToTheirGamesAndToTheTicks() {
        Store one;
        Store other;
        one.import(duel("theirs", {"Maxx", "Bo"}, "score 2 points=1 memo=\"max 5\";"));
        one.import(duel("others", {"Ana", "Bo"}));
        one.edit("theirs", [](Header& header) { setSubject(header, "Maxx’s game"); });
        one.edit("others", [](Header& header) {
            header.note = "max 3 rounds";
            header.title = "At Max’s";
        });
        one.import(duel("more", {"Max", "Ana"}));
        QVERIFY(!one.rename("Maxx", "Max"));
        other.restore(one);
        const QString id = players::called(one.database, "Max");
        QList<Mention> texts = mentions::of(one.games, id);
        QStringList listed;
        for (Mention& text : texts) {
            listed.append((text.ticked ? "+" : "-") + text.text);
            text.ticked = text.text.contains("Max");
        }
        QCOMPARE(listed, (QStringList{"+Maxx’s game", "+max 5", "-At Max’s", "-max 3 rounds"}));
        const QString label = players::erase(one.games, id, "Anonymous %1", texts);
        swap(one, other);
        for (Store* store : {&one, &other}) {
            const Session theirs = store->games.load("theirs")->session;
            const Header others = store->games.load("others")->session.header();
            QCOMPARE((QStringList{subjectOf(theirs.header()), theirs.entryJson(1).value("memo").toString(),
                                  others.title, others.note}),
                     (QStringList{label + "’s game", "max 5", "At " + label + "’s", "max 3 rounds"}));
            QVERIFY(!store->holds("Maxx"));
        }
    }
    void theBinTravelsAndOnlyWhatIsAskedForComesBack() {
        Store one;
        Store other;
        one.import(duel("v", people(2)));
        other.restore(one);
        const QByteArray older = backups::snapshot(one.database);
        catalogue::setBinned(one.database, "v", true);
        catalogue::emptyBin(one.database, {});
        QCOMPARE(one.restore(older).deletedHere, 1);
        QVERIFY(!one.games.contains("v"));
        QCOMPARE(other.restore(one).binned, 1);
        QVERIFY(catalogue::isBinned(other.database, "v"));
        QCOMPARE(one.restore(older, true).unbinned, 1);
        swap(one, other);
        QCOMPARE((QList{one.count(), other.count()}), (QList<qsizetype>{1, 1}));
    }
    void aKitsChangesAndItsDeletionTravel() {
        Store one;
        Store other;
        kits::save(one.database, "cities", "Ours", fields("city_funds=1"));
        other.restore(one);
        kits::save(other.database, "cities", "Ours", fields("city_funds=2"));
        swap(one, other);
        QCOMPARE(kits::all(one.database, "cities").values(), QList{fields("city_funds=2")});
        kits::remove(one.database, "cities", "Ours");
        swap(one, other);
        QVERIFY(kits::all(one.database, "cities").isEmpty() && kits::all(other.database, "cities").isEmpty());
    }
    void anErasedNameLeavesTheUnusedPartsOfPages() {
        Store store;
        store.import(duel("v", {"Quentin", "Bo"}));
        for (const char* sql :
             {"PRAGMA secure_delete = OFF", "CREATE TABLE moved AS SELECT 'Quentin' AS name",
              "INSERT INTO moved VALUES ('Bo')", "DELETE FROM moved WHERE rowid = 1",
              "UPDATE moved SET name = 'Cy'", "PRAGMA secure_delete = ON"})
            store.database.run(sql);
        store.erase("Quentin");
        QVERIFY(!store.holds("entin"));
    }
    void aBackupLeadsToNoSharedTable() {
        Store store;
        const qint64 key = store.games.load(store.import(duel("v", people(2))))->key;
        const QByteArray token = shares::tokens(store.database, key, {"display"}).first().toUtf8();
        storeSetting(store.database, "broker", "wss://club:sesame@example.org");
        const QByteArray backup = backups::snapshot(store.database);
        QVERIFY(store.holds(token) && !backup.contains(token) && !backup.contains("sesame"));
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
        here.edit("v", [](Header& header) { header.title = header.players[0].name = "Anaïs"; });
        there.now.wall += 1000;
        there.edit("v", [](Header& header) { header.title = header.players[1].name = "Bob"; });
        here.import(there.games.load("v")->session);
        const GameSummary game = catalogue::find(here.database, {}, -1).first();
        QCOMPARE(game.players + QStringList{game.title}, (QStringList{"Anaïs", "Bob", "Bob"}));
    }
    void otherPeopleAltogetherUnderOneIdAreAnotherGame() {
        Store store;
        store.import(rise(people(2), "trick 1"));
        for (int time = 0; time < 2; ++time)
            store.import(rise({"Cy", "Di"}, "trick 1; trick 2"));
        QCOMPARE(store.count(), 2);
        QCOMPARE(store.games.load("v")->session.size(), 1);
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
            Session session = rise({spelling, "Jean Paul"}, "trick 1; end", spelling);
            session.header().players[0].id = "ana";
            store.import(session);
        }
        store.import(rise({"Zoé", "Jean\u00a0Paul"}, "", "third"));
        QCOMPARE(players::all(store.database).size(), 3);
        QCOMPARE(players::careers(store.database, "ana")["rise"].games, 2);
        // A seat that is renamed by hand is somebody else's.
        store.edit("Anna", [](Header& header) { header.players[0].name = "Cy"; });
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

CROUPIER_SUITE(MergingTest)
#include "tst_merging.moc"
