#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "app/games/cities/classes/seating_a_class.h"
#include "core/cities/dealing.h"
#include "db/drafts.h"
#include "db/players.h"
#include "db/roster.h"
#include "db/share_store.h"

using namespace croupier;
using namespace croupier::testing;

class ClassesTest : public QObject {
    Q_OBJECT

    // Two tables, each of two citizens and the game's banker, in the order of the names.
    static classes::Deal dealt(Store& store, const QString& name, const QStringList& pupils) {
        using enum cities::Post;
        Plan plan{findModule("cities"),
                  cities::way::tables,
                  classes::find(store.database, classes::create(store.database, "cities", name, pupils)),
                  {},
                  {"One", "Two"}};
        for (int index = 0; index < 6; ++index)
            plan.guests.append(Guest{
                {pupils[index]}, Place{index / 3, std::array{BlueInA, RedInB, GameBanker}.at(index % 3)}});
        storeTables(store.games, *plan.headers(fields("minutes=45")), store.now);
        return classes::dealOf(store.database, plan.schoolClass.id);
    }
    static QString pupilsOf(Store& store, const classes::Deal& deal) {
        QStringList names;
        for (const Participant& pupil : classes::pupils(store.database, deal.schoolClass.id))
            names.append(pupil.name);
        return names.join(", ");
    }

private slots:
    void aTablePlayedElsewhereJoinsItsClassAgain() {
        Store teacher;
        const classes::Deal deal = dealt(teacher, "4B", people(7));
        Store tablet;
        tablet.import(teacher.games.load(deal.tables[1])->session);
        catalogue::setBinned(tablet.database, deal.tables[1], false);
        QCOMPARE(classes::dealOf(tablet.database, deal.schoolClass.id).schoolClass.name, "4B");
        tablet.playOn(deal.tables[1], "tax 1; tax 2; end");
        teacher.import(tablet.games.load(deal.tables[1])->session);
        QCOMPARE(classes::dealOf(teacher.database, deal.schoolClass.id).tables, deal.tables);
        QCOMPARE(teacher.games.load(deal.tables[1])->session.size(), 3);

        // The teacher has ended their own, unplayed copy of the first table.
        tablet.import(teacher.games.load(deal.tables[0])->session);
        tablet.playOn(deal.tables[0], "tax 1; tax 1");
        teacher.playOn(deal.tables[0], "end");
        teacher.import(tablet.games.load(deal.tables[0])->session);
        QCOMPARE(classes::dealOf(teacher.database, deal.schoolClass.id).tables, deal.tables);
        QCOMPARE(teacher.games.load(deal.tables[0])->session.size(), 2);
        QCOMPARE(classes::pupils(teacher.database, deal.schoolClass.id).size(), 7);
    }
    void aBackupHoldsTheWholeListOnce() {
        Store store;
        const classes::Deal deal = dealt(store, "4B", people(8));
        Store other;
        for (int times = 0; times < 2; ++times)
            other.restore(backups::snapshot(store.database));
        QCOMPARE(pupilsOf(other, deal), pupilsOf(store, deal));
        QCOMPARE(classes::pupils(other.database, deal.schoolClass.id).size(), 8);
        QCOMPARE(classes::deals(other.database).size(), 1);
        QCOMPARE(classes::dealOf(other.database, deal.schoolClass.id).tables, deal.tables);
    }
    void pupilsStayOutOfOtherTablesAndClasses() {
        Store store;
        store.import(played("rise", 2, "end"));
        const classes::Deal first = dealt(store, "4B", people(6));
        const classes::Deal second = dealt(store, "4B", people(6));
        QCOMPARE(second.schoolClass.name, "4B 2");
        QCOMPARE(roster::names(store.database), people(2));
        QCOMPARE(players::all(store.database).size(), 14);
        const QString label = store.erase("Ana", first.schoolClass.id);
        QCOMPARE(playerNames(store.games.load(first.tables[0])->session).first(), label);
        QCOMPARE(playerNames(store.games.load(second.tables[0])->session).first(), "Ana");
        QCOMPARE(roster::names(store.database), people(2));
    }
    void anErasedNameIsNowhere() {
        Store store;
        const classes::Deal deal =
            dealt(store, "4B", {"Quentin", "Bo", "Wilma", "Ana", "Cy", "Dan", "Yorick"});
        store.playOn(
            deal.tables[0],
            "join name=Yorick city=A colour=red; tax 3; pay from=1 to=2 amount=5 memo=\"for QUENTIN and Yorick\"");
        store.playOn(deal.tables[1], "join name=Yorick city=A colour=red; undo");
        StoredGame noted = *store.games.load(deal.tables[1]);
        store.games.edit(noted.key, {}, store.now,
                         [](Header& header) { header.note = "Quentin won, says Wilma."; });
        noted.clocks.stopForToday("Wilma is away", store.now);
        store.games.saveClocks(noted);
        drafts::save(store.database, noted.key, "form", {"", "for Wilma"});
        shares::ask(store.database, noted.key,
                    {"banker_a", "x", entry("amend entry=1 with={'do':'pay','memo':'Wilma'}"), 1});
        backups::makeAutomatic(store.database, {});
        const Session exported = store.games.load(deal.tables[0])->session;
        QStringList labels;
        for (const char* name : {"Quentin", "Wilma", "Yorick"}) {
            QVERIFY(store.holds(name));
            labels.append(store.erase(name, deal.schoolClass.id));
            QVERIFY2(!store.holds(name), name);
        }
        const Session after = store.games.load(deal.tables[0])->session;
        QCOMPARE(playerNames(after), (QStringList{labels[0], "Bo", labels[2]}));
        QCOMPARE(after.header().preferences["banker_game"], labels[1]);
        QCOMPARE(labels.removeDuplicates(), 0);
        QCOMPARE(reportedByPlayer(after, "cash"), reportedByPlayer(exported, "cash"));
        QCOMPARE(pupilsOf(store, deal), "Ana, Bo, Cy, Dan");
        QCOMPARE(backups::automatic(store.path).size(), 1);
    }
    void erasingLeavesLongerNamesAndPlayedWordsAlone() {
        Store store;
        Session game = newSession("regle", asPlayers({"Rose", "Rose B.", "Marie-Rose"}));
        game.header().title = "Rose, Rose B. and Marie-Rose at Roseland";
        play(game, "pilot word=rose");
        const QString id = store.import(game);
        const QString label = store.erase("Rose");
        store.import(store.games.load(id)->session);
        const Session after = store.games.load(id)->session;
        QCOMPARE(after.header().title, label + ", Rose B. and Marie-Rose at Roseland");
        QCOMPARE(playerNames(after), (QStringList{label, "Rose B.", "Marie-Rose"}));
        QCOMPARE(reported(after, "series"), "[rose]");
        // An older copy is the same game, and does not bring the name back.
        game.header().id = id;
        QCOMPARE(store.import(game), id);
        QCOMPARE(playerNames(store.games.load(id)->session).first(), label);
    }
    void aCorrectedNameReachesTheListAndTheBankers() {
        Store store;
        const classes::Deal deal = dealt(store, "4B", {"Ana", "Boo", "Cyy", "Dan", "Eva", "Flo"});
        store.games.edit(store.games.load(deal.tables[0])->key, {}, store.now,
                         [](Header& header) { header.players[1].name = "Bo"; });
        store.rename("Cyy", "Cy", deal.schoolClass.id);
        QCOMPARE(pupilsOf(store, deal), "Ana, Bo, Cy, Dan, Eva, Flo");
        QCOMPARE(store.games.load(deal.tables[0])->session.header().preferences["banker_game"], "Cy");
    }
    void aDeletedClassGoesWithItsBin() {
        Store store;
        const classes::Deal deal = dealt(store, "4B", {"Quentin", "Bo", "Wilma", "Ana", "Cy", "Dan"});
        classes::remove(store.database, deal.schoolClass.id);
        QVERIFY(classes::all(store.database).isEmpty() && players::all(store.database).isEmpty());
        catalogue::setBinned(store.database, deal.tables[0], false);
        QCOMPARE(pupilsOf(store, deal), "Ana, Bo, Cy, Dan, Quentin, Wilma");
        classes::remove(store.database, deal.schoolClass.id);
        catalogue::emptyBin(store.database, {});
        QVERIFY(!store.holds("Quentin") && !store.holds("Wilma"));
    }
    void aDeletedClassStaysDeletedOnBothDevices() {
        Store store;
        const classes::Deal deal = dealt(store, "4B", {"Quentin", "Bo", "Wilma", "Ana", "Cy", "Dan"});
        Store other;
        other.restore(store);
        classes::remove(store.database, deal.schoolClass.id);
        catalogue::emptyBin(store.database, {});
        const Changes again = store.restore(other);
        QCOMPARE((QList{again.added, again.deletedHere}), (QList{0, 2}));
        QVERIFY(classes::all(store.database).isEmpty() && players::all(store.database).isEmpty());
        const Changes there = other.restore(store);
        QCOMPARE(there.deletedClasses, QStringList{"4B"});
        QCOMPARE(catalogue::find(other.database, {.binned = true}, -1).size(), 2);
    }
    void aClassesNewNameTravelsAndOutlivesTheBin() {
        Store store;
        const classes::Deal deal = dealt(store, "4B", people(6));
        Store other;
        other.restore(store);
        classes::rename(store.database, deal.schoolClass.id, "3B");
        QCOMPARE(other.restore(store).renamed, (QList{std::pair<QString, QString>("4B", "3B")}));
        classes::remove(other.database, deal.schoolClass.id);
        catalogue::setBinned(other.database, deal.tables[0], false);
        QCOMPARE(classes::all(other.database).first().name, "3B");
        QCOMPARE(other.games.load(deal.tables[0])->session.header().inClass.className, "3B");
    }
    void anErasedBankerGoesFromATabletThatHadOnlyTheRecord() {
        Store teacher;
        const classes::Deal deal = dealt(teacher, "4B", {"Quentin", "Bo", "Wilma", "Ana", "Cy", "Dan"});
        Store tablet;
        tablet.import(teacher.games.load(deal.tables[0])->session);
        const QByteArray older = backups::snapshot(teacher.database);
        teacher.erase("Wilma", deal.schoolClass.id);
        catalogue::emptyBin(teacher.database, {});
        teacher.restore(older);
        teacher.restore(tablet);
        QCOMPARE(tablet.restore(teacher).erased, 1);
        QVERIFY(!teacher.holds("Wilma") && !tablet.holds("Wilma"));
    }
    void anotherProgramsClassKeyIsIgnored() {
        const auto record = readRecord(
            R"({"format":"croupier-game","version":1,"game":"rise","class":"4B","players":[{"name":"A"},{"name":"B"}]})",
            findRules);
        QVERIFY(record && record->header().inClass.classId.isEmpty());
    }
};

CROUPIER_SUITE(ClassesTest)
#include "tst_classes.moc"
