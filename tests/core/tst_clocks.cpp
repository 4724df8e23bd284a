#include "tests/support/suite.h"

#include "core/clock/clocks.h"

using namespace croupier;

class ClocksTest : public QObject {
    Q_OBJECT

    static Instant second(qint64 seconds) { return {5'000'000 + seconds * 1000, seconds * 1000, "boot"}; }
    static ClockSpec roundOf(int occasion) { return {"round", occasion, 180, 20, true}; }
    static Clocks running() {
        Clocks clocks;
        clocks.follow({roundOf(1)}, false, second(0));
        return clocks;
    }
    static qint64 left(const Clocks& clocks, const Instant& now) {
        return clocks.onTable().first().remaining(now) / 1000;
    }

private slots:
    void pausesRestartsAndTakesThirtySeconds() {
        Clocks clocks = running();
        clocks.toggle("round", second(50));
        QCOMPARE(left(clocks, second(500)), 130);
        clocks.toggle("round", second(500));
        clocks.extend("round", second(510));
        QCOMPARE(left(clocks, second(520)), 140);
        clocks.restart("round", second(600));
        QCOMPARE(left(clocks, second(601)), 179);
    }
    void warnsOnceAndRingsOnce() {
        Clocks clocks = running();
        QCOMPARE(clocks.takeAlert(second(159)), Alert::None);
        QCOMPARE(clocks.takeAlert(second(160)), Alert::Warning);
        QCOMPARE(clocks.takeAlert(second(179)), Alert::None);
        QCOMPARE(clocks.takeAlert(second(180)), Alert::TimeUp);
        QCOMPARE(clocks.takeAlert(second(181)), Alert::None);
    }
    void thirtySecondsAfterTheRingCountFromNow() {
        Clocks clocks = running();
        QCOMPARE(clocks.takeAlert(second(900)), Alert::TimeUp);
        clocks.extend("round", second(900));
        QCOMPARE(left(clocks, second(900)), 30);
        QCOMPARE(clocks.takeAlert(second(930)), Alert::TimeUp);
    }
    void ignoresAChangeOfDateWithinOneBoot() { QCOMPARE(left(running(), {0, 60'000, "boot"}), 120); }
    void trustsTheDateAcrossAReboot() {
        QCOMPARE(left(running(), {5'100'000, 3'000, "another"}), 80);
        QCOMPARE(left(running(), {0, 3'000, "another"}), 180);
    }
    void anUndoFindsTheClockWhereItWasLeft() {
        Clocks clocks = running();
        clocks.follow({roundOf(4)}, false, second(100));
        QCOMPARE(left(clocks, second(110)), 170);
        clocks.follow({roundOf(1)}, false, second(110));
        QCOMPARE(left(clocks, second(115)), 75);
    }
    void stoppingForTodayIsLeftOutOfPlayTime() {
        Clocks clocks = running();
        clocks.setStopped(true, second(30));
        clocks.setStopped(false, second(90'000));
        QCOMPARE(clocks.played(second(90'010)), 40'000);
        QCOMPARE(left(clocks, second(90'010)), 140);
    }
    void readBackAsTheyWereWritten() {
        Clocks clocks = running();
        for (int round = 2; round < 40; ++round)
            clocks.follow({roundOf(round)}, false, second(round));
        clocks.extend("round", second(50));
        Clocks read;
        QVERIFY(!json::Object<Clocks>::errorReading(json::Object<Clocks>::write(clocks), read));
        QVERIFY(read == clocks);
    }
};

CROUPIER_SUITE(ClocksTest)
#include "tst_clocks.moc"
