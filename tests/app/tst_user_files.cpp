// The real program, given files that it must not harm, or cannot simply replace.
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace croupier;
using namespace croupier::testing;

class UserFilesTest : public QObject {
    Q_OBJECT

    static Ended run(const Store& store, const QStringList& arguments) {
        return runProgram(CROUPIER_PROGRAM, arguments + QStringList{"--data-dir", store.folder.path()});
    }
    static QString aGame() { return playthrough("regle-evening.croupier.jsonl"); }

private slots:
    void noCommandReadsOrReplacesTheDatabase() {
        Store store;
        const QString id = store.import(played("regle", 2, "pilot word=chat"));
        QVERIFY(QFile::link(store.path, store.folder.filePath("soft")));
        QCOMPARE(link(qPrintable(store.path), qPrintable(store.folder.filePath("hard"))), 0);
        const QList<QStringList> commands{{"print-kit", "--output"},
                                          {"export", id, "--format", "csv", "--output"},
                                          {"backup"},
                                          {"import"},
                                          {"restore"},
                                          {"print-kit", "--output", store.folder.filePath("kit"), "--kit"}};
        for (const char* name :
             {"croupier.sqlite", "croupier.sqlite-wal", "croupier.sqlite-journal", "soft", "hard"})
            for (const QStringList& command : commands) {
                const Ended ended = run(store, command + QStringList{store.folder.filePath(name)});
                QVERIFY2(ended.code == 1 && ended.errors.contains("own database"),
                         qPrintable(command.first() + u' ' + name));
            }
        QVERIFY(run(Store(), {"print-kit", "--output", store.path}).errors.contains("own database"));
        Store other;
        other.import(played("regle", 2, ""));
        QVERIFY(run(other, {"backup", store.path}).errors.contains("own database"));
        QCOMPARE(store.games.load(id)->session.size(), 1);
    }
    void aBackupMayHaveAnyNameAndIsNotTakenForARecord() {
        Store store;
        store.import(played("regle", 2, ""));
        const QTemporaryDir stick;
        const QString backup = stick.filePath("croupier.sqlite");
        for (int time = 0; time < 2; ++time)
            QCOMPARE(run(store, {"backup", backup}).code, 0);
        QVERIFY(run(store, {"replay", backup}).errors.contains("This is a backup"));
        QVERIFY(run(store, {"import", backup}).output.startsWith("0 games restored, 1 game already here"));
        const Ended piped = runProgram("sh", {"-c", R"(cat "$1" | "$0" restore /dev/stdin --data-dir "$2")",
                                              CROUPIER_PROGRAM, backup, stick.filePath("new")});
        QVERIFY2(piped.output.startsWith("1 game restored"), qPrintable(piped.errors));
    }
    void aPipeGetsTheFileAndStaysAPipe() {
        Store store;
        const QString id = store.import(played("regle", 2, "pilot word=chat"));
        const QString pipe = store.folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        const auto through = [&](const QStringList& command) {
            QProcess reader;
            reader.setStandardOutputFile(store.folder.filePath("read"));
            reader.start("cat", {pipe});
            const bool ended =
                run(store, command + QStringList{pipe}).code == 0 && reader.waitForFinished(5000);
            return ended ? readFile(store.folder.filePath("read")) : QByteArray();
        };
        QCOMPARE(through({"export", id, "--format", "jsonl", "--output"}),
                 writeRecord(store.games.load(id)->session));
        QCOMPARE(Store().restore(through({"backup"})).added, 1);
        QVERIFY(!QFileInfo(pipe).isFile());
    }
    void aMistypedFolderReplacesNoBackup() {
        Store store;
        store.import(played("regle", 2, ""));
        const QString backup = store.folder.filePath("all");
        QCOMPARE(run(store, {"backup", backup}).code, 0);
        const QByteArray good = readFile(backup);
        const QStringList mistyped{"--data-dir", store.folder.filePath("typo")};
        QVERIFY(runProgram(CROUPIER_PROGRAM, QStringList{"backup", backup} + mistyped)
                    .errors.contains("no Croupier database"));
        QCOMPARE(runProgram(CROUPIER_PROGRAM, QStringList{"list"} + mistyped).code, 0);
        QCOMPARE(runProgram(CROUPIER_PROGRAM, QStringList{"backup", backup} + mistyped).code, 1);
        QCOMPARE(readFile(backup), good);
    }
    void outputThatCannotBeWrittenIsAFailure() {
        const QTemporaryDir folder;
        const Ended ended = runProgram("sh", {"-c", R"(trap '' XFSZ; ulimit -f 0; "$0" replay "$1" >"$2")",
                                              CROUPIER_PROGRAM, aGame(), folder.filePath("log")});
        QCOMPARE(ended.code, 1);
        QVERIFY(ended.errors.contains("could not be written"));
    }
    void theScratchCopyOfAKilledProgramGoesAndALiveOneStays() {
        const Store store;
        const files::Scratch live(store.path);
        const QString abandoned = store.folder.filePath("croupier-scratch-killed");
        QVERIFY(QDir().mkpath(abandoned));
        const pid_t child = fork();
        if (child == 0) {
            QLockFile lock(abandoned + "/in-use");
            _exit(lock.tryLock() ? 0 : 1);
        }
        QCOMPARE(waitpid(child, nullptr, 0), child);
        QVERIFY(QFile::exists(abandoned + "/in-use"));
        QCOMPARE(run(store, {"list"}).code, 0);
        QVERIFY(!QFile::exists(abandoned) && QFile::exists(live.filePath("")));
    }
    void aScratchCopyGoesQuietlyWhileTheDatabaseIsBeingOpened() {
        QTest::failOnWarning(QRegularExpression("."));
        const QTemporaryDir folder;
        const QString database = folder.filePath("croupier.sqlite");
        {
            const std::jthread opener([&](const std::stop_token& stop) {
                while (!stop.stop_requested())
                    files::Scratch::clearAbandoned(database);
            });
            for (int round = 0; round < 500; ++round) {
                const files::Scratch scratch(database);
                writeFile(scratch.filePath("copy"), "games");
                // A copy from an earlier release is backed up before it is migrated.
                QVERIFY(QDir().mkdir(scratch.filePath("backups")));
                writeFile(scratch.filePath("backups/copy"), "games");
            }
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }
    void firstImportsAtOnceAllSucceed() {
        for (int round = 0; round < 25; ++round) {
            const QTemporaryDir folder;
            std::array<QProcess, 3> programs;
            for (QProcess& program : programs)
                startProgram(program, CROUPIER_PROGRAM,
                             {"import", aGame(), "--data-dir", folder.filePath("new")});
            for (QProcess& program : programs)
                QVERIFY2(program.waitForFinished() && program.exitCode() == 0,
                         program.readAllStandardError());
        }
    }
    void aRecordThatWouldOutgrowTheLimitIsNotImportedButAStoredOneExports() {
        Store store;
        Session session = played("rise", 2, "");
        const QJsonObject adjustment =
            entry("adjust 1 points=1 reason=" + QString(limits::textLength, u'李'));
        const qsizetype bytes = jsonLine(adjustment).size() + 1;
        while ((session.size() + 2) * bytes < limits::recordBytes)
            QVERIFY(!session.append(adjustment));
        const QString file = store.folder.filePath("large");
        writeFile(file, writeRecord(session));
        QVERIFY(QFileInfo(file).size() < limits::recordBytes);
        QVERIFY(run(store, {"import", file}).errors.contains("would pass the limit of 64 MiB"));
        QVERIFY(run(store, {file}).errors.contains("would pass the limit of 64 MiB"));
        for (int more = 0; more < 3; ++more)
            QVERIFY(!session.append(adjustment));
        QCOMPARE(run(store, {"export", store.import(session), "--format", "jsonl", "--output", file}).code,
                 0);
        QVERIFY(QFileInfo(file).size() > limits::recordBytes);
    }
    void aNameInAnyScriptLeavesItsSentenceInOrderAndReachesThePdf() {
        Store store;
        Session session = newSession("regle", asPlayers({"محمد", "Zoé 🎲"}));
        play(session, "pilot word=chat; propose 1 stake=1 word=chaton");
        const QString pdf = store.folder.filePath("report.pdf");
        QCOMPARE(
            run(store, {"export", store.import(session), "--format", "pdf", "--output", pdf, "--lang", "fr"})
                .code,
            0);
        // Only the die needs one of these.
        QVERIFY(runProgram("pdffonts", {pdf}).output.contains(QRegularExpression("Symbola|NotoEmoji")));
        const QString words = runProgram("pdftotext", {"-bbox", pdf, "-"}).output;
        // In the log, the last place where each stands.
        const auto leftOf = [&](const QString& pattern) {
            double left = -1;
            for (const QRegularExpressionMatch& word :
                 QRegularExpression("xMin=\"([0-9.]+)[^>]*>[^<]*" + pattern).globalMatch(words))
                left = word.captured(1).toDouble();
            return left;
        };
        QVERIFY(leftOf("\\p{Arabic}") > 0 && leftOf("\\p{Arabic}") < leftOf("mise") &&
                leftOf("mise") < leftOf("jeton"));
    }
};

CROUPIER_SUITE(UserFilesTest)
#include "tst_user_files.moc"
