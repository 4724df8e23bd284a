// Damage, the way back from it, and the backup before a migration.
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "db/backups.h"
#include "db/damage.h"
#include "db/migrations.h"
#include "db/recovery.h"

using namespace croupier;
using namespace croupier::testing;

class RecoveryTest : public QObject {
    Q_OBJECT
    using Cause = StorageError::Cause;

    // As a killed program leaves it: one game in a backup, a second in the file, a third only in the log.
    struct Wreck {
        QTemporaryDir folder;
        QString path = folder.filePath("croupier.sqlite");
        qsizetype settingsPage = 0;

        Wreck() {
            Store store;
            store.import(played("regle", 2, "pilot word=chat"));
            backups::makeAutomatic(store.database, QDateTime::currentDateTime());
            store.import(played("regle", 3, "pilot word=loup"));
            store.database.run("PRAGMA wal_checkpoint(TRUNCATE)");
            store.import(played("regle", 4, "pilot word=rat"));
            settingsPage =
                store.database.value("SELECT rootpage FROM sqlite_master WHERE name = 'settings'").toInt();
            QDir(folder.path()).mkdir("backups");
            const QString backup = backups::automatic(store.path).first();
            writeFile(folder.filePath("backups/" + QFileInfo(backup).fileName()), readFile(backup));
            for (const char* suffix : {"", "-wal"})
                writeFile(path + suffix, readFile(store.path + suffix));
        }
        Q_DISABLE_COPY_MOVE(Wreck)
        ~Wreck() { damage::release(path); }

        void spoilPage(qsizetype page) const {
            writeFile(path, readFile(path).replace((page - 1) * 4096, 4096, QByteArray(4096, 'x')));
        }
    };

    static QByteArrayList withLog(const QString& path) { return {readFile(path), readFile(path + "-wal")}; }
    static qsizetype gamesIn(Database&& database) { return catalogue::find(database, {}, -1).size(); }

private slots:
    void isSetAsideUnchanged_data() {
        QTest::addColumn<QString>("harm");
        QTest::addColumn<int>("games");
        QTest::newRow("first page") << "first" << 1;
        QTest::newRow("cut to nothing") << "cut" << 1;
        QTest::newRow("a page that no game needs") << "settings" << 3;
    }
    void isSetAsideUnchanged() {
        QFETCH(const QString, harm);
        QFETCH(const int, games);
        const Wreck wreck;
        if (harm == "cut")
            writeFile(wreck.path, {});
        else
            wreck.spoilPage(harm == "first" ? 1 : wreck.settingsPage);
        const QByteArrayList before = withLog(wreck.path);
        QVERIFY(failureOf([&] { Database(wreck.path).run("SELECT * FROM settings"); }) == Cause::Damaged);
        QVERIFY(withLog(wreck.path) == before);

        const QString aside = recovery::replace(wreck.path, recovery::soundBackup(wreck.path), findRules, {});
        QVERIFY(withLog(aside + "/croupier.sqlite") == before);
        QCOMPARE(Database(wreck.path).value("PRAGMA integrity_check").toString(), "ok");
        QCOMPARE(gamesIn(Database(wreck.path)), games);
    }
    void onceDamageIsMetNothingMoreIsWritten() {
        const Wreck wreck;
        wreck.spoilPage(wreck.settingsPage);
        QStringList heard;
        const damage::Listener listener([&](const QString& path) { heard.append(path); });
        Database table(wreck.path);
        Database job(wreck.path);
        QVERIFY(failureOf([&] { backups::makeAutomatic(job, QDateTime::currentDateTime()); }) ==
                Cause::Damaged);
        QCOMPARE(backups::automatic(wreck.path).size(), 1);
        QCOMPARE(heard, QStringList{wreck.path});
        QVERIFY(failureOf([&] { table.run("DELETE FROM kits"); }) == Cause::Damaged);
    }
    void aDamagedBackupIsPassedOver() {
        Store store;
        QCOMPARE(recovery::soundBackup(store.path), "");
        for (int backup = 0; backup < 3; ++backup)
            backups::makeAutomatic(store.database, QDateTime::currentDateTime());
        const QStringList made = backups::automatic(store.path);
        QCOMPARE(recovery::soundBackup(store.path), made[0]);
        writeFile(made[0], {});
        writeFile(made[1], readFile(made[1]).replace(8192, 4096, QByteArray(4096, 'x')));
        QCOMPARE(recovery::soundBackup(store.path), made[2]);
    }
    void withoutABackupWhatCanBeReadIsKeptAndNoWreckReplacesAnother() {
        const Wreck wreck;
        wreck.spoilPage(wreck.settingsPage);
        const QString first = recovery::replace(wreck.path, {}, findRules, {});
        QCOMPARE(gamesIn(Database(wreck.path)), 3);
        wreck.spoilPage(1);
        QVERIFY(recovery::replace(wreck.path, {}, findRules, {}) != first);
        QCOMPARE(gamesIn(Database(wreck.path)), 0);
    }
    void aTerminalCommandSaysWhatToDoAndTouchesNothing() {
        const Wreck wreck;
        wreck.spoilPage(1);
        const QByteArrayList before = withLog(wreck.path);
        const Ended ended = runProgram(CROUPIER_PROGRAM, {"list", "--data-dir", wreck.folder.path()});
        QCOMPARE(ended.code, 1);
        QVERIFY2(ended.errors.contains("is damaged") &&
                     ended.errors.contains("Run croupier without a command"),
                 qPrintable(ended.errors));
        QVERIFY(withLog(wreck.path) == before);
    }
    void aBackupPrecedesAMigration() {
        Store store;
        store.import(played("regle", 2, ""));
        migrate(store.database);
        QVERIFY(backups::automatic(store.path).isEmpty());
        migrate(store.database, migrations() + QList<Migration>{{{"DELETE FROM games"}}});
        QCOMPARE(store.count(), 0);
        QCOMPARE(store.database.value("PRAGMA user_version").toInt(), schemaVersion() + 1);
        QCOMPARE(gamesIn(Database(backups::automatic(store.path).first())), 1);
    }
    void aMigrationWithoutItsBackupOrWithAFaultChangesNothing() {
        Store store;
        store.import(played("regle", 2, ""));
        const auto fails = [&](const QStringList& step) {
            return failureOf([&] { migrate(store.database, migrations() + QList<Migration>{{step}}); })
                .has_value();
        };
        writeFile(store.folder.filePath("backups"), "in the way");
        QVERIFY(fails({"DELETE FROM games"}));
        QVERIFY(QFile::remove(store.folder.filePath("backups")));
        QVERIFY(fails({"DELETE FROM games", "DROP TABLE nowhere"}));
        QCOMPARE(store.count(), 1);
        QCOMPARE(store.database.value("PRAGMA user_version").toInt(), schemaVersion());
    }
};

CROUPIER_SUITE(RecoveryTest)
#include "tst_recovery.moc"
