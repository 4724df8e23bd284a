#pragma once

#include "core/rise/game.h"
#include "tests/slips/evening.h"

namespace croupier::rise {

using namespace testing;

inline QString anyFamily(QRandomGenerator& random) {
    return oneOf<QString>({"spades", "hearts", "diamonds", "clubs"}, random);
}

inline QString nextEntry(const State& state, QRandomGenerator& random) {
    const int player = random.bounded(static_cast<int>(state.scores.size())) + 1;
    if (state.over)
        return oneIn(2, random) ? "extra_round"
                                : QString("name_winner %1").arg(oneOf(tied(state), random).number);
    const int left = state.piles ? cardsLeft(state) : 1;
    if (left == 0) {
        QStringList contracts;
        while (contracts.size() < state.scores.size())
            contracts.append(u'\'' + anyFamily(random) + u'\'');
        return "score_round contracts=[" + contracts.join(u',') + u']';
    }
    const int luck = random.bounded(40);
    if (luck < 8)
        return "reinforce family=" + anyFamily(random);
    if (luck < 13 && left >= 3)
        return QString("power %1 suit=%2 base=%3").arg(player).arg(anyFamily(random), anyFamily(random));
    if (luck == 13 && left >= 3)
        return QString("king %1 from=%2 to=%3").arg(player).arg(anyFamily(random), anyFamily(random));
    if (luck == 14)
        return QString("adjust %1 points=1").arg(player);
    return QString("trick %1 family=%2 cards=%3")
        .arg(player)
        .arg(anyFamily(random))
        .arg(std::min(left, random.bounded(1, 7)));
}

// Few rounds, so that ties are common.
inline Session trueGame(QRandomGenerator& random) {
    Session session = played("rise", random.bounded(2, 5), {},
                             QString("deck=36 rounds=%1 powers=%2")
                                 .arg(random.bounded(1, 4))
                                 .arg(oneIn(2, random) ? "true" : "false"));
    while (session.position().winners().size() != 1)
        attempt(session, nextEntry(stateAt<Game>(session.position()), random));
    return session;
}

inline bool carryOn(Evening& evening) {
    const QJsonObject entry = evening.happening();
    if (evening.tap(entry))
        return true;
    if (entry["do"] == "name_winner")
        return evening.leaveOut();
    if (entry["do"] != "score_round")
        return false;
    // The cards do not add up: the table scores anyway, or counts them.
    const ByFamily piles = stateAt<Game>(evening.trueAfter()).rounds.last().piles;
    return (oneIn(2, evening.random) && evening.tap(with(entry, "force", true))) ||
           evening.tap(with(with(entry, "force", true), "piles", json::Object<ByFamily>::write(piles)));
}

// The table settles no tie twice.
inline void playOn(Evening& evening) {
    const QList<Seat> settled = tied(stateAt<Game>(evening.truth.position()));
    for (int count = 0; count < 20 && evening.logged.position().winners().size() != 1; ++count) {
        const State& state = stateAt<Game>(evening.logged.position());
        if (state.over && tied(state) == settled)
            return;
        evening.humour(nextEntry(state, evening.random));
    }
}

inline Pastime pastime() {
    return {"rise", trueGame, carryOn, playOn};
}

} // namespace croupier::rise
