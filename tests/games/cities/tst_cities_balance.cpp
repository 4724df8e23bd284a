// With a larger CROUPIER_GAMES, as scripts/balance sets it, this prints the figures of docs/guided.md.
#include "tests/games/cities/simulation.h"
#include "tests/support/suite.h"

#include "app/games/cities/kit_trial.h"

using namespace croupier;
using namespace croupier::testing;

class CitiesBalanceTest : public QObject {
    Q_OBJECT

    static int games() { return std::max(500, qEnvironmentVariableIntValue("CROUPIER_GAMES")); }

private slots:
    void theLessonKitMakesItsPoint_data() {
        QTest::addColumn<bool>("oneScreen");
        QTest::newRow("on one screen") << true;
        QTest::newRow("with councils apart") << false;
    }
    void theLessonKitMakesItsPoint() {
        QFETCH(const bool, oneScreen);
        const QString file = qEnvironmentVariable("CROUPIER_KIT");
        const auto read = file.isEmpty() ? cities::NamedKit{{}, cities::shippedKit(cities::Shipped::Lesson)}
                                         : cities::readKitFile(UserFile(file), {});
        QVERIFY2(read, qPrintable(read ? QString() : read.error().message));
        cities::Options kit;
        json::Object<cities::Options>::errorReading(read->kit, kit);
        QVERIFY2(!kit.track.isEmpty(), "The kit has no board.");
        cities::Balance balance(kit, oneScreen);
        while (balance.games < games())
            balance.playOneMore();
        for (const cities::Goal& goal : goalsOf(balance))
            qInfo("%s %s", qUtf8Printable(goal.figure), qUtf8Printable(goal.text));
        qInfo("%s", qUtf8Printable(methodOf(balance)));
        QVERIFY(balance.redsBetterInA >= 0.85 * games() && balance.bluesBetterInB >= 0.85 * games());
        QVERIFY(balance.bankruptcies < 0.05 * games() && balance.sidelined < 0.05 * games() * 8);
    }
    void theLongKitMakesALivelyClass() {
        const Liveliness balance = simulate(cities::shippedKit(), games());
        const auto percent = [&](int count) { return 100.0 * count / balance.games; };
        qInfo(
            "%d games: two councils in each city %.1f%%, a purchase in each %.1f%%, a beggar %.1f%%, all three %.1f%%, bankruptcy %.1f%%",
            balance.games, percent(balance.twoCouncilsInEachCity), percent(balance.aPurchaseInEach),
            percent(balance.aBeggar), percent(balance.allThree), percent(balance.bankruptcies));
        for (auto card = balance.cards.begin(); card != balance.cards.end(); ++card)
            qInfo("%s: bought in %.0f%% of games, and repaid its price in %.0f%% of those",
                  qPrintable(card.key()), percent(card->first),
                  100.0 * card->second / std::max(1, card->first));
        QVERIFY(percent(balance.allThree) >= 80);
        QVERIFY(percent(balance.bankruptcies) < 10);
        for (const std::pair<int, int>& card : balance.cards)
            QVERIFY(card.second > 0);
    }
    void bothCitiesStartWithTheSameSquares() {
        QVERIFY(!cities::shippedKit().value("track").toArray().isEmpty());
        QVERIFY(cities::shippedKit().value("track_b").toArray().isEmpty());
    }
};

CROUPIER_SUITE(CitiesBalanceTest)
#include "tst_cities_balance.moc"
