// What each release wrote, this one must read whole.
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "db/classes.h"
#include "db/club.h"
#include "db/kit_store.h"
#include "db/migrations.h"
#include "db/season.h"
#include "db/share_store.h"
#include "db/stored_settings.h"

using namespace croupier;
using namespace croupier::testing;

class FixturesTest : public QObject {
    Q_OBJECT

    static void compare(const Session& session, const QString& id, const QJsonValue& expected) {
        QCOMPARE(session.size(), expected["entries"].toInt());
        QCOMPARE(firstDifference(expected["report"], replayJson(session)), "");
        QCOMPARE(session.header().title, "Soirée " + id);
        QCOMPARE(session.header().note, "Chez Zoé");
    }

private slots:
    void opensWhole_data() {
        QTest::addColumn<QString>("path");
        const QFileInfoList releases =
            QDir(CROUPIER_SOURCE_DIR "/tests/fixtures").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!releases.isEmpty());
        for (const QFileInfo& release : releases)
            QTest::newRow(qPrintable(release.fileName())) << release.filePath();
    }
    void opensWhole() {
        QFETCH(const QString, path);
        const QDir release(path);
        const QJsonObject expected =
            QJsonDocument::fromJson(readFile(release.filePath("expected.json"))).object();
        QVERIFY(!expected.isEmpty());
        QCOMPARE(release.entryList({"*.croupier.jsonl"}).size(), expected.size());

        const QTemporaryDir copy;
        writeFile(copy.filePath("croupier.sqlite"), readFile(release.filePath("croupier.sqlite")));
        Database database(copy.filePath("croupier.sqlite"));
        GameStore store(database, findRules);
        QCOMPARE(database.value("PRAGMA user_version").toInt(), schemaVersion());
        QCOMPARE(database.value("PRAGMA integrity_check").toString(), "ok");
        QCOMPARE(storedSetting(database, "theme"), "light");
        QCOMPARE(catalogue::find(database, {.text = "soiree"}, -1).size(), expected.size());
        const auto finished = [](const QJsonValue& game) { return game["report"]["finished"].toBool(); };
        QCOMPARE(season::table(database, {}, season::Order::Won).games,
                 std::count_if(expected.begin(), expected.end(), finished));

        for (const facts::Fact& kept : facts::about(database, facts::topic::championship)) {
            QCOMPARE(club::championships(database).value(0).id, kept.subject);
            QCOMPARE(club::championships(database).value(0).best, 3);
            QCOMPARE(club::tablesOf(database, "evening").value(0).gameId, "rise-finished");
        }

        for (const QString& id : expected.keys()) {
            const Result<Session, RecordError> record =
                readRecord(readFile(release.filePath(id + ".croupier.jsonl")), findRules);
            Result<StoredGame, RecordError> game = store.load(id);
            QVERIFY2(record && game, qPrintable(id));
            compare(*record, id, expected[id]);
            compare(game->session, id, expected[id]);
            QCOMPARE(writeRecord(game->session), writeRecord(*record));
            QCOMPARE(game->clocks.played({}), expected[id]["played"].toInteger());
            QCOMPARE(game->clocks.onTable().size(), expected[id]["clocks"].toInt());
            QVERIFY(kits::all(database, record->rules().id()).contains("Kept"));
            QCOMPARE(shares::of(database, game->key).port, 8642);
            if (const QString classId = record->header().inClass.classId; !classId.isEmpty())
                QVERIFY(classes::dealOf(database, classId).tables.contains(id) &&
                        classes::pupils(database, classId).size() > record->header().players.size());
            // It can still be added to.
            if (game->session.size() > 0) {
                play(game->session, "undo");
                store.append(*game, record->size(), {});
            }
        }
    }
    void restoresWhole_data() { opensWhole_data(); }
    void restoresWhole() {
        QFETCH(const QString, path);
        const QJsonObject expected = QJsonDocument::fromJson(readFile(path + "/expected.json")).object();
        Store store;
        QCOMPARE(store.restore(readFile(path + "/croupier.sqlite")).added, expected.size());
        for (const QString& id : expected.keys()) {
            store.import(*readRecord(readFile(path + u'/' + id + ".croupier.jsonl"), findRules));
            compare(store.games.load(id)->session, id, expected[id]);
            QCOMPARE(versions::of(store.database, id).size(), 1);
        }
        QCOMPARE(store.count(), expected.size());
        QVERIFY(kits::all(store.database, "cities").contains("Kept"));
    }
};

CROUPIER_SUITE(FixturesTest)
#include "tst_fixtures.moc"
