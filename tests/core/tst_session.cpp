#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "core/regle/game.h"

using namespace croupier;
using namespace croupier::testing;

class SessionTest : public QObject {
    Q_OBJECT

    // Entries 1 to 3: everyone has anted one of 20; Ana stakes 2 and Bo 3.
    static Session twoBids() {
        return played("regle", 3,
                      "pilot word=chat; propose 1 stake=2 word=chien; propose 2 stake=3 word=rat");
    }

private slots:
    void undoAndRedoWalkTheWholeGame() {
        Session session = twoBids();
        play(session, "undo; undo; undo");
        QCOMPARE(reportedByPlayer(session, "chips"), "[20,20,20]");
        QVERIFY(refuses(session, "undo", Fault::NothingToUndo));
        play(session, "redo; redo; redo");
        QCOMPARE(reportedByPlayer(session, "chips"), "[17,16,19]");
        QVERIFY(refuses(session, "redo", Fault::NothingToRedo));
        QCOMPARE(session.size(), 9);
    }
    void aNewActionEmptiesRedoButARefusalDoesNot() {
        Session session = twoBids();
        play(session, "undo");
        QVERIFY(refuses(session, "propose 3 stake=1", regle::Reason::StakeTooLow));
        play(session, "redo; undo; amend entry=1 with pilot word=loup");
        QVERIFY(refuses(session, "redo", Fault::NothingToRedo));
    }
    void undoTakesBackTheEnd() {
        Session session = twoBids();
        play(session, "end");
        QVERIFY(refuses(session, "close_proposals", Fault::GameOver));
        play(session, "undo");
        QCOMPARE(reported(session, "finished"), "false");
        QCOMPARE(reported(session, "pot"), "8");
    }
    void retractKeepsLaterEntriesAndCanBeUndone() {
        Session session = twoBids();
        play(session, "retract entry=2");
        QCOMPARE(reportedByPlayer(session, "chips"), "[19,16,19]");
        play(session, "undo");
        QCOMPARE(reportedByPlayer(session, "chips"), "[17,16,19]");
        play(session, "redo; propose 1 stake=4 word=chien");
        QCOMPARE(reportedByPlayer(session, "chips"), "[15,16,19]");
    }
    void anEntryCanBeAmendedAgainThenRetracted() {
        Session session = twoBids();
        play(session, "amend entry=2 with propose 3 stake=1; amend entry=2 with propose 3 stake=2");
        QCOMPARE(reportedByPlayer(session, "chips"), "[19,16,17]");
        play(session, "undo");
        QCOMPARE(reportedByPlayer(session, "chips"), "[19,16,18]");
        play(session, "retract entry=2");
        QCOMPARE(reportedByPlayer(session, "chips"), "[19,16,19]");
    }
    void aCorrectionAfterAnUndoneOneStartsFromTheRightState() {
        Session session = twoBids();
        play(session, "amend entry=2 with propose 3 stake=1; undo; amend entry=3 with propose 2 stake=5");
        QCOMPARE(reportedByPlayer(session, "chips"), "[17,14,19]");
    }
    void aCorrectionNamesTheEntryInItsWay() {
        Session session = twoBids();
        const Objection objection = session.append(entry("amend entry=2 with propose 1 stake=3"));
        QVERIFY(objection && objection->is(Fault::LaterEntryRefused));
        QCOMPARE(objection->entry, 3);
        QVERIFY(objection->cause->is(regle::Reason::StakeTooLow));
        QVERIFY(refuses(session, "retract entry=1", Fault::LaterEntryRefused));
        QVERIFY(refuses(session, "amend entry=2 with end", Fault::LaterEntryRefused));
    }
    void onlyAGameEntryThatStandsCanBeCorrected() {
        Session session = twoBids();
        play(session, "undo; amend entry=1 with pilot word=loup; retract entry=2");
        for (const int number : {2, 3, 4, 5, 6, 7})
            QVERIFY(refuses(session, QString("retract entry=%1").arg(number), Fault::NotStanding));
        QVERIFY(refuses(session, "retract entry=0", Fault::OutOfRange));
        QVERIFY(refuses(session, "amend entry=1 with undo", Fault::NotAGameEntry));
        QVERIFY(refuses(session, "amend entry=1", Fault::MissingField));
    }
    void aFinishedGameCanStillBeCorrected() {
        Session session = twoBids();
        play(session, "close_proposals; fold 1; end; amend entry=2 with propose 1 stake=1");
        QCOMPARE(reportedByPlayer(session, "chips"), "[18,23,19]");
        QCOMPARE(reported(session, "winners"), "[2]");
    }
    void aLiveGameStopsAtTheLimitsOfARecord() {
        Session session = twoBids();
        for (int count = 0; count < limits::corrections; ++count)
            play(session, "amend entry=3 with propose 2 stake=4");
        QVERIFY(refuses(session, "retract entry=3", Fault::TooManyCorrections));
        while (session.size() < limits::entries)
            QVERIFY(!session.append(
                Action{session.redoable().empty() ? Action::Kind::Undo : Action::Kind::Redo}));
        QVERIFY(refuses(session, "undo", Fault::TooManyEntries));
    }
    void aVeryLongSharedListIsFreedWithoutRecursion() {
        SharedList<int> list;
        for (int item = 0; item < 2'000'000; ++item)
            list.append(item);
        SharedList<int> shorter = list;
        shorter.removeLast();
        list = {};
        QCOMPARE(shorter.last(), 1'999'998);
    }
};

CROUPIER_SUITE(SessionTest)
#include "tst_session.moc"
