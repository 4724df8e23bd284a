#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/interfaces/refusals.h"

using namespace croupier;
using namespace croupier::testing;

class RecordTest : public QObject {
    Q_OBJECT

    static QByteArray header(const QByteArray& extra = {}) {
        return R"({"format": "croupier-game", "version": 1, "game": "regle", "players": [{"name": "Ana"}, {"name": "Bo"}])" +
               extra + "}\n";
    }
    static QByteArray quoted(const QByteArray& text) { return '"' + text + '"'; }
    static QByteArray pilot(const QByteArray& word = "chat", const QByteArray& extra = {}) {
        return R"({"do": "pilot", "word": )" + quoted(word) + extra + "}\n";
    }
    static QByteArray nested(int levels) {
        return R"(, "x": )" + QByteArray(levels, '[') + QByteArray(levels, ']');
    }

private slots:
    void accepts_data() {
        QTest::addColumn<QByteArray>("record");
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + header() + pilot();
        QTest::newRow("CRLF") << QByteArray(header() + pilot()).replace("\n", "\r\n");
        QTest::newRow("blank lines") << "\n \t\n" + header() + "\n\n" + pilot() + "  ";
        QTest::newRow("no last line break") << (header() + pilot()).chopped(1);
        QTest::newRow("unknown keys")
            << header(R"(, "id": 7, "options": {"y": 1})") + pilot("chat", R"(, "z": {})");
        QTest::newRow("64 levels") << header() + pilot("chat", nested(63));
        QTest::newRow("brackets in text")
            << header() + pilot("chat", R"(, "x": )" + quoted("\\\"" + QByteArray(99, '[')));
        QTest::newRow("spaces around a word") << header() + pilot("  chat ");
    }
    void accepts() {
        QFETCH(const QByteArray, record);
        const auto session = readRecord(record, findRules);
        QVERIFY(session);
        QCOMPARE(reported(*session, "series"), "[chat]");
    }
    void countsCharactersNotBytes() {
        QVERIFY(readRecord(header() + pilot(QByteArray("🎲").repeated(500)), findRules));
        QVERIFY(!readRecord(header() + pilot(QByteArray("🎲").repeated(501)), findRules));
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("says");
        const auto row = [](const QByteArray& record, int line, const char* says) {
            static int count = 0;
            QTest::addRow("%d %s", ++count, says) << record << line << says;
        };
        const auto bid = [](const QByteArray& rest) {
            return header() + pilot() + R"({"do": "propose", )" + rest + '}';
        };
        row("", 1, "empty");
        row("name;score\n", 1, "damaged or cut short");
        row(QByteArray("\xFF\xFE{\0", 4), 1, "UTF-8");
        row(header() + pilot("\xE9t\xE9"), 2, "UTF-8");
        row(pilot(), 1, "not a Croupier record");
        row(header().replace(R"("version": 1)", R"("version": 2)"), 1, "version 2");
        row(header().replace(R"("version": 1)", R"("version": "1")"), 1, "“version” must be a whole number");
        row(header().replace("regle", "poker"), 1, "poker");
        row(header().replace(R"(, {"name": "Bo"})", ""), 1, "2 to 10 players");
        row(header().replace("Bo", " ANA "), 1, "already a “ANA”");
        row(header().replace("Bo", " "), 1, "“players.2.name” cannot be empty");
        row(header(R"(, "options": {"chips": 5, "ante": 5})"), 1, "ante must be less");
        row(header(R"(, "options": {"short_call": "half"})"), 1, "wins_all, capped");
        row(header(R"(, "options": [])"), 1, "“options” must be an object");
        row("\n" + header() + "\r\n" + R"({"do": "dance"})", 4, "dance");
        row(header() + "[1]", 2, "damaged or cut short");
        row(header() + pilot().chopped(3), 2, "damaged or cut short");
        row(header() + R"({"word": "x"})", 2, "“do” is missing");
        row(header() + pilot("chat", R"(, "at": -1)"), 2, "“at” must be from 0");
        row(bid(R"("player": 1)"), 3, "“stake” is missing");
        row(bid(R"("player": "1", "stake": 1)"), 3, "“player” must be a whole number");
        row(bid(R"("player": 3, "stake": 1)"), 3, "seat 3");
        row(bid(R"("player": 0, "stake": 1)"), 3, "seat 0");
        row(bid(R"("player": 4294967297, "stake": 1)"), 3, "no player in seat");
        row(bid(R"("player": 1, "stake": 1.5)"), 3, "“stake” must be a whole number");
        row(bid(R"("player": 1, "stake": 1e30)"), 3, "“stake” must be from 1");
        row(bid(R"("player": 1, "stake": 1, "word": 5)"), 3, "“word” must be text");
        row(header() + pilot() + R"({"do": "amend", "entry": 1, "with": {"do": "pilot"}})", 3,
            "“with.word” is missing");
        row(header() + pilot() + pilot() + "nonsense", 3, "no place in this phase");
        row(header() + pilot(QByteArray(501, 'a')), 2, "500 characters");
        row(header() + pilot("chat", nested(64)), 2, "64 levels");
        row(header() + pilot("chat", nested(100'000)), 2, "64 levels");
        row(header() + QByteArray(limits::recordBytes, ' '), 1, "64 MiB");
        row(header() + pilot() + QByteArray("{\"do\":\"undo\"}\n{\"do\":\"redo\"}\n").repeated(100'000),
            200'002, "200,000 entries");
        row(header() + pilot() +
                (R"({"do":"amend","entry":1,"with":)" + pilot().trimmed() + "}\n").repeated(2'001),
            2'003, "2,000 corrections");
    }
    void refuses() {
        QFETCH(const QByteArray, record);
        QFETCH(const int, line);
        QFETCH(const QString, says);
        const auto session = readRecord(record, findRules);
        QVERIFY(!session);
        QCOMPARE(session.error().line, line);
        const QString message = wording::recordError(session.error());
        QVERIFY2(message.contains(says), qPrintable(message));
    }

    void writesEveryOptionOut() {
        const QJsonObject written = writeHeader(readRecord(header(), findRules)->header());
        QCOMPARE(written["options"].toObject(),
                 fields("chips=20 ante=1 round_seconds=180 battle_seconds=10 short_call=wins_all"));
    }
    void keepsTheIdTitleAndStart() {
        const auto session = readRecord(
            header(R"(, "id": "g1", "title": "Noël", "started": "2026-12-24T20:00:00Z")"), findRules);
        const QString expected = "id=g1 title=Noël started=2026-12-24T20:00:00Z";
        QCOMPARE(firstDifference(fields(expected), writeHeader(session->header())), "");
    }
};

CROUPIER_SUITE(RecordTest)
#include "tst_record.moc"
