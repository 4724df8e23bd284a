// The stored-game commands of the real program, with other programs reading what it writes.
#include "tests/games/cities/games.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "app/shell/transfers/exports.h"

#include <QJsonDocument>
#include <QUrlQuery>

using namespace croupier;
using namespace croupier::testing;

class ExportsTest : public QObject {
    Q_OBJECT

    static Ended in(const Store& store, const QStringList& arguments) {
        return runProgram(CROUPIER_PROGRAM, arguments + QStringList{"--data-dir", store.folder.path()});
    }
    static QJsonArray listed(const Store& store) {
        return QJsonDocument::fromJson(in(store, {"list", "--json"}).output.toUtf8()).array();
    }
    static QString exported(const Store& store, const QString& id, const QStringList& options) {
        QString path = store.folder.filePath("out");
        const Ended ended = in(store, QStringList{"export", id, "--output", path, "--format"} + options);
        return ended.code == 0 ? path : ended.errors;
    }
    static QJsonArray readByPython(const QString& path, const QString& separator) {
        const QString script =
            "import csv, json, sys; print(json.dumps(list(csv.reader("
            "open(sys.argv[1], encoding='utf-8-sig', newline=''), delimiter=sys.argv[2], strict=True))))";
        return QJsonDocument::fromJson(runProgram("python3", {"-c", script, path, separator}).output.toUtf8())
            .array();
    }
    static Session record(const QString& name) {
        return *readRecord(readFile(playthrough(name + ".croupier.jsonl")), findRules);
    }

private slots:
    void theChipsChartHasNoRoundThatWasNotPlayed() {
        const auto points = [](const QString& ending) {
            const Session session =
                played("regle", 3, "pilot word=a; propose 1 stake=1 word=b; close_proposals;" + ending);
            return moduleOf(session).reports.report(session).first().charts.first().series.first().points;
        };
        QCOMPARE(points("end"), (QList<QPointF>{{0, 20}, {1, 22}}));
        QCOMPARE(points("adjust from=1 to=2 chips=2; end"), (QList<QPointF>{{0, 20}, {1, 22}, {2, 20}}));
    }
    void aBadFileNamesItsLineAndTheOthersAreImported() {
        const Store store;
        const QString good = playthrough("rise-powers.croupier.jsonl");
        const Ended ended = in(store, {"import", playthrough("rise-miscount.croupier.jsonl"), good, good});
        QCOMPARE(ended.code, 1);
        QVERIFY(ended.errors.contains("line 3: The count is 1 card short"));
        QVERIFY(ended.output.endsWith("already here\n"));
        QCOMPARE(firstDifference(QJsonArray{fields("game=rise finished=true title=''")}, listed(store)), "");
    }
    void aRecordAndABackupMoveToAnotherFolder() {
        Store first;
        const QString id = first.import(record("regle-corrections"));
        first.import(record("cities-class"));
        const Store second;
        const QString file = exported(first, id.left(8), {"jsonl"});
        QCOMPARE(in(second, {"import", file}).code, 0);
        QCOMPARE(
            runProgram(CROUPIER_PROGRAM, {"replay", file}).output,
            runProgram(CROUPIER_PROGRAM, {"replay", playthrough("regle-corrections.croupier.jsonl")}).output);
        QCOMPARE(in(first, {"backup", first.folder.filePath("all")}).code, 0);
        QCOMPARE(in(second, {"restore", first.folder.filePath("all")}).output,
                 "1 game restored, 1 game already here\n");
        QCOMPARE(listed(second), listed(first));
    }
    void failuresExitWithAMessage() {
        Store store;
        const QString id = store.import(record("rise-powers"));
        const auto fails = [&](const QStringList& arguments, const char* says) {
            const Ended ended = in(store, arguments);
            return ended.code == 1 && ended.errors.contains(says);
        };
        QVERIFY(fails({"export", "nothing", "--format", "pdf", "--output", store.folder.filePath("x")},
                      "No game has the id"));
        QVERIFY(fails({"export", id, "--format", "csv", "--output", store.folder.filePath("no/such/folder")},
                      "could not be written"));
        QVERIFY(fails({"export", id, "--format", "csv", "--output", store.path}, "own database"));
        QVERIFY(fails({"backup", store.path}, "own database"));
        QVERIFY(fails({"restore", playthrough("rise-powers.croupier.jsonl")}, "not a Croupier backup"));
        QVERIFY(fails({"restore", store.folder.filePath("absent")}, "no such file"));
        QCOMPARE(store.count(), 1);
    }
    void aLogKeepsTextAsTextInBothLanguages() {
        Store store;
        Session session = newSession("regle", asPlayers({"=1+1", "@Zoé; \"B\",\nC"}));
        play(session, "pilot word=chat at=61000; propose 1 stake=1; propose 2 stake=2");
        const QString id = store.import(session);
        QVERIFY(readFile(exported(store, id, {"csv"})).startsWith("\xEF\xBB\xBF\"Entry\",\"Seconds\""));
        const QJsonArray english = readByPython(exported(store, id, {"csv"}), ",");
        QCOMPARE(english[1][1], "61");
        QCOMPARE(english[2][4], "'=1+1 bids 1 chip");
        QCOMPARE(readByPython(exported(store, id, {"csv", "--lang", "fr"}), ";")[3][4],
                 "'@Zoé; \"B\",\nC mise 2 jetons");
    }
    void aLedgerAddsUpToTheBalances() {
        Store store;
        const QString id = store.import(record("cities-class"));
        QHash<QString, int> balances;
        for (const QJsonValue row : readByPython(exported(store, id, {"csv"}), ",")) {
            balances[row[2].toString()] -= row[4].toString().toInt();
            balances[row[3].toString()] += row[4].toString().toInt();
        }
        QCOMPARE((QList{balances["the bank"], balances["Equaland"], balances["Ana"], balances["Dédé"]}),
                 (QList{-1900, 325, 800, 100}));
        QCOMPARE(readByPython(exported(store, id, {"csv", "--sheet", "log"}), ",").size(), 1 + 28);
    }
    void aReportHoldsTheResultChartsAndStatements() {
        Store store;
        Session session = record("cities-class");
        session.header().title = "<b>4e B</b>";
        const auto text = [&](const Session& game) {
            return runProgram("pdftotext", {"-layout", exported(store, store.import(game), {"pdf"}), "-"})
                .output.simplified();
        };
        const QString cities = text(session);
        for (const char* part : {"<b>4e B</b>", "Ana wins", "Tax paid against income", "Statement: Dédé",
                                 "25 Debt repaid · the bank −150 0"})
            QVERIFY2(cities.contains(part), part);
        QVERIFY(text(record("rise-powers")).contains("Family power"));
        QVERIFY(text(record("regle-evening")).contains("Chips after each round"));
    }
    void theBgStatsLinkHasEveryFieldThatItsAppNeeds() {
        Store store;
        Session session = newSession("regle", asPlayers({"A&B+C", "Bo"}));
        play(session, "pilot word=chat; banco 2; banco_stands");
        const QUrl link(exports::bgStatsLink(store.games.load(store.import(session))->session, 600'000));
        QCOMPARE(link.toString(QUrl::RemoveQuery), "https://app.bgstatsapp.com/createPlay.html");
        const QJsonObject play =
            QJsonDocument::fromJson(QUrlQuery(link).queryItemValue("data", QUrl::FullyDecoded).toUtf8())
                .object();
        QCOMPARE(
            firstDifference(
                fields(
                    "sourceName=Croupier durationMin=10 playDate=\"2026-09-21 14:23:20\" game={'sourceGameId':'regle','highestWins':true} "
                    "players=[{'name':'A&B+C','score':19,'rank':2,'winner':false,'startPlayer':false},{'score':21,'winner':true}]"),
                play),
            "");
    }
    void aSheetsNumbersAreTheLogs() {
        Store store;
        const QString script = "pay from=bank to=1 amount=11; undo; pay from=bank to=2 amount=22;"
                               "amend entry=3 with={'do':'pay','from':'bank','to':2,'amount':33}";
        Session cities = classOf(2);
        play(cities, script);
        for (const Session& game : {cities, played("open", 2, script)}) {
            const QString id = store.import(game);
            const auto numbers = [&](const char* sheet) {
                QStringList pairs;
                for (const QJsonValue row : readByPython(exported(store, id, {"csv", "--sheet", sheet}), ","))
                    pairs.append(row[0].toString() + u'/' + row.toArray().last().toString());
                return pairs;
            };
            QCOMPARE(numbers("log"), (QStringList{"Entry/No. in the record", "/1", "1/3", "/4"}));
            QCOMPARE(numbers("ledger").last(), "1/3");
            QVERIFY(readFile(exported(store, id, {"csv", "--sheet", "log"})).contains("Entry 1 corrected"));
        }
    }
};

CROUPIER_SUITE(ExportsTest)
#include "tst_exports.moc"
