// With a larger CROUPIER_GAMES, as scripts/balance sets it, this prints the figures of docs/guided.md.
#include "tests/games/cities/simulation.h"
#include "tests/support/main.h"

#include "app/cities/kit.h"

using namespace croupier;
using namespace croupier::testing;

class CitiesBalanceTest : public QObject {
    Q_OBJECT

private slots:
    void theShippedKitMakesALivelyClass() {
        const QString file = qEnvironmentVariable("CROUPIER_KIT");
        const auto read = file.isEmpty() ? cities::NamedKit{{}, cities::shippedKit()}
                                         : cities::readKitFile(UserFile(file), {});
        QVERIFY2(read, qPrintable(read ? QString() : read.error().message));
        const Balance balance =
            simulate(read->kit, std::max(500, qEnvironmentVariableIntValue("CROUPIER_GAMES")));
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

CROUPIER_TEST_MAIN(CitiesBalanceTest)
#include "tst_cities_balance.moc"
