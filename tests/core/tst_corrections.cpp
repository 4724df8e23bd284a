// Several changes as one, what follows from a change, and restoring a game without checking it again.
#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/table/preview.h"

using namespace croupier;
using namespace croupier::testing;

class CorrectionsTest : public QObject {
    Q_OBJECT

    // The first bid, and so the fold, were really Chloé's.
    static Session wrongBidder() {
        return played(
            "regle", 3,
            "pilot word=rose; propose 1 stake=1 word=tulipe; propose 2 stake=4 word=iris; close_proposals; fold 1");
    }
    // "2: fold 3" amends entry 2, and "2:" retracts it.
    static QJsonObject correction(const QStringList& changes) {
        QJsonArray list;
        for (const QString& change : changes) {
            QJsonObject one{{"entry", change.section(u':', 0, 0).toInt()}};
            if (const QString with = change.section(u':', 1).trimmed(); !with.isEmpty())
                one.insert("with", entry(with));
            list.append(one);
        }
        return {{"do", "correct"}, {"changes", list}};
    }
    static QJsonObject proposedFor(const Session& session, const QString& change) {
        const QJsonObject proposed = previewOf(session, correction({change})).entry;
        return proposed.isEmpty() ? correction({}) : proposed;
    }
    static Session restored(const Session& session) {
        return *restoreRecord(writeRecord(session).trimmed().split('\n'), findRules);
    }

private slots:
    void aSetIsOneActionAndOnlyItsResultIsChecked() {
        Session session = wrongBidder();
        QVERIFY(
            refuses(session, "amend entry=2 with propose 3 stake=1 word=tulipe", Fault::LaterEntryRefused));
        QVERIFY(session.append(entry("amend entry=5 with fold 3")));
        QVERIFY(!session.append(correction({"5: fold 3", "2: propose 3 stake=1 word=tulipe"})));
        // Bo takes three antes and the folded stake of 1.
        QCOMPARE(reportedByPlayer(session, "chips"), "[19,23,18]");
        play(session, "undo");
        QCOMPARE(reportedByPlayer(session, "chips"), "[18,23,19]");
        play(session, "redo");
        QCOMPARE(reportedByPlayer(*readRecord(writeRecord(session), findRules), "chips"), "[19,23,18]");
        QVERIFY(!session.append(correction({"2:", "5:"})));
        QCOMPARE(reportedByPlayer(session, "chips"), "[19,22,19]");
    }
    void aSetThatIsRefusedChangesNothing() {
        Session session = wrongBidder();
        const auto refusal = [&](const QJsonObject& json) {
            return session.append(json).value_or(Refusal());
        };
        QVERIFY(refusal(correction({})).is(Fault::ListSize));
        QVERIFY(refusal(entry("correct")).is(Fault::MissingField));
        QVERIFY(refusal(correction({"5:", "5:"})).is(Fault::ChangedTwice));
        QVERIFY(refusal(correction({"5:", "6:"})).is(Fault::NotStanding));
        QCOMPARE(refusal(correction({"5:", "2: undo"})).field, "changes.2.with");
        QCOMPARE(refusal(correction({"2: propose 3 stake=1", "5: fold 1"})).entry, 5);
        QCOMPARE(writeRecord(session), writeRecord(wrongBidder()));
        QCOMPARE(reportedByPlayer(session, "chips"), "[18,23,19]");
    }
    void theEntriesInTheWayFollowFromEitherEnd() {
        const QJsonObject both = correction({"2: propose 3 stake=1 word=tulipe", "5: fold 3"});
        QCOMPARE(proposedFor(wrongBidder(), "2: propose 3 stake=1 word=tulipe"), both);
        QCOMPARE(proposedFor(wrongBidder(), "5: fold 3"), both);
        QCOMPARE(proposedFor(wrongBidder(), "2:"), correction({"2:", "5:"}));
        QCOMPARE(proposedFor(wrongBidder(), "3: propose 2 stake=99"), correction({}));
    }
    void whatOthersDidIsNeverTakenBack() {
        QCOMPARE(proposedFor(wrongBidder(), "2: propose 1 stake=4 word=tulipe"), correction({}));
        // The 15 cards each of two players, all played.
        const Session scored = played(
            "rise", 2,
            "trick 1 family=clubs cards=8; trick 1 family=clubs cards=8; trick 2 family=hearts cards=8;"
            "trick 2 family=spades cards=6; score_round contracts=['clubs','hearts']; trick 1",
            "deck=36");
        const QJsonObject proposed = proposedFor(scored, "4: trick 2 family=spades cards=5");
        QCOMPARE(proposed, correction({"4: trick 2 family=spades cards=5",
                                       "5: score_round contracts=['clubs','hearts'] force=true"}));
    }
    // Far more distant corrections than are replayed one by one, some of which later entries depend on.
    void aRestoredGameIsTheSameAtEveryMoment() {
        for (int seed = 1; seed <= 5; ++seed) {
            QRandomGenerator random(seed);
            Session session = played("regle", 3, "pilot word=chat", "chips=80");
            const auto gift = [&] {
                return QString("adjust from=%1 to=%2 chips=%3")
                    .arg(random.bounded(1, 4))
                    .arg(random.bounded(1, 4))
                    .arg(random.bounded(1, 9));
            };
            const auto older = [&] { return QString::number(random.bounded(session.size()) + 1); };
            while (session.size() < 700) {
                const QList<QJsonObject> choices{
                    entry("undo"), entry("redo"), entry("retract entry=" + older()),
                    entry("amend entry=" + older() + " with " + gift()),
                    correction({older() + ": " + gift(), older() + ": " + gift()})};
                session.append(choices.value(random.bounded(10), entry(gift())));
            }
            Session again = restored(session);
            int rough = 0;
            for (int count = 0; count <= session.size(); ++count) {
                QCOMPARE(again.positionAt(count)->json(), session.positionAt(count)->json());
                rough += count > 0 && !again.at(count).exact ? 1 : 0;
            }
            QVERIFY(rough > 0);
            for (const int number : session.standingMoves())
                QCOMPARE(again.positionAfter(number).json(), session.positionAfter(number).json());
            while (!session.append(entry("undo"))) {
                play(again, "undo");
                QCOMPARE(replayJson(again), replayJson(session));
            }
        }
    }
    void aStoredGameThatBreaksTheRulesIsStillRefusedAtItsLine() {
        Session session = played("regle", 2, "pilot word=chat");
        for (int round = 0; round < 200; ++round)
            play(session, "adjust from=1 to=2 chips=5; adjust from=2 to=1 chips=5");
        for (int amend = 0; amend < 10; ++amend)
            play(session, "amend entry=2 with adjust from=1 to=2 chips=5");
        QByteArrayList lines = writeRecord(session).trimmed().split('\n');
        lines.append(jsonLine(entry("amend entry=2 with adjust from=2 to=1 chips=18")));
        const Result<Session, RecordError> read = restoreRecord(lines, findRules);
        QVERIFY(!read);
        QCOMPARE(read.error().line, 413);
    }
    void onlyMovesThatAreNotUndoneAreNumbered() {
        const Session session =
            played("regle", 3,
                   "pilot word=a; propose 1 stake=1; amend entry=2 with propose 1 stake=1 word=b;"
                   "propose 2 stake=2; undo; propose 3 stake=2");
        QList<int> shown;
        for (int number = 1; number <= session.size(); ++number)
            shown.append(session.shownNumber(number));
        QCOMPARE(shown, (QList{1, 2, 0, 0, 0, 3}));
    }
    void aStartIsReadOrRefusedByName() {
        const auto read = [](const QJsonValue& started) {
            QJsonObject header = writeHeader(wrongBidder().header());
            header.insert("started", started);
            return readHeader(header, findRules);
        };
        for (const char* good :
             {"2026-09-21T23:30:00Z", "20260921T233000Z", "20260921T2330Z", "20260922T013000+0200",
              "2026-09-22 01:30:00+02:00", "2026-09-21T23:30:00.000Z"})
            QVERIFY2(read(good) &&
                         read(good)->started.toUTC().toString(Qt::ISODate) == "2026-09-21T23:30:00Z",
                     good);
        for (const QJsonValue bad :
             QJsonArray{"21/09/2026", "2026-02-30T10:00:00Z", "2026-09-21T25:00:00Z", "soon", 1790000000})
            QVERIFY(!read(bad) && read(bad).error().is(Fault::ExpectedTime) &&
                    read(bad).error().field == "started");
        QVERIFY(!read(QJsonValue::Null)->started.isValid());
    }
};

CROUPIER_SUITE(CorrectionsTest)
#include "tst_corrections.moc"
