// Every expected figure is worked out by hand from the game's rules.
#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/games/open/setup/row_form.h"
#include "app/games/open/setup/templates.h"
#include "app/interfaces/narrator.h"

using namespace croupier;
using namespace croupier::testing;
using Reason = croupier::open::Reason;

class OpenScoringsTest : public QObject {
    Q_OBJECT

    static constexpr auto twoTeams = "scoring=belote teams=[[1,3],[2,4]] ";

    static QString scores(const Session& session) { return reportedByPlayer(session, "score"); }
    static QString paymentsOf(const Session& session) {
        QStringList all;
        for (const QJsonValue each : replayJson(session).value("settlement").toArray())
            all.append(QString("%1>%2 %3")
                           .arg(each["from"].toVariant().toString(), each["to"].toVariant().toString())
                           .arg(each["amount"].toDouble()));
        return all.join(", ");
    }

private slots:
    void tarot_data() {
        QTest::addColumn<int>("players");
        QTest::addColumn<QString>("deal");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* sum, int players, const char* deal, const char* expected) {
            QTest::newRow(sum) << players << deal << expected;
        };
        row("(25+8)×2 +20 +20", 4, "contract=garde bouts=2 points=49 petit=attack handfuls=['single']",
            "[318,-106,-106,-106]");
        row("just made", 3, "contract=petite bouts=0 points=56", "[50,-25,-25]");
        row("a half short is down by 1", 3, "contract=petite bouts=2 points=40.5", "[-52,26,26]");
        row("a half over is made by 1", 3, "contract=garde bouts=2 points=41.5", "[104,-52,-52]");
        row("(25+4)×4 −40", 4, "contract=garde_sans bouts=1 points=55 petit=defence", "[228,-76,-76,-76]");
        row("−(25+7) −20 +10", 4, "contract=petite bouts=1 points=44 petit=attack handfuls=['single']",
            "[-126,42,42,42]");
        row("(25+46)×2 +20 +20 +400", 4,
            "contract=garde bouts=2 points=87 petit=attack handfuls=['single'] slam=announced",
            "[1746,-582,-582,-582]");
        row("(25+44)×6 −200", 3, "contract=garde_contre bouts=3 points=80 slam=failed", "[428,-214,-214]");
        row("−(25+56) −30 −40 −200", 3,
            "contract=petite bouts=0 points=0 handfuls=['double','triple'] slam=defence", "[-702,351,351]");
        row("a partner", 5, "contract=garde bouts=3 points=41 partner=3", "[120,-60,60,-60,-60]");
        row("alone at five", 5, "contract=garde bouts=3 points=31 partner=1", "[-240,60,60,60,60]");
        row("one sits out", 6, "contract=petite bouts=3 points=91 slam=unannounced partner=2 out=[4]",
            "[560,280,-280,0,-280,-280]");
    }
    void tarot() {
        QFETCH(const int, players);
        QFETCH(const QString, deal);
        QTEST(scores(played("open", players, "tarot taker=1 " + deal, "scoring=tarot")), "expected");
    }
    void aDealOfTarotNeedsItsPlayers() {
        const QString deal = "tarot taker=1 contract=garde bouts=2 points=49 ";
        Session session = played("open", 6, "", "scoring=tarot");
        QVERIFY(refuses(session, deal, Reason::WrongNumberInPlay));
        QVERIFY(refuses(session, deal + "out=[1]", Reason::SitsOut));
        QVERIFY(refuses(session, deal + "out=[5,6] partner=2", Reason::PartnerNeedsFive));
        QVERIFY(refuses(session, deal + "out=[6] points=49.25", Reason::NotAHalf));
        play(session, deal + "out=[5,6]; round points=[1,2,3,4,5,6]");
        QCOMPARE(Narrator(session).line(1).text,
                 "Ana’s garde, made by 8 (without " + people(6).mid(4).join(" and ") + ") · +198");
        session = played("open", 4, "");
        QVERIFY(refuses(session, deal, Reason::OtherScoring));
    }

    void belote_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("deals");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* deals, const char* expected,
                            const char* options = "") {
            QTest::newRow(name) << options << deals << expected;
        };
        row("the belote costs the others nothing", "belote taker=1 points=96 belote=3", "[116,66");
        row("it saves the contract", "belote taker=1 points=72 belote=1", "[92,90");
        row("it sinks the takers", "belote taker=1 points=90 belote=2", "[0,182");
        row("they keep it when down", "belote taker=2 points=60 belote=4", "[162,20");
        row("capot", "belote taker=1 capot=takers belote=2", "[252,20");
        row("the defence's capot", "belote taker=1 points=0 capot=defence announcements=[50,20]", "[0,322");
        row("announcements count", "belote taker=2 points=70 announcements=[20,50]", "[112,120");
        row("a tie waits", "belote taker=1 points=81", "[0,81");
        row("for the next takers", "belote taker=1 points=81; belote taker=2 points=100", "[62,262");
        row("or their defence", "belote taker=1 points=81; belote taker=2 points=50", "[243,81");
        row("through another tie",
            "belote taker=1 points=81; belote taker=1 points=71 belote=1; belote taker=1 points=162",
            "[334,172");
        row("equal is dedans", "belote taker=1 points=81", "[0,162", "equal_is_dedans=true");
        row("tens", "belote taker=1 points=85; belote taker=1 points=84", "[170,160", "round_to_tens=true");
    }
    void belote() {
        QFETCH(const QString, options);
        QFETCH(const QString, deals);
        QTEST(scores(played("open", 4, deals, twoTeams + options)).section(u',', 0, 1), "expected");
    }

    void skyjosCloserIsDoubledUnlessStrictlyLowest() {
        const auto closed = [](const QString& points) {
            return scores(played("open", 3, "round closer=1 points=" + points, "scoring=skyjo"));
        };
        QCOMPARE(closed("[5,6,20]"), "[5,6,20]");
        QCOMPARE(closed("[6,6,20]"), "[12,6,20]");
        QCOMPARE(closed("[-1,-4,20]"), "[-1,-4,20]");
        // Who has left is nobody's rival.
        QCOMPARE(scores(played("open", 3, "leave 3; round closer=1 points=[5,6,0]", "scoring=skyjo")),
                 "[5,6,0]");
    }
    void missingRoundsOfSkyjoWinsNothing() {
        const QString first = "round points=[5,20,30]; leave 1; ";
        QCOMPARE(scores(played("open", 3, first + "come_back 1", "scoring=skyjo")), "[5,20,30]");
        QCOMPARE(scores(played("open", 3, first + "round points=[0,25,10]; come_back 1", "scoring=skyjo")),
                 "[45,45,40]");
    }
    void aSkyjoLatecomerStartsWithTheWorstScore() {
        const Session session = played("open", 2, "round points=[40,95]; join name=Zoé; round points=[1,5,0]",
                                       "scoring=skyjo target=100");
        QCOMPARE(scores(session), "[41,100,95]");
        QCOMPARE(reported(session, "winners"), "[1]");
    }

    void fiveDiceEarnTheirBonusAt63() {
        const QJsonObject dice =
            json::Object<croupier::open::Options>::write(croupier::open::shippedTemplates().at(7).options);
        Session session = newSession("open", asPlayers(people(1)), dice);
        for (const int row : {6, 2, 3, 4, 5})
            play(session, QString("category 1 row=%1 value=3").arg(row));
        QCOMPARE(scores(session), "[60]");
        QVERIFY(refuses(session, "category 1 row=2 value=1", Reason::RowIsFilled));
        QVERIFY(refuses(session, "category 1 row=7 value=35", Reason::RowIsWorkedOut));
        QVERIFY(refuses(session, "category 1 row=1 value=6", Reason::NotInRow));
        play(session, "category 1 row=1 value=3");
        QCOMPARE(scores(session), "[98]");
        play(session, "amend entry=6 with={'do':'category','player':1,'row':1,'value':2}");
        QCOMPARE(scores(session), "[62]");
        for (int row = 8; row <= 14; ++row)
            play(session, QString("category 1 row=%1 value=1").arg(row));
        QCOMPARE(scores(session), "[210]");
        QCOMPARE(reported(session, "finished"), "true");
    }
    void aFormulaSeesTheRowsAboveIt() {
        const auto sheet = [](const QString& formula) {
            return QString(
                       "scoring=categories sheet=[{'name':'A','formula':'x^2'},{'name':'B'},{'name':'C','formula':'%1'}]")
                .arg(formula);
        };
        const QString filled = "category 1 row=2 value=2; category 1 row=1 value=3";
        QCOMPARE(scores(played("open", 1, filled, sheet("7*min(x1,x2)"))), "[25]");
        QCOMPARE(scores(played("open", 1, filled, sheet("r2/r1"))), "[11.22]");
        for (const char* wrong : {"r3", "r1=2", "1,5*r1", "sin(r1)", "(r1", "é"})
            QVERIFY_THROWS_EXCEPTION(std::exception, played("open", 1, "", sheet(wrong)));
    }
    void theEditorGivesEveryShippedRowBack() {
        using namespace croupier::open;
        for (const Template& each : shippedTemplates())
            for (const Category& row : each.options.sheet)
                QCOMPARE(json::Object<Category>::write(rowOf(formOf(row))),
                         json::Object<Category>::write(row));
        QCOMPARE(worthText(shippedTemplates().at(7).options.sheet, 6),
                 "35 once the rows from “Ones” to “Sixes” reach 63");
    }

    void aBuyInIsNotAWin() {
        Session session =
            played("open", 3, "buy_in 1 amount=5000; cash_out 1 amount=8500; cash_out 2 amount=7000",
                   "scoring=cash start=5000");
        QVERIFY(refuses(session, "end", Reason::StacksAreOff));
        play(session, "cash_out 3 amount=4500; leave 2; end");
        QCOMPARE(scores(session), "[-1500,2000,-500]");
        QCOMPARE(reported(session, "winners"), "[2]");
        QCOMPARE(paymentsOf(session), "1>2 1500, 3>2 500");
    }
    void whatWasCashedOutStaysWon() {
        const Session session = played(
            "open", 2,
            "buy_in 1 amount=20; buy_in 2 amount=50; cash_out 1 amount=99; cash_out 1 amount=35.5; buy_in 1 amount=10;"
            "cash_out 1 amount=0; cash_out 2 amount=44; end force=true",
            "scoring=cash");
        QCOMPARE(scores(session), "[5.5,-6]");
        QCOMPARE(paymentsOf(session), "2>1 5.5, 2>bank 0.5");
    }
    void equalDebtsSettleEachOther() {
        const Session session = played(
            "open", 5,
            "cash_out 1 amount=3; cash_out 2 amount=4; cash_out 3 amount=16; cash_out 4 amount=14; cash_out 5 amount=13; end",
            "scoring=cash start=10");
        QCOMPARE(paymentsOf(session), "2>3 6, 1>4 4, 1>5 3");
    }

    void knockOutsGivePlacesFromTheLastUpwards() {
        for (const char* out : {"knock_out", "leave"}) {
            const Session session =
                played("open", 4, QString("%1 4; %1 2; %1 3").arg(out), "scoring=knockout start=5000");
            QCOMPARE(reportedByPlayer(session, "place"), "[1,3,2,4]");
            QCOMPARE(reported(session, "winners"), "[1]");
        }
    }
    void aRebuyTakesAKnockOutBackAndIsPaidFor() {
        const QString tournament = "scoring=knockout start=5000 bank=false fee=10 second_prize=30";
        Session session =
            played("open", 3, "knock_out 1; buy_in 1 amount=5000; knock_out 2; knock_out 3", tournament);
        QCOMPARE(reportedByPlayer(session, "place"), "[1,3,2]");
        // Of 40, Ana gets 28 for her 20, and Chloé 12 for her 10.
        QCOMPARE(paymentsOf(session), "2>1 8, 2>3 2");
        // Chips that were only bought decide nothing: the two who are left share 40.
        session = played("open", 3, "buy_in 1 amount=5000; knock_out 2; end", tournament);
        QCOMPARE(reported(session, "winners"), "[1,3]");
        QCOMPARE(paymentsOf(session), "2>3 10");
    }
    void aPropertyGameCountsWhatEachOwns() {
        const Session session =
            played("open", 3,
                   "pay from=2 to=bank amount=1000; pay from=3 to=1 amount=2000; knock_out 3 to=1;"
                   "assets 2 amount=9; assets 2 amount=2600; assets 1 amount=60; end",
                   "scoring=knockout start=1500 bank=true");
        QCOMPARE(scores(session), "[3060,3100,0]");
        QCOMPARE(reportedByPlayer(session, "place"), "[2,1,3]");
    }
};

CROUPIER_SUITE(OpenScoringsTest)
#include "tst_open_scorings.moc"
