// The real program, in a process of its own.
#include "tests/support/programs.h"
#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/shell/shell.h"
#include "db/catalogue.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace croupier;
using namespace croupier::testing;

class CommandLineTest : public QObject {
    Q_OBJECT

    static Ended run(const QStringList& arguments) { return runProgram(CROUPIER_PROGRAM, arguments); }

    QTemporaryDir m_home;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().toUtf8()); }
    void replaysEachPlaythrough_data() {
        QTest::addColumn<QString>("name");
        const QStringList files = QDir(playthrough("")).entryList({"*.croupier.jsonl"});
        QVERIFY(!files.isEmpty());
        for (const QString& file : files)
            QTest::newRow(qPrintable(file)) << file.section(u'.', 0, 0);
    }
    void replaysEachPlaythrough() {
        QFETCH(const QString, name);
        const QJsonObject expected =
            QJsonDocument::fromJson(readFile(playthrough(name + ".expected.json"))).object();
        QVERIFY(!expected.isEmpty());
        const Ended ended = run({"replay", playthrough(name + ".croupier.jsonl"), "--json"});
        QCOMPARE(firstDifference(expected, QJsonDocument::fromJson(ended.output.toUtf8()).object()), "");
        QCOMPARE(ended.code, expected.contains("error") ? 1 : 0);
        QCOMPARE(ended.errors.isEmpty(), ended.code == 0);
        QVERIFY(QDir(m_home.path()).isEmpty());
    }
    void printsTheLogForAPerson() {
        const QString file = playthrough("regle-corrections.croupier.jsonl");
        const QString english = run({"replay", file}).output;
        QVERIFY(english.contains("Bo bids 3 chips on “char” [taken back]"));
        QVERIFY(english.contains("Bo bids 1 chip on “plat”\n"));
        QVERIFY(english.contains("Ana and Bo share the win"));
        QVERIFY(
            run({"--lang", "fr", "replay", file}).output.contains("Bo mise 1 jeton sur «\u00a0plat\u00a0»"));
    }
    void namesTheLineAndTheCause() {
        const Ended ended = run({"replay", playthrough("regle-refused.croupier.jsonl")});
        QCOMPARE(ended.output, "");
        QVERIFY(ended.errors.contains("line 4: Bo must stake at least 4 chips."));
    }
    void keepsControlCharactersOffTheTerminal() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("game"), writeRecord(newSession("regle", asPlayers({"A\x1b[2Jna", "Bo"}))));
        const QString output = run({"replay", folder.filePath("game")}).output;
        QVERIFY(output.contains("[2Jna") && !output.contains(u'\x1b'));
    }
    void answersWithoutADisplay_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* arguments, int code, const char* says) {
            QTest::newRow(arguments) << arguments << code << says;
        };
        row("--help", 0, "--data-dir");
        row("--help --lang fr", 0, "afficher cette aide");
        row("--version", 0, "croupier 0.");
        row("--lang de", 2, "fr or en");
        row("--size big", 2, "1280x800");
        row("--data-dir", 2, "take a value");
        row("--colour", 2, "colour");
        row("export x --format doc --output x", 2, "jsonl, csv or pdf");
        row("export x --format csv", 2, "needs --output");
        row("list --size 360x640", 2, "does not go with");
        row("replay a b", 2, "“b” is one argument too many");
        row("replay", 2, "needs a file");
        row("replay nowhere --json", 1, "no such file");
        row("replay .", 1, "folder");
        row("replay /dev/zero", 1, "64 MiB");
        row("nowhere", 1, "no such file");
        row("--size 360x640", 1, "no display");
    }
    void answersWithoutADisplay() {
        QFETCH(const QString, arguments);
        QFETCH(const int, code);
        QFETCH(const QString, says);
        const Ended ended = run(arguments.split(u' '));
        QCOMPARE(ended.code, code);
        QVERIFY2((code == 0 ? ended.output : ended.errors).contains(says),
                 qPrintable(ended.output + ended.errors));
    }
    void opensAStoredGameByItsId() {
        const QTemporaryDir data;
        Database database(Shell::databasePath(data.path()));
        GameStore store(database, findRules);
        QCOMPARE(
            run({"--data-dir", data.path(), "import", playthrough("regle-short-call.croupier.jsonl")}).code,
            0);
        const QString id = store.latest("regle");
        QVERIFY(run({"--game", id, "a-record"}).errors.contains("not both"));
        // Qt then names each QML type that it loads.
        qputenv("QT_LOGGING_RULES", "qt.qml.import=true");
        QProcess process;
        startProgram(process, CROUPIER_PROGRAM, {"--data-dir", data.path(), "--game", id}, true);
        qunsetenv("QT_LOGGING_RULES");
        QByteArray log;
        QTRY_VERIFY_WITH_TIMEOUT((log += process.readAllStandardError()).contains("SeatRing"), 30'000);
        process.kill();
        process.waitForFinished();
    }
    void twoFoldersEndWithOneSeason() {
        const QTemporaryDir folder;
        const auto on = [&](const QString& device, const QStringList& words) {
            return run(QStringList{"--data-dir", folder.filePath(device)} + words);
        };
        Session game = played("open", 3, "round points=[1,9,5]; end", "name=Azul");
        game.header().id = "azul";
        writeFile(folder.filePath("game.jsonl"), writeRecord(game));
        on("one", {"import", folder.filePath("game.jsonl")});
        on("one", {"backup", folder.filePath("older")});
        on("other", {"import", folder.filePath("older")});
        QVERIFY(on("one", {"rename", "Ana", "Bo"}).errors.contains("same table"));
        QVERIFY(on("one", {"erase", "Zoé"}).errors.contains("Nobody is called “Zoé”"));
        QCOMPARE(on("one", {"rename", "bo", "Bob"}).code, 0);
        QCOMPARE(on("one", {"erase", "Ana"}).code, 0);
        on("one", {"backup", folder.filePath("newer")});
        QCOMPARE(on("other", {"restore", folder.filePath("newer")}).output,
                 "0 games restored, 1 game already here\n“Bo” is renamed “Bob”.\n1 person erased.\n");
        const QString ranked = R"([{"name":"Bob","played":1,"won":1},{"name":"Chloé","played":1,"won":0},)";
        QVERIFY(on("other", {"season", "--game", "azul", "--json"}).output.startsWith(ranked));
        QCOMPARE(on("other", {"bin", "azul"}).code, 0);
        QVERIFY(on("other", {"restore", folder.filePath("older")}).output.contains("--undelete"));
        QCOMPARE(on("other", {"season", "--json"}).output, "[]\n");
        on("other", {"restore", folder.filePath("older"), "--undelete"});
        QCOMPARE(on("other", {"season"}).output, on("one", {"season"}).output);
    }
    void importsAFileAndSurvivesBeingKilled() {
        const QTemporaryDir data;
        Database database(Shell::databasePath(data.path()));
        const GameStore store(database, findRules);
        QProcess process;
        startProgram(process, CROUPIER_PROGRAM,
                     {"--data-dir", data.path(), playthrough("regle-short-call.croupier.jsonl")}, true);
        QTRY_COMPARE_WITH_TIMEOUT(catalogue::inProgress(database, 9).size(), 1, 30'000);
        QVERIFY(!process.waitForFinished(1000));
        process.kill();
        process.waitForFinished();
        QVERIFY(!process.readAllStandardError().contains(".qml"));
        QCOMPARE(reportedByPlayer(store.load(store.latest("regle"))->session, "chips"), "[9,13,6]");
    }
};

CROUPIER_SUITE(CommandLineTest)
#include "tst_command_line.moc"
