#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/table/phones/admission.h"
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
        play(session, "score 3 points=60");
        QCOMPARE(reported(session, "winners"), "[1,3]");
        // As a record of 0.2.0 may go on.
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
        QCOMPARE(session.append(entry("round points=[90,92]"))->amount,
                 croupier::open::Points::whole(20).value);
        QVERIFY(refuses(session, "round points=[162]", Reason::OneNumberEach));
        play(session, "round points=[90,92] force=true");
        QCOMPARE(reportedByPlayer(session, "score"), "[90,92,90,92]");
    }
    void pointsStopAtAThousandMillion() {
        Session session = played("open", 1, "round points=[1000000000]; round points=[1000000000]");
        QCOMPARE(reportedByPlayer(session, "score"), "[2000000000]");
        for (const char* wrong :
             {"round points=[1000000001]", "score 1 points=-1000000001", "score 1 points=1.555",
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
        const QMap<QString, double> sums{
            {"87+77", 164}, {"30+31+", 61}, {"−4", -4}, {"13,5", 13.5}, {" 20 - 5+-1", 14}};
        for (const QString& typed : sums.keys())
            QCOMPARE(croupier::open::valueOf(typed), sums[typed]);
        for (const char* typed : {"", "+", "8++", "DNF", "1,000", "1e3", "2*3"})
            QVERIFY2(!croupier::open::valueOf(typed), typed);
    }
    void aCellTakesProductsAndDecimals() {
        const QMap<QString, int> hundredths{{"3×4", 1200}, {"12,5", 1250}, {"0.1+0.2", 30}, {"2+3×−4", -1000},
                                            {"007", 700},  {",5", 50},     {"8×", 800},     {"3−", -300},
                                            {"5+3−", 800}, {"", 0}};
        for (const QString& typed : hundredths.keys())
            QCOMPARE(croupier::open::pointsTyped(typed)->value, hundredths[typed]);
        for (const char* typed : {"1.234", "1.2.3", "×3", "0.05×0.5", "1000000000×2"})
            QVERIFY2(!croupier::open::pointsTyped(typed), typed);
    }
    void decimalsAreExact() {
        const Session session = played(
            "open", 2,
            "round points=[0.1,0.3]; round points=[0.2,0]; score 1 points=0.7; score 2 points=0.7; end");
        QCOMPARE(reportedByPlayer(session, "score"), "[1,1]");
        QCOMPARE(reported(session, "winners"), "[1,2]");
        QCOMPARE(reportedByPlayer(played("open", 1, "round points=[-19.99]"), "score"), "[-19.99]");
    }
    void aTieAtTheTargetCanBePlayedOff() {
        Session session = played("open", 3, "", "target=200");
        QVERIFY(refuses(session, "extra_round", Reason::NoTie));
        play(session, "round points=[205,205,190]");
        QCOMPARE(reported(session, "winners"), "[1,2]");
        play(session, "extra_round; score 1 points=0");
        QCOMPARE(reported(session, "finished"), "false");
        play(session, "round points=[12,30,5]");
        QCOMPARE(reportedByPlayer(session, "score"), "[217,235,195]");
        QCOMPARE(reported(session, "winners"), "[2]");
        QVERIFY(refuses(session, "extra_round", Reason::NoTie));
    }
    void theTargetCanBeMoved() {
        Session session = played("open", 2, "round points=[120,80]", "target=100");
        QVERIFY(refuses(session, "set_target target=120", Reason::TargetIsPassed));
        play(session, "set_target target=200; round points=[10,90]");
        QCOMPARE(reported(session, "finished"), "false");
        play(session, "set_target target=150");
        QCOMPARE(reported(session, "winners"), "[2]");
    }
    void aTargetBelowTheStartIsReachedFromAbove() {
        const QString darts = "start=301 target=0 wins=lowest";
        Session session = played("open", 2, "round points=[-60,-45]; round points=[-180,-180]",
                                 darts + " counts_down=true");
        QCOMPARE(reported(session, "finished"), "false");
        play(session, "round points=[-20,-76]");
        QCOMPARE(reported(session, "winners"), "[2]");
        // 0.2.0 finished this one, which keeps its result unless somebody plays on.
        session = played("open", 2, "score 1 points=-1; round points=[-60,-45]", darts);
        QCOMPARE(reported(session, "winners"), "[1]");
        play(session, "round points=[-1,-1]");
        QCOMPARE(reported(session, "finished"), "false");
    }
    void aLatecomerHasAStartingScoreAndALeaverComesBack() {
        Session session =
            played("open", 2, "round points=[9,1]; join name=Zoé starting_score=5; leave 1", "bank=false");
        QVERIFY(refuses(session, "come_back 2", Reason::NeverLeft));
        QVERIFY(refuses(session, "pay from=2 to=3 amount=1", Reason::NoBank));
        play(session, "come_back 1; round points=[1,1,1]; end");
        QCOMPARE(reportedByPlayer(session, "score"), "[10,2,6]");
        QCOMPARE(reported(session, "winners"), "[1]");
    }
    void aPhonePaysOnlyFromItsOwnSide() {
        const Session session = played("open", 4, "", "start=100 teams=[[1,3],[2,4]]");
        const auto allowed = [&](const QString& text) {
            QStringList roles;
            for (const Role& role : phones::rolesOf(session))
                if (phones::admit(role, session, {"x", 0, entry(text)}))
                    roles.append(role.id());
            return roles.join(u' ');
        };
        QCOMPARE(allowed("pay from=1 to=2 amount=5"), "player_1 player_3 scorer");
        for (const char* text :
             {"pay from=bank to=1 amount=5", "round points=[1,2]", "score 1 points=9", "end"})
            QCOMPARE(allowed(text), "scorer");
    }
};

CROUPIER_SUITE(OpenRulesTest)
#include "tst_open_rules.moc"
