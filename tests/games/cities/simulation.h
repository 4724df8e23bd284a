#pragma once

#include <QJsonObject>
#include <QMap>

namespace croupier::testing {

// Of guided games for ten citizens, with 15 turns each. docs/guided.md gives the method.
struct Liveliness {
    int games = 0;
    int twoCouncilsInEachCity = 0;
    int aPurchaseInEach = 0;
    int aBeggar = 0;
    int allThree = 0;
    int bankruptcies = 0;
    // By card: the games in which it was bought, and those in which it then repaid its price.
    QMap<QString, std::pair<int, int>> cards{};
};

// Game n is seeded with n.
Liveliness simulate(const QJsonObject& kit, int games);

} // namespace croupier::testing
