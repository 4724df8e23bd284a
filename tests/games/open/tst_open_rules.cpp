#include "tests/support/main.h"
#include "tests/support/script.h"

#include "app/seats/admission.h"
#include "core/open/game.h"
#include "core/open/typed_sum.h"

using namespace croupier;
using namespace croupier::testing;
using Reason = croupier::open::Reason;

class OpenRulesTest : public QObject {
    Q_OBJECT

    static constexpr auto belote = "teams=[[1,3],[2,4]] round_sum=162 target=300";

private slots:
    void aTeamSharesItsScoreAndItsWin() {
        Session session = played("open", 4, "round points=[90,72]; round points=[162,0]", belote);
        QCOMPARE(reportedByPlayer(session, "score"), "[252,72,252,72]");
        QCOMPARE(reported(session, "dealer"), "3");
        // Only a round ends the game.
        play(session, "score 3 points=60");
        QCOMPARE(reported(session, "finished"), "false");
        play(session, "round points=[0,162]");
        QCOMPARE(reportedByPlayer(session, "score"), "[312,234,312,234]");
        QCOMPARE(reported(session, "winners"), "[1,3]");
        QVERIFY(refuses(session, "round points=[81,81]", Fault::GameOver));
    }
    void theLowestCanWinAndEqualsShare() {
        QCOMPARE(reported(played("open", 3, "round points=[100,-2,-2]", "wins=lowest target=100"), "winners"),
                 "[2,3]");
        const Session session = played("open", 2, "round points=[1,2]; round points=[5,0]", "rounds=2");
        QCOMPARE(reported(session, "winners"), "[1]");
    }
    void aWrongSumIsRefusedUnlessForced() {
        Session session = played("open", 4, "", belote);
        QCOMPARE(session.append(entry("round points=[90,92]"))->amount, 20);
        QVERIFY(refuses(session, "round points=[162]", Reason::OneNumberEach));
        play(session, "round points=[90,92] force=true");
        QCOMPARE(reportedByPlayer(session, "score"), "[90,92,90,92]");
    }
    void pointsStopAtAThousandMillion() {
        Session session = played("open", 1, "round points=[1000000000]; round points=[1000000000]");
        QCOMPARE(reportedByPlayer(session, "score"), "[2000000000]");
        for (const char* wrong :
             {"round points=[1000000001]", "score 1 points=-1000000001", "score 1 points=1.5",
              "pay from=1 to=bank amount=0", "pay from=1 to=moon amount=1"})
            QVERIFY2(session.append(entry(wrong)), wrong);
    }
    void aSideMayOweButThePotMayNot() {
        Session session =
            played("open", 2, "pay from=1 to=pot amount=120; pay from=pot to=2 amount=100", "start=50");
        QCOMPARE(reportedByPlayer(session, "score"), "[-70,150]");
        QCOMPARE(reported(session, "pot"), "20");
        QVERIFY(refuses(session, "pay from=pot to=1 amount=21", Reason::PotTooSmall));
        QVERIFY(refuses(session, "pay from=3 to=1 amount=1", Fault::NoSuchSeat));
        session = played("open", 4, "", belote);
        QVERIFY(refuses(session, "pay from=1 to=3 amount=1", Reason::SameAccount));
    }
    void peopleComeAndGo() {
        Session session = played("open", 2, "round points=[9,1]; join name=Zoé; leave 1", "start=10");
        QVERIFY(refuses(session, "round points=[1,1,1]", Reason::SideLeft));
        QVERIFY(refuses(session, "leave 1", Reason::AlreadyLeft));
        QVERIFY(refuses(session, "join name=Yan team=1", Reason::NoSuchTeam));
        play(session, "round points=[0,2,4]; end");
        QCOMPARE(reportedByPlayer(session, "score"), "[19,13,14]");
        QCOMPARE(reportedByPlayer(session, "left"), "[true,false,false]");
        QCOMPARE(reported(session, "winners"), "[3]");
        session = played("open", 20, "");
        QVERIFY(refuses(session, "join name=Zoé", Reason::TableFull));
    }
    void aTeamPlaysOnWhileOneOfItStays() {
        const Session session =
            played("open", 4,
                   "round points=[100,62]; leave 1; join name=Zoé team=2; round points=[81,81]; end", belote);
        QCOMPARE(reportedByPlayer(session, "score"), "[181,143,181,143,143]");
        QCOMPARE(reported(session, "winners"), "[1,3]");
    }
    void eachSeatIsInOneTeam() {
        for (const char* teams : {"teams=[[1],[2]]", "teams=[[1,2],[2,3]]", "teams=[[1,2],[3,4]]"})
            QVERIFY_THROWS_EXCEPTION(std::exception, played("open", 3, "", teams));
    }
    void aTypedSumIsReadOrNot() {
        const QMap<QString, double> sums{{"87+77", 164}, {"−4", -4}, {"13,5", 13.5}, {" 20 - 5+-1", 14}};
        for (const QString& typed : sums.keys())
            QCOMPARE(croupier::open::valueOf(typed), sums[typed]);
        for (const char* typed : {"", "8+", "DNF", "1,000", "1e3", "2*3"})
            QVERIFY2(!croupier::open::valueOf(typed), typed);
    }
    void aPhonePaysOnlyFromItsOwnSide() {
        const Session session = played("open", 4, "", "start=100 teams=[[1,3],[2,4]]");
        const auto allowed = [&](const QString& text) {
            QStringList roles;
            for (const Role& role : seats::rolesOf(session))
                if (seats::admit(role, session, {"x", 0, entry(text)}))
                    roles.append(role.id());
            return roles.join(u' ');
        };
        QCOMPARE(allowed("pay from=1 to=2 amount=5"), "player_1 player_3");
        for (const char* text :
             {"pay from=bank to=1 amount=5", "round points=[1,2]", "score 1 points=9", "end"})
            QCOMPARE(allowed(text), "");
    }
};

CROUPIER_TEST_MAIN(OpenRulesTest)
#include "tst_open_rules.moc"
