// Four citizens: 1 is blue and 3 red in Equaland; 4 is blue and 2 red in Egoland. Each city has 200.
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"

#include "app/interfaces/refusals.h"
#include "core/cities/dealing.h"

#include <QJsonDocument>

using namespace croupier;
using namespace croupier::cities;
using namespace croupier::testing;

class CitiesRulesTest : public QObject {
    Q_OBJECT

    static QString cash(const Session& session) { return reportedByPlayer(session, "cash"); }
    static QString funds(const Session& session) {
        return reported(session, "cities.A.funds") + u' ' + reported(session, "cities.B.funds");
    }
    static QString owning(const QString& policy) {
        return "pay from=bank to=A amount=1000; open_council city=A force=true; buy_policy policy=" + policy +
               "; close_council; count account=A amount=200;";
    }
    static constexpr auto beggar = "pay from=3 to=bank amount=150;";

private slots:
    void dealsTheMostEvenSplit() {
        QList<Newcomer> placed;
        QHash<QString, int> counts;
        while (placed.size() < maxCitizens) {
            placed.append(evenPlace(placed));
            const QString city = cityNames().write(placed.last().city);
            const QString colour = colourNames().write(placed.last().colour);
            for (const QString& key : {city, colour, QString(city + colour)})
                ++counts[key];
            for (const auto& [one, other] :
                 {std::pair{"A", "B"}, {"red", "blue"}, {"Ared", "Ablue"}, {"Bred", "Bblue"}})
                QVERIFY(std::abs(counts.value(one) - counts.value(other)) <= 1);
        }
    }
    void taxFollowsTheCityAndRoundsDown_data() {
        QTest::addColumn<int>("salary");
        QTest::addColumn<QString>("funds");
        QTest::newRow("500") << 500 << "400 250";
        QTest::newRow("499") << 499 << "249 249";
        QTest::newRow("9") << 9 << "200 200";
        QTest::newRow("unemployed") << int{} << "200 200";
    }
    void taxFollowsTheCityAndRoundsDown() {
        QFETCH(const int, salary);
        const Session session = playedCities(
            4, QString("set_salary 1 salary=%1; set_salary 4 salary=%1; tax 1; tax 4").arg(salary));
        QTEST(funds(session), "funds");
        QCOMPARE(reported(session, "cities.B.tax_passes"), "1");
    }
    void salariesAndBracketsAreOptions() {
        const Session session = playedCities(
            4, "tax 1; tax 2",
            "salaries={'blue':300} taxes={'A':{'upper_percent':50,'upper_from':300},'B':{'percent':0}}");
        QCOMPARE(cash(session), "[150,100,100,300]");
    }
    void oneBracketFieldLeavesTheOthersAsTheyWere() {
        QCOMPARE(funds(playedCities(4, "tax 1", "taxes={'A':{'percent':5}}")), "400 200");
    }
    void theLargestBenefitIsPaidAndTaxed() {
        const Session session = playedCities(
            4,
            "open_council city=A force=true; buy_policy policy=a; buy_policy policy=b; close_council;"
            "set_salary 1 salary=0; set_salary 4 salary=0; salary 1; salary 4; tax 1",
            "policies=[{'id':'a','name':'a','price':1,'effect':'welfare','benefit':75},"
            "{'id':'b','name':'b','price':1,'effect':'welfare','benefit':20}]");
        QCOMPARE(cash(session), "[568,100,100,500]");
        QCOMPARE(reportedByPlayer(session, "laps"), "[1,0,0,1]");
    }
    void everyFifthPassMakesOneCouncilDue() {
        Session session = playedCities(4, "tax 3; tax 3; tax 1; tax 1");
        QVERIFY(refuses(session, "open_council city=A", Reason::NoCouncilDue));
        QVERIFY(refuses(session, "skip_council city=A", Reason::NoCouncilDue));
        play(session, "tax 1");
        QCOMPARE(reportedByPlayer(session, "debt"), "[200,0,0,0]");
        play(session, QString("tax 3;").repeated(5) + "skip_council city=A");
        QCOMPARE(reported(session, "cities.A.council_due"), "false");
    }
    void bothCitiesWaitForACouncil() {
        Session session = playedCities(4, "open_council city=A force=true");
        for (const char* entry : {"salary 4", "tax 1", "give from=4 to=A amount=1",
                                  "give from=1 to=3 amount=1", "leave 2", "open_council city=B force=true"})
            QVERIFY2(refuses(session, entry, Reason::CouncilOpen), entry);
        play(
            session,
            "give from=1 to=A amount=5; adjust from=4 to=2 amount=1; count account=B amount=0; close_council");
        QCOMPARE(funds(session), "205 0");
        QVERIFY(refuses(session, "buy_policy policy=park", Reason::NoCouncil));
    }
    void aPurchaseHasItsConditions() {
        Session session = playedCities(4, QString(beggar) + "open_council city=A force=true");
        const auto with = [](const char* shares) {
            return QString("buy_policy policy=welfare contributions=[%1]").arg(shares);
        };
        QVERIFY(refuses(session, with("{'player':1,'amount':99}"), Reason::LacksCash));
        QVERIFY(refuses(session, with("{'player':4,'amount':100}"), Reason::NotTheirCity));
        QVERIFY(refuses(session, with("{'player':3,'amount':100}"), Reason::IsBeggar));
        QVERIFY(refuses(session, with("{'player':1,'amount':301}"), Reason::ContributionsExceedPrice));
        QVERIFY(
            refuses(session, with("{'player':1,'amount':260},{'player':1,'amount':260}"), Reason::LacksCash));
        QVERIFY(refuses(session, "buy_policy policy=moat", Reason::UnknownPolicy));
        QVERIFY(refuses(session, "sell_policy policy=park", Reason::NotHeld));
        play(session, with("{'player':1,'amount':300}") + "; buy_policy policy=park");
        QVERIFY(refuses(session, "buy_policy policy=park", Reason::AlreadyHeld));
        play(session, "sell_policy policy=park");
        QCOMPARE(funds(session), "159 200");
        QCOMPARE(cash(session), "[200,100,100,500]");
    }
    void aBeggarKeepsTheirCashAndOwesItAll() {
        Session session =
            playedCities(4, QString(beggar) + "pay from=3 to=2 amount=30; pay from=3 to=2 amount=71");
        QCOMPARE(cash(session), "[500,130,70,500]");
        QCOMPARE(reportedByPlayer(session, "debt"), "[0,0,221,0]");
        for (const char* entry : {"salary 3", "tax 3", "move_city 3", "give from=3 to=1 amount=1"})
            QVERIFY2(refuses(session, entry, Reason::IsBeggar), entry);
        QVERIFY(refuses(session, "settle 3", Reason::LacksCash));
        QVERIFY(refuses(session, "shelter 3", Reason::NoShelter));
        QVERIFY(refuses(session, "beggar_roll 1 die=6", Reason::NotABeggar));
        play(session, "leave 2; give from=1 to=3 amount=151; settle 3");
        QCOMPARE(cash(session), "[349,201,0,500]");
    }
    void theDieTable_data() {
        QTest::addColumn<QString>("policy");
        QTest::addColumn<QList<int>>("finds");
        QTest::newRow("plain") << "shelter" << QList{0, 10, 0, 0, 0, 50};
        QTest::newRow("park") << "park" << QList{0, 20, 0, 0, 0, 50};
        QTest::newRow("recycling") << "recycling" << QList{0, 10, 0, 0, 50, 50};
    }
    void theDieTable() {
        QFETCH(const QString, policy);
        QList<int> finds;
        for (int die = 1; die <= 6; ++die)
            finds.append(200 - reported(playedCities(4, owning(policy) + beggar +
                                                            QString("beggar_roll 3 die=%1").arg(die)),
                                        "cities.A.funds")
                                   .toInt());
        QTEST(finds, "finds");
    }
    void aPromiseAndATheftEachHappenOnce() {
        Session session =
            playedCities(4, beggar + QString("beggar_roll 3 die=4; beggar_roll 3 die=1;").repeated(2) +
                                "count account=2 amount=9");
        QVERIFY(refuses(session, "passer_by 2 beggar=3", Reason::LacksCash));
        play(session, "passer_by 4 beggar=3; give from=1 to=3 amount=50");
        QVERIFY(refuses(session, "passer_by 4 beggar=3", Reason::NoPromise));
        QCOMPARE(funds(session), "210 200");
        play(session, "beggar_roll 3 die=4; beggar_roll 3 die=1; settle 3; give from=1 to=3 amount=7");
        QCOMPARE(cash(session), "[443,9,7,490]");
        QVERIFY(refuses(session, "passer_by 4 beggar=3", Reason::NoPromise));
    }
    void anEmergencyCouncilSellsButKeepsTheCouncilThatIsDue() {
        Session session =
            playedCities(4, owning("welfare") + QString("tax 3;").repeated(5) + "pay from=A to=B amount=400");
        QVERIFY(refuses(session, "buy_policy policy=park", Reason::EmergencyCannotBuy));
        play(session, "sell_policy policy=welfare; close_council");
        QCOMPARE(funds(session), "0 600");
        QCOMPARE(reported(session, "cities.A.council_due"), "true");
    }
    void endingDropsAHeldPaymentWithoutBankruptcy() {
        const Session session = playedCities(4, "pay from=A to=1 amount=201; end");
        QCOMPARE(reported(session, "cities.A.bankrupt") + reported(session, "council"), "falsenull");
        QCOMPARE(reported(session, "winners"), "[1,4]");
    }
    void theLastLapWaitsForItsEmergencyCouncil() {
        Session session = playedCities(
            4, owning("welfare") + "count account=A amount=0; set_salary 3 salary=0; salary 3", "laps=1");
        QCOMPARE(reported(session, "finished"), "false");
        play(session, "give from=1 to=A amount=50; close_council");
        QCOMPARE(reported(session, "winners"), "[4]");
        QVERIFY(refuses(session, "salary 1", Fault::GameOver));
        play(session, "adjust from=bank to=1 amount=51");
        QCOMPARE(reported(session, "winners"), "[1]");
        QCOMPARE(reported(playedCities(2, QString("salary 1;").repeated(21), "laps=null"), "finished"),
                 "false");
    }
    void latecomersAndLeavers() {
        Session session = playedCities(2, "join name=Zoé city=B colour=blue; leave 1; leave 2");
        QCOMPARE(reportedByPlayer(session, "name"), "[Ana,Bo,Zoé]");
        QVERIFY(refuses(session, "leave 3", Reason::LastCitizen));
        QVERIFY(refuses(session, "adjust from=bank to=1 amount=1", Reason::HasLeft));
        play(session, "pay from=3 to=bank amount=900; end");
        QCOMPARE(reported(session, "winners"), "[3]");
        session = classOf(20);
        QVERIFY(refuses(session, "join name=Zoé city=B colour=blue", Reason::TableFull));
    }
    void amountsAndAccountsAreChecked() {
        Session session = classOf(4);
        for (const char* amount : {"0", "-5", "1000001"})
            QVERIFY(refuses(session, QString("pay from=1 to=A amount=") + amount, Fault::OutOfRange));
        QVERIFY(refuses(session, "pay from=1 to=A amount=64.5", Fault::ExpectedWhole));
        QVERIFY(refuses(session, "pay from=1 to=C amount=1", Fault::ExpectedChoice));
        QVERIFY(refuses(session, "pay from=0 to=A amount=1", Fault::NoSuchSeat));
        QVERIFY(refuses(session, "pay from=1 to=5 amount=1", Fault::NoSuchSeat));
        QVERIFY(refuses(session, "pay from=A to=A amount=1", Reason::SameAccount));
        QVERIFY(refuses(session, "give from=1 to=bank amount=1", Reason::NotAGift));
        QVERIFY(refuses(session, "adjust from=A to=1 amount=201", Reason::LacksCash));
        QVERIFY(refuses(session, "count account=bank amount=1", Reason::BankNotCounted));
        QVERIFY(refuses(session, "tax 1 unpaid=true", Reason::CannotBeUnpaid));
    }
    void paperMoneyIsTakenOnTrustUntilItIsCounted() {
        Session session = playedCities(
            4,
            "give from=2 to=B amount=300; pay from=3 to=A amount=40 unpaid=true; settle 3; set_salary 4 salary=0",
            "paper_money=true");
        QCOMPARE(cash(session), "[500,-200,60,500]");
        QVERIFY(refuses(session, "tax 4 unpaid=true", Reason::CannotBeUnpaid));
        QVERIFY(refuses(session, "pay from=A to=1 amount=1 unpaid=true", Reason::CannotBeUnpaid));
        play(session, "count account=1 amount=999; end");
        QCOMPARE(reported(session, "winners"), "[]");
        play(session, "count account=2 amount=0");
        QCOMPARE(reported(session, "winners"), "[2]");
    }
    void aKitThatCannotBePlayedNamesItsCard() {
        const auto says = [](const QString& policies) {
            return wording::refusal(checkedKit(fields("policies=" + policies)).error(), findModule("cities"),
                                    nullptr);
        };
        QVERIFY(says("[{'id':'a','name':'Dole','price':1,'effect':'welfare'}]").contains("Dole"));
        QVERIFY(says("[{'id':'a','name':'x','price':1},{'id':'a','name':'y','price':1}]").contains("id “a”"));
    }
    void theBrowserTestsPlayWithTheShippedKit() {
        const QByteArray theirs = readFile(CROUPIER_SOURCE_DIR "/tests/games/cities/shipped_kit.json");
        QCOMPARE(*checkedKit(QJsonDocument::fromJson(theirs).object()), shippedKit());
    }
    void theShippedKitHasSeventeenCardsInBothLanguages() {
        const QJsonArray english = shippedKit().value("policies").toArray();
        useLanguage("fr");
        const QJsonArray french = shippedKit().value("policies").toArray();
        QCOMPARE(retranslated("Social security"), "Sécurité sociale");
        useLanguage("en");
        QCOMPARE(english.size(), 17);
        QStringList effects;
        for (qsizetype index = 0; index < english.size(); ++index) {
            QVERIFY(english[index]["name"] != french[index]["name"] &&
                    english[index]["text"] != french[index]["text"]);
            effects.append(english[index]["effect"].toString());
        }
        QCOMPARE(effects.join(u' ').simplified(), "welfare shelter recycling park");
    }
    void theAbsentKeepTheirPlaceAndCanWin() {
        Session session = playedCities(3, "salary 1; absent 1; leave 2");
        QVERIFY(refuses(session, "tax 1", Reason::IsAbsent) &&
                refuses(session, "come_back 3", Reason::IsHere));
        QVERIFY(refuses(session, "absent 3", Reason::LastCitizen));
        play(session,
             "open_council city=A force=true; come_back 2; join name=Zoé city=A colour=red; absent 3; end");
        QCOMPARE(reportedByPlayer(session, "cash"), "[1000,100,100,100]");
        QCOMPARE(reportedByPlayer(session, "left"), "[false,false,false,false]");
        QCOMPARE(reported(session, "winners"), "[1]");
    }
    void aGuidedGameSkipsTheAbsentUntilTheyAreBack() {
        Session session = onOurBoard(3, {});
        play(session,
             "opening_roll 1 die=6; opening_roll 2 die=1; absent 3; roll 1 die=2; roll 2 die=2; absent 1");
        QCOMPARE(reported(session, "turn"), "2");
        play(session, "come_back 3; come_back 1; roll 2 die=3; roll 3 die=2; roll 1 die=3");
        QCOMPARE(reportedByPlayer(session, "square"), "[6,6,3]");
    }
    void aPlacedPawnPostsNothingAndPaysNoTaxTwice() {
        Session session = onOurBoard(2, {});
        play(
            session,
            "opening_roll 1 die=6; opening_roll 2 die=1; roll 1 die=5; place_pawn 1 square=1; place_pawn 2 square=5;"
            "roll 2 die=1; roll 1 die=5");
        QCOMPARE(reportedByPlayer(session, "cash"), "[300,100]");
        // Forward over Start, which pays nothing, then past Tax in the new lap.
        play(session, "place_pawn 2 square=14; place_pawn 2 square=2; roll 2 die=4");
        QCOMPARE(reportedByPlayer(session, "cash"), "[300,90]");
        QVERIFY(refuses(session, "place_pawn 1 square=21", Reason::NoSuchSquare));
        Session ledger = classOf(2);
        QVERIFY(refuses(ledger, "place_pawn 1 square=2", Reason::NotGuided));
    }
    void aChangeOfPlacesCostsNobodyATurn() {
        Session session = onOurBoard(3, {});
        play(session, "opening_roll 1 die=6; opening_roll 2 die=1; opening_roll 3 die=1; roll 1 die=2;"
                      "roll 2 die=2; reseat 2 other=3; roll 3 die=2; roll 1 die=3");
        QCOMPARE(reported(session, "seating"), "[1,3,2]");
        QCOMPARE(reported(session, "turn"), "3");
        play(session, "join name=Zoé city=A colour=red; roll 3 die=3; roll 2 die=3; absent 2");
        QCOMPARE(reported(session, "turn"), "4");
        QVERIFY(refuses(session, "reseat 1 other=2", Reason::IsAbsent));
    }
};

CROUPIER_SUITE(CitiesRulesTest)
#include "tst_cities_rules.moc"
