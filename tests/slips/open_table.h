#pragma once

#include "core/open/game.h"
#include "tests/slips/evening.h"

namespace croupier::open {

using namespace testing;

inline QString nextEntry(const State& state, QRandomGenerator& random) {
    const int player = oneOf(present(state), random).number;
    const int luck = random.bounded(40);
    if (luck == 0 && state.latecomers.isEmpty())
        return "join name=Zoé";
    if (luck == 1 && present(state).size() > 2)
        return QString("leave %1").arg(player);
    if (luck == 2)
        return QString("dealer %1").arg(player);
    if (luck < 8)
        return QString("score %1 points=%2 memo=belote").arg(player).arg(random.bounded(-10, 21));
    if (state.options.start) {
        const QStringList accounts{"bank", "pot", QString::number(player),
                                   QString::number(oneOf(present(state), random).number)};
        return QString("pay from=%1 to=%2 amount=%3")
            .arg(oneOf(accounts, random), oneOf(accounts, random))
            .arg(10 * random.bounded(1, 20));
    }
    QList<Points> points;
    for (int side = 0; side < state.sides.size(); ++side)
        points.append(Points::whole(state.plays(side) ? random.bounded(30) : 0));
    points[state.sideOf({player})] += remainder(state.options, points).value_or(Points());
    QStringList written;
    for (const Points each : std::as_const(points))
        written.append(QString::number(each.units()));
    return "round points=[" + written.join(u',') + u']';
}

inline Session trueGame(QRandomGenerator& random) {
    Session session = played("open", 4, {},
                             oneOf<QString>({"target=100", "target=100 wins=lowest", "rounds=6", "start=1500",
                                             "target=300 round_sum=82 teams=[[1,3],[2,4]]"},
                                            random));
    while (!session.position().finished())
        attempt(session, session.size() > 30 ? "end" : nextEntry(stateAt<Game>(session.position()), random));
    return session;
}

inline Pastime pastime() {
    return {"open", trueGame, [](Evening& evening) { return evening.tap(evening.happening()); },
            [](Evening& evening) {
                for (int count = 0; count < 6 && !evening.logged.position().finished(); ++count)
                    evening.humour(nextEntry(stateAt<Game>(evening.logged.position()), evening.random));
            }};
}

} // namespace croupier::open
