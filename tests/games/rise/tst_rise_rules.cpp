#include "tests/support/script.h"
#include "tests/support/suite.h"

#include "app/interfaces/narrator.h"
#include "app/interfaces/refusals.h"
#include "core/rise/game.h"

using namespace croupier;
using namespace croupier::rise;
using namespace croupier::testing;

class RiseRulesTest : public QObject {
    Q_OBJECT

    static QString piles(const Session& session) {
        QStringList cards;
        for (const QString& family : familyNames().names)
            cards.append(reported(session, "piles." + family));
        return replayJson(session).contains("piles") ? cards.join(u' ') : "unknown";
    }
    static QString counting(int spades, const QString& more = {}) {
        return QString(
                   "score_round contracts=['spades','clubs'] piles={'spades':%1,'hearts':10,'diamonds':8,'clubs':6} ")
                   .arg(spades) +
               more;
    }
    static Session withPowers(const QString& script) {
        return played("rise", 2, "trick 1 family=spades cards=5; trick 2 family=hearts cards=2;" + script,
                      "powers=true");
    }

private slots:
    void dealsEachTable() {
        QStringList deals;
        for (const char* deck : {"deck=52", "deck=36"}) {
            for (int players = 2; players <= 4; ++players) {
                const Deal dealt =
                    deal(PositionOf<Game>::from(played("rise", players, "", deck).position()).state());
                deals.append(QString("%1/%2+%3").arg(dealt.each).arg(dealt.inPlay).arg(dealt.setAside));
            }
        }
        QCOMPARE(deals.join(u' '), "23/46+0 15/45+0 11/44+0 15/30+0 9/27+2 7/28+0");
    }
    void ranksEveryTiePattern_data() {
        QTest::addColumn<QList<int>>("cards");
        QTest::addColumn<QList<int>>("points");
        QTest::newRow("no tie, and an empty base") << QList{9, 7, 5, 0} << QList{4, 3, 2, 1};
        QTest::newRow("two first") << QList{9, 9, 5, 3} << QList{3, 3, 2, 1};
        QTest::newRow("two second") << QList{9, 7, 7, 3} << QList{4, 2, 2, 1};
        QTest::newRow("two last") << QList{9, 7, 3, 3} << QList{4, 3, 1, 1};
        QTest::newRow("two pairs") << QList{9, 9, 3, 3} << QList{3, 3, 1, 1};
        QTest::newRow("three first") << QList{9, 9, 9, 3} << QList{3, 3, 3, 1};
        QTest::newRow("three last") << QList{9, 3, 3, 3} << QList{4, 2, 2, 2};
        QTest::newRow("four") << QList{7, 7, 7, 7} << QList{2, 2, 2, 2};
    }
    void ranksEveryTiePattern() {
        QFETCH(const QList<int>, cards);
        QFETCH(const QList<int>, points);
        std::array order = families;
        do {
            ByFamily dealt;
            for (int place = 0; place < 4; ++place)
                dealt[order.at(place)] = cards[place];
            for (int place = 0; place < 4; ++place)
                QCOMPARE(familyPoints(dealt)[order.at(place)], points[place]);
        } while (std::next_permutation(order.begin(), order.end()));
    }
    void aTrickHasItsLimits() {
        Session session = played("rise", 2, "trick 1 family=clubs cards=8", "deck=36");
        QVERIFY(refuses(session, "trick 1 family=clubs cards=9", Reason::TrickTooLong));
        QVERIFY(refuses(session, "trick 1 family=clubs", Fault::MissingField));
        QVERIFY(refuses(session, "trick 1 cards=2", Fault::MissingField));
        QVERIFY(refuses(session, "trick 3", Fault::NoSuchSeat));
        QVERIFY(refuses(session, "power 1 suit=diamonds", Reason::NoPowers));
        QVERIFY(refuses(session, "king 1 from=clubs to=spades", Reason::NoPowers));
    }
    void eachPowerMovesItsCards_data() {
        QTest::addColumn<QString>("power");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* power, const char* after) { QTest::newRow(power) << power << after; };
        row("power 1 suit=diamonds", "5 2 0 0, 36 left, [4,1]");
        row("power 1 suit=hearts base=clubs", "5 2 0 3, 36 left, [2,1]");
        row("power 1 suit=clubs", "4 1 0 0, 38 left, [1,1]");
        row("power 1 suit=spades base=spades", "2 2 0 0, 39 left, [1,1]");
        row("power 1 suit=spades base=hearts", "5 0 0 0, 38 left, [1,1]");
        row("king 1 from=spades to=hearts", "0 7 0 0, 36 left, [1,1]");
    }
    void eachPowerMovesItsCards() {
        QFETCH(const QString, power);
        Session session = withPowers(power);
        QTEST(piles(session) + ", " + reported(session, "cards_left") + " left, " +
                  reportedByPlayer(session, "score"),
              "after");
        QVERIFY(refuses(session, "king 1 from=clubs to=clubs", Reason::SameBase));
    }
    void aMissedTapNeverBlocksAPoint() {
        const QString twoLeft =
            QString("trick 2 family=clubs cards=12;").repeated(3) + "reinforce family=clubs;";
        QCOMPARE(piles(withPowers(twoLeft + "trick 1 family=spades cards=2")), "7 2 0 37");
        for (const QString& script :
             {QString("trick 1"), QString("power 1 suit=hearts"), twoLeft + "trick 1 family=spades cards=3",
              twoLeft + "trick 1 family=spades cards=2; reinforce family=clubs"}) {
            const Session session = withPowers(script);
            QCOMPARE(piles(session), "unknown");
            QVERIFY(reportedByPlayer(session, "score").startsWith("[2,"));
        }
        QCOMPARE(piles(withPowers(twoLeft + "king 1 from=clubs to=spades")), "unknown");
        QCOMPARE(reportedByPlayer(withPowers(twoLeft + "power 1 suit=diamonds"), "score"), "[4,4]");
    }
    void aCountThatIsOffSaysByHowMany() {
        Session session = played("rise", 2, "trick 1 family=spades cards=4");
        const auto says = [&](const QString& text) {
            return wording::refusal(*session.append(entry(text)), findModule("rise"), &session);
        };
        QCOMPARE(says("score_round contracts=['spades','clubs']"),
                 "The count is 42 cards short: 46 were dealt.");
        QCOMPARE(says(counting(23)), "The count is 1 card too many: 46 were dealt.");
        QVERIFY(refuses(session, counting(19), Reason::Miscount));
        play(session, counting(19, "force=true"));
        QVERIFY(Narrator(session).line(2).text.contains("anyway, 3 cards short"));
        QCOMPARE(reportedByPlayer(session, "score"), "[5,1]");
        QCOMPARE(piles(session), "0 0 0 0");
    }
    void withPowersACountMayBeShortByThrees() {
        Session session = withPowers("trick 1");
        QVERIFY(
            refuses(session, "score_round contracts=['spades','clubs'] force=true", Reason::PilesUnknown));
        QVERIFY(
            refuses(session, "score_round contracts=['spades','clubs','clubs']", Reason::OneContractEach));
        QVERIFY(refuses(session, counting(20), Reason::Miscount));
        QVERIFY(refuses(session, counting(25), Reason::Miscount));
        play(session, counting(16));
        QCOMPARE(reportedByPlayer(session, "score"), "[6,2]");
    }
    void theLastRoundEndsTheGameAndAnAdjustmentMovesTheWin() {
        Session session = played("rise", 2, counting(22), "rounds=1");
        QCOMPARE(reported(session, "winners"), "[1]");
        QVERIFY(refuses(session, "trick 1", Fault::GameOver));
        QVERIFY(refuses(session, "adjust 2 points=0", Reason::NoPoints));
        QVERIFY(refuses(session, "adjust 2 points=100", Fault::OutOfRange));
        play(session, "adjust 1 points=-3");
        QCOMPARE(reported(session, "winners"), "[1,2]");
    }
    void endingEarlyPaysNoContract() {
        const Session session = withPowers("trick 2; end");
        QCOMPARE(reportedByPlayer(session, "score"), "[1,2]");
        QCOMPARE(reported(session, "family_points"), "[]");
    }
    void theDealGoesRoundTheTableAsItSits() {
        const QString round =
            "score_round contracts=['spades','clubs','hearts'] piles={'spades':45,'hearts':0,'diamonds':0,'clubs':0};";
        Session session = played("rise", 3, "");
        const auto duties = [&] { return reported(session, "dealer") + reported(session, "opener"); };
        QCOMPARE(duties(), "31");
        play(session, round);
        QCOMPARE(duties(), "12");
        play(session, "reseat 2 other=3");
        QCOMPARE(duties(), "13");
        play(session, round);
        QCOMPARE(duties(), "32");
        play(session, "dealer 2");
        QCOMPARE(duties(), "21");
        play(session, "opener 2");
        QCOMPARE(duties(), "22");
    }
    void aTieIsSettledWithoutAPoint() {
        Session session = played("rise", 3, "trick 1; trick 3");
        QVERIFY(refuses(session, "name_winner 1", Reason::NoTie));
        play(session, "end");
        QCOMPARE(reported(session, "winners"), "[1,3]");
        QVERIFY(refuses(session, "name_winner 2", Reason::NotTied));
        play(session, "name_winner 3");
        QCOMPARE(reported(session, "winners"), "[3]");
        QCOMPARE(reportedByPlayer(session, "score"), "[1,0,1]");
        // A forgotten point outweighs the table's choice.
        play(session, "adjust 1 points=1");
        QCOMPARE(reported(session, "winners"), "[1]");
        QVERIFY(refuses(session, "extra_round", Reason::NoTie));
    }
    void aTieCanTakeOneMoreRound() {
        // Spades score 4 and Clubs 1, which Bo's three tricks make up.
        Session session = played("rise", 2, "trick 2; trick 2; trick 2;" + counting(22), "rounds=1");
        QCOMPARE(reported(session, "winners"), "[1,2]");
        play(session, "extra_round");
        QVERIFY(!session.position().finished());
        play(session, counting(22));
        QCOMPARE(reportedByPlayer(session, "score"), "[8,5]");
        QCOMPARE(reported(session, "winners"), "[1]");
    }
};

CROUPIER_SUITE(RiseRulesTest)
#include "tst_rise_rules.moc"
