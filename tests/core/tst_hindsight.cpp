// What each game proposes for the entries that follow a corrected one, and entries that are put in.
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"

#include "app/interfaces/narrator.h"
#include "app/table/preview.h"

using namespace croupier;
using namespace croupier::testing;

class HindsightTest : public QObject {
    Q_OBJECT

    static QJsonObject missed(int before, const QString& text) {
        return {{"do", "insert"}, {"before", before}, {"with", entry(text)}};
    }
    static Session saved(Session session, const QJsonObject& correction, const QList<int>& answers = {}) {
        const Preview preview = previewOf(session, correction, answers);
        if (preview.objection)
            throw std::runtime_error("The sheet saves nothing");
        for (const QJsonObject& one : preview.entries)
            session.append(one);
        return *readRecord(writeRecord(session), findRules);
    }
    static Session saved(const Session& session, const QString& correction, const QList<int>& answers = {}) {
        return saved(session, entry(correction), answers);
    }
    // The values of one field in the entries that stand.
    static QString standing(const Session& session, const QString& key) {
        QStringList values;
        for (const int number : session.standingMoves())
            values.append(
                session.rules().write(session.currentMove(number)).value(key).toVariant().toString());
        return values.join(u' ').simplified();
    }
    static Session twoBidsAndAnAward() {
        return played(
            "regle", 3,
            "pilot word=rose; propose 1 stake=1 word=tulipe; propose 2 stake=2 word=iris; close_proposals;"
            "call 1; state_rule 1 rule=bulbes; award 1");
    }
    // Ana stands on Breakdown with 250 Ems, and Bo on Dentist with 30.
    static Session onTheBoard(const QString& script) {
        Session session = onOurBoard(2, {});
        play(session,
             "opening_roll 1 die=6; opening_roll 2 die=1; roll 1 die=5; roll 2 die=4; roll 1 die=1;" +
                 script);
        return session;
    }

private slots:
    void theAwardFollowsTheWord() {
        // With the words swapped instead, the sheet asks whether the call was still Ana's.
        for (const Session& session :
             {saved(twoBidsAndAnAward(), "amend entry=2 with propose 2 stake=1 word=tulipe"),
              saved(twoBidsAndAnAward(), "amend entry=3 with propose 1 stake=2 word=iris"),
              saved(twoBidsAndAnAward(), "amend entry=2 with propose 1 stake=1 word=iris", {0})}) {
            // Three antes, and two stakes of 2.
            QCOMPARE(reportedByPlayer(session, "chips"), "[17,24,19]");
            QCOMPARE(reported(session, "series") + reported(session, "rules"), "[rose,tulipe][,bulbes]");
        }
        const Session respelt =
            saved(twoBidsAndAnAward(), "amend entry=2 with propose 1 stake=1 word=tulipes");
        QCOMPARE(reportedByPlayer(respelt, "chips") + reported(respelt, "series"),
                 "[24,17,19][rose,tulipes]");
    }
    void aPlainAmendInARecordStillChangesOneEntry() {
        Session session = twoBidsAndAnAward();
        QVERIFY(
            refuses(session, "amend entry=2 with propose 2 stake=1 word=tulipe", Fault::LaterEntryRefused));
    }
    void aFoldThatWasACallAsksWhoWon() {
        const Session session = played(
            "regle", 2,
            "pilot word=a; propose 1 stake=1 word=b; propose 2 stake=2 word=c; close_proposals; fold 1; propose 1 stake=1");
        const Preview preview = previewOf(session, entry("amend entry=5 with call 1"));
        QVERIFY(preview.entries.isEmpty() && preview.objection->is(Fault::AnswerNeeded));
        QCOMPARE(preview.questions.last().answers.size(), 3);
        QCOMPARE(reportedByPlayer(saved(session, "amend entry=5 with call 1", {0}), "chips"), "[22,17]");
    }
    void aMissedBidTakesItsPlaceInTheSpeakingOrder() {
        const Session session = saved(played("regle", 2, "pilot word=a; propose 2 stake=2 word=c"),
                                      missed(2, "propose 1 stake=1 word=b"));
        Session battle = session;
        play(battle, "close_proposals; call 1; battle; battle_timeout");
        QCOMPARE(reported(battle, "series"), "[a,b]");
    }
    void aTieBreakThatNoLongerAppliesIsTakenBack() {
        const Session named = played("rise", 3, "trick 1; trick 2; end; name_winner 1");
        const Session other = saved(named, "amend entry=1 with trick 3");
        QCOMPARE(standing(other, "do") + reported(other, "winners"), "trick trick end[2,3]");
        QCOMPARE(standing(saved(named, "amend entry=2 with trick 1"), "do"), "trick trick end");
        // Ana is still tied, but with somebody else.
        QVERIFY(previewOf(named, entry("amend entry=2 with trick 3")).objection->is(Fault::AnswerNeeded));
        const Session replayed = played("rise", 2, "trick 1; trick 2; end; extra_round; trick 2; end");
        QCOMPARE(reportedByPlayer(saved(replayed, "amend entry=2 with trick 1"), "score"), "[2,0]");
    }
    void aFalseBeggarIsAskedForTheTurnThatTheyMissed() {
        const Session session = onTheBoard("roll 2 die=2; roll 1 die=2; roll 1 die=1; roll 2 die=3");
        QCOMPARE(reportedByPlayer(session, "debt"), "[0,50]");
        QVERIFY(
            previewOf(session, entry("amend entry=6 with roll 2 die=1")).objection->is(Fault::AnswerNeeded));
        const Session right = saved(session, "amend entry=6 with roll 2 die=1", {3});
        QCOMPARE(standing(right, "player"), "1 2 1 2 1 2 1 2 1 2");
        QCOMPARE(standing(right, "die"), "6 1 5 4 1 1 2 4 1 3");
        QCOMPARE(reportedByPlayer(right, "cash") + reportedByPlayer(right, "debt") +
                     reportedByPlayer(right, "square"),
                 "[220,30][0,0][10,13]");
    }
    void aTrueBeggarLosesOnlyTheTurnThatTheyMiss() {
        const Session right =
            saved(onTheBoard("roll 2 die=1; roll 1 die=2; roll 2 die=4; roll 1 die=1; roll 2 die=3"),
                  "amend entry=6 with roll 2 die=2");
        QCOMPARE(standing(right, "player") + " / " + standing(right, "die"),
                 "1 2 1 2 1 2 1 1 2 / 6 1 5 4 1 2 2 1 3");
    }
    void aChanceToChangeIsAskedOrKeptOrTakenBack() {
        const QString ontoIt = "amend entry=5 with roll 1 die=2";
        QVERIFY(previewOf(onTheBoard("roll 2 die=1"), entry(ontoIt)).objection->is(Fault::AnswerNeeded));
        QCOMPARE(reportedByPlayer(saved(onTheBoard("roll 2 die=1"), ontoIt, {0}), "city"), "[A,B]");
        const Session moved = saved(onTheBoard("roll 2 die=1"), ontoIt, {1});
        QCOMPARE(reportedByPlayer(moved, "city"), "[B,B]");
        QCOMPARE(reportedByPlayer(saved(moved, "amend entry=5 with roll 1 die=1"), "city"), "[A,B]");
        Session latest = saved(onTheBoard({}), ontoIt);
        QVERIFY(!latest.append(entry("move_city 1")));
    }
    void entriesAfterAnEarlierEndAreTakenBack() {
        const Session session =
            played("open", 2, "round points=[60,10]; round points=[4,20]; round points=[0,90]", "target=100");
        const QString correction = "amend entry=2 with round points=[40,20]";
        QCOMPARE(previewOf(session, entry(correction)).note,
                 "The game now ends sooner. The entry after its end is taken back.");
        const Session right = saved(session, correction);
        QCOMPARE(reportedByPlayer(right, "score") + reported(right, "winners"), "[100,30][1]");
        const Session laps = saved(playedCities(2, "salary 1; salary 2; tax 1; salary 2", "laps=2"),
                                   "amend entry=2 with salary 1");
        QCOMPARE(reportedByPlayer(laps, "cash") + reported(laps, "finished"), "[1500,100]true");
    }
    void aLatecomerKeepsTheirEntriesWhenAnotherArrivalChanges() {
        const Session session = played("open", 1, "join name=Zoé; score 2 points=7");
        const Session both = saved(session, missed(1, "join name=Yann"));
        QCOMPARE(reportedByPlayer(both, "name") + reportedByPlayer(both, "score"), "[Ana,Yann,Zoé][0,0,7]");
        QVERIFY(previewOf(both, entry("retract entry=1")).objection->is(Fault::LaterEntryRefused));
        QCOMPARE(reportedByPlayer(saved(both, "retract entry=3"), "score"), "[0,7]");
    }
    void anInsertIsAnEntryLikeAnother() {
        Session session = played("open", 1, "score 1 points=1; score 1 points=2");
        QVERIFY(refuses(session, "insert", Fault::MissingField) &&
                refuses(session, "insert before=3", Fault::NotStanding));
        play(session, "insert before=2");
        QVERIFY(refuses(session, "retract entry=3", Fault::NotStanding) && !Narrator(session).hasLine(3));
        play(session, "amend entry=3 with score 1 points=3; score 1 points=4");
        QCOMPARE(standing(session, "points"), "1 3 2 4");
        QCOMPARE(Narrator(session).lines(), (QList{1, 3, 2, 4, 5}));
        QCOMPARE(Narrator(session).line(3).shown + Narrator(session).line(3).mark, "2added later");
        play(session, "undo; undo; undo");
        QCOMPARE(session.shownNumber(2), 2);
        QVERIFY(refuses(session, "amend entry=3 with score 1 points=3", Fault::NotStanding));
        play(session, "redo; redo; redo; retract entry=3");
        QCOMPARE(standing(session, "points") + Narrator(session).line(3).mark, "1 2 4taken back");
    }
    // Against a plain list, and far past the corrections that are replayed one by one on opening.
    void insertsSurviveUndoRedoAndStorage() {
        QRandomGenerator random(1);
        Session session = played("open", 1, "score 1 points=1");
        QList<QList<int>> done{{}, {1}};
        QList<QList<int>> undone;
        while (session.size() < 900) {
            const int luck = random.bounded(10);
            const int number = session.size() + 1;
            QList<int> line = done.last();
            if (luck < 2 && !session.append(entry("undo"))) {
                undone.append(done.takeLast());
            } else if (luck < 5 && !session.append(entry("redo"))) {
                done.append(undone.takeLast());
            } else if (luck < 7 && !line.isEmpty()) {
                const int place = random.bounded(static_cast<int>(line.size()));
                play(session, QString("insert before=%1; amend entry=%2 with score 1 points=%2")
                                  .arg(line[place])
                                  .arg(number));
                done << line << line.first(place) + QList{number} + line.sliced(place);
                undone.clear();
            } else {
                play(session, QString("score 1 points=%1").arg(number));
                done << line + QList{number};
                undone.clear();
            }
            const std::vector<int> moves = session.standingMoves();
            QCOMPARE(QList<int>(moves.begin(), moves.end()), done.last());
        }
        const Session again = *restoreRecord(writeRecord(session).trimmed().split('\n'), findRules);
        for (int count = 0; count <= session.size(); ++count)
            QCOMPARE(again.positionAt(count)->json(), session.positionAt(count)->json());
        qint64 sum = 0;
        for (const int number : done.last()) {
            QCOMPARE(*again.positionAfter(number).scores().first(), sum += number);
            QCOMPARE(*session.positionAfter(number).scores().first(), sum);
        }
    }
};

CROUPIER_SUITE(HindsightTest)
#include "tst_hindsight.moc"
