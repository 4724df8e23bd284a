// What the screens do about several devices, look-alike names and files of every kind.
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"
#include "tests/support/test_app.h"

#include "app/games/cities/kit.h"
#include "db/kit_store.h"

using namespace croupier;
using namespace croupier::testing;

class SwappingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void bring(TestApp& app, const QString& name, const QByteArray& bytes) {
        writeFile(m_folder.filePath(name), bytes);
        if (app.shows("history"))
            app.tap("history");
        app.tap("import");
        app.pickFiles({m_folder.filePath(name)});
    }
    // Ana wins here, and Bo in the backup.
    void part(TestApp& app) {
        const QString id = app.store(played("rise", 2, "trick 1; trick 1; end"));
        Session other = played("rise", 2, "trick 2; end");
        other.header() = app.shell().load(id)->session.header();
        Store store;
        store.import(other);
        bring(app, "other.croupier-backup", backups::snapshot(store.database));
        QVERIFY(app.text("successes").contains("1 game now in two versions"));
        QVERIFY(app.text("successes").contains("Ana and Bo. In the version that counts, the win goes to"));
        app.tap("close-sheet");
        QVERIFY(app.allText("game-0").contains("In two versions"));
        app.tapAll({"game-0", "versions"});
    }

private slots:
    void theOtherVersionIsShownAndKept() {
        TestApp app({.size = {360, 640}});
        part(app);
        QVERIFY(app.allText("version-0").contains("Ana wins") &&
                app.allText("version-1").contains("Bo wins"));
        app.tap("keep-1");
        QVERIFY(app.allText("game-0").contains("Bo wins") && !app.allText("game-0").contains("versions"));
        app.tapAll({"game-0", "menu", "menu-versions", "keep-1"});
        QVERIFY(app.allText("game-0").contains("Ana wins") && !app.shows("game-1"));
    }
    void twoVersionsBecomeTwoGames() {
        TestApp app;
        part(app);
        app.tapAll({"two-games", "confirm", "players"});
        QCOMPARE(app.text("season-games"), "2 finished games");
    }
    void deletedGamesAreOfferedBack() {
        TestApp app;
        const QString id = app.store(played("rise", 2, "trick 1; end"));
        const QByteArray backup = backups::snapshot(app.shell().store().database());
        app.shell().setBinned(id, true);
        bring(app, "old.croupier-backup", backup);
        QVERIFY(app.text("successes").contains("1 game in this file had been deleted here") &&
                !app.shows("game-0"));
        app.tap("undelete");
        app.finishJobs();
        QVERIFY(app.text("successes").contains("1 game brought back") && !app.shows("undelete"));
        QVERIFY(!catalogue::isBinned(app.shell().store().database(), id));
    }
    void theSheetListsEachTextBeforeErasing() {
        TestApp app;
        const QString theirs = app.store(played("open", 3, "score 1 points=1 memo=\"for Chloé\"; end"));
        const QString other = app.store(played("open", 2, "score 1 points=1 memo=\"Chloe’s cake\"; end"));
        app.store(played("rise", 3, "trick 1"));
        app.tapAll({"history", "players", "player-Chloé", "erase-player"});
        QVERIFY(app.item("mention-0")->property("ticked").toBool() &&
                !app.item("mention-1")->property("ticked").toBool());
        app.tapAll({"mention-1", "confirm"});
        app.finishJobs();
        for (const QString& id : {theirs, other})
            QVERIFY(!writeRecord(app.shell().load(id)->session).contains("Chlo"));
        app.tapAll({"back", "back", "new-rise", "start"});
        QCOMPARE(playerNames(app.stored()), people(2));
    }
    void aNameWithoutItsAccentIsAskedAbout() {
        TestApp app;
        app.store(played("rise", 4, "trick 1"));
        app.store(played("rise", 2, "trick 1"));
        app.tapAll({"new-open", "name"});
        app.enter("Chloe, Dede");
        app.tapAll({"same-person", "somebody-else", "start"});
        QCOMPARE(playerNames(app.stored()), (QStringList{"Ana", "Bo", "Chloé", "Dede"}));
    }
    void severalLatecomersArePastedAtOnce() {
        TestApp app;
        app.store(played("rise", 4, "trick 1"));
        app.open(played("open", 2, "round points=[1,2]"));
        app.tapAll({"menu", "menu-join"});
        app.enter("Alice, chloe, Hugo");
        app.tap("same-person");
        QCOMPARE(playerNames(app.stored()), (QStringList{"Ana", "Bo", "Alice", "Chloé", "Hugo"}));
    }
    void aSetUpOutlivesARestart() {
        TestApp app;
        app.tap("new-rise");
        app.enter("Ana, Bo, Cy");
        app.restart();
        app.tapAll({"new-rise", "start"});
        QCOMPARE(playerNames(app.stored()), (QStringList{"Ana", "Bo", "Cy"}));
    }
    void aTemplatesGameIsOneInBothLanguages() {
        TestApp app({.language = "fr"});
        app.store(played("open", 2, "score 1 points=1; end", "name=\"Property game\""));
        app.store(played("open", 2, "score 1 points=1; end", "name=\"Jeu immobilier\""));
        app.tapAll({"history", "players", "filter-game"});
        QVERIFY(app.text("pick-5") == "Jeu immobilier" && !app.shows("pick-6"));
        app.tap("pick-5");
        QVERIFY(app.text("season-games").startsWith(u'2'));
    }
    void importTakesKitsTemplatesAndLists() {
        TestApp app;
        Database& database = app.shell().store().database();
        bring(app, "kit.json", cities::kitFile({"Ours", cities::shippedKit()}));
        QCOMPARE(kits::all(database, "cities").keys(), QStringList{"Ours"});
        bring(app, "uno.json",
              R"({"format": "croupier-template", "version": 1, "name": "Uno", "options": {"target": 500}})");
        QCOMPARE(kits::all(database, "open").keys(), QStringList{"Uno"});
        bring(app, "4B.csv", "Nom;Prénom\nMARTIN;Léa\nDUBOIS;Tom\n");
        app.tap("class-of-list");
        QCOMPARE(classes::pupils(database, classes::all(database).first().id).size(), 2);
    }
    void anyOtherFileIsNamedForWhatItSeems_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("says");
        QTest::newRow("photo.png") << QByteArray("\x89PNG\r\n") << "a picture";
        QTest::newRow("club.docx") << QByteArray("PK\x03\x04") << "Save a workbook as .xlsx or CSV";
        QTest::newRow("plays.xml") << QByteArray("<?xml version=\"1.0\"?>") << "XML";
        QTest::newRow("other.json") << QByteArray("{\"a\": 1}") << "another program’s data";
        QTest::newRow("log.csv") << exports::bytesOf(played("rise", 2, "trick 1"), exports::Format::LogCsv)
                                 << "Croupier exported";
        QTest::newRow("cut.jsonl") << writeRecord(played("rise", 2, "trick 1")).chopped(5)
                                   << "line 2: This line is damaged or cut short";
        QTest::newRow("thing") << QByteArray("hello") << "Croupier imports its own records";
    }
    void anyOtherFileIsNamedForWhatItSeems() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, says);
        TestApp app;
        bring(app, QTest::currentDataTag(), bytes);
        QVERIFY2(app.text("failures").contains(says), qPrintable(app.text("failures")));
    }
};

CROUPIER_SUITE(SwappingTest)
#include "tst_swapping.moc"
