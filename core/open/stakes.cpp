#include "core/open/stakes.h"

namespace croupier::open {
namespace {

Points feesOf(const State& state, const Side& side) {
    return {state.options.fee.value * (1 + side.rebuys)};
}

// A debt that equals a credit clears both at once. Otherwise, the largest of each.
Posting nextPayment(const QMap<Account, Points>& owed) {
    Posting largest{owed.firstKey(), owed.firstKey(), {}};
    for (auto party = owed.begin(); party != owed.end(); ++party) {
        if (const Account match = owed.key(-*party, party.key()); *party < Points() && match != party.key())
            return {party.key(), match, -*party};
        largest.from = *party < owed[largest.from] ? party.key() : largest.from;
        largest.to = *party > owed[largest.to] ? party.key() : largest.to;
    }
    largest.amount = std::min(-owed[largest.from], owed[largest.to]);
    return largest;
}

} // namespace

Points surplus(const State& state) {
    Points sum;
    for (int side = 0; state.is(Scoring::Cash) && side < state.sides.size(); ++side)
        sum += state.score(side);
    return sum;
}

Points prizePool(const State& state) {
    Points pool;
    for (const Side& side : state.is(Scoring::Knockout) ? state.sides : QList<Side>())
        pool += feesOf(state, side);
    return pool;
}

QList<Points> prizes(const State& state) {
    const Points pool = prizePool(state);
    const QList<int> all = places(state);
    const auto share = [&](int place, int percent) {
        return Points{place <= all.size() ? pool.value / 100 * percent + pool.value % 100 * percent / 100
                                          : 0};
    };
    QList<Points> byPlace{pool, share(2, state.options.secondPrize), share(3, state.options.thirdPrize)};
    byPlace[0] -= byPlace[1] + byPlace[2];
    QList<Points> won;
    for (const int place : all) {
        const qsizetype equals = all.count(place);
        Points covered;
        for (qsizetype each = 0; each < equals; ++each)
            covered += byPlace.value(place - 1 + each);
        const qsizetype before = all.first(won.size()).count(place);
        won.append(Points{(covered.value / equals) + (before < covered.value % equals ? 1 : 0)});
    }
    return won;
}

QList<Points> winnings(const State& state) {
    if (!state.over() || !state.result.isEmpty() || (!state.is(Scoring::Cash) && !prizePool(state)))
        return {};
    QList<Points> all = prizes(state);
    for (int side = 0; side < all.size(); ++side)
        all[side] =
            state.is(Scoring::Cash) ? state.score(side) : all[side] - feesOf(state, state.sides[side]);
    return all;
}

QList<Posting> settlement(const State& state) {
    QMap<Account, Points> owed{{bank, {}}};
    const QList<Points> all = winnings(state);
    for (qsizetype side = 0; side < all.size(); ++side) {
        owed.insert(state.sides[side].account(), all[side]);
        owed[bank] -= all[side];
    }
    QList<Posting> payments;
    for (Posting next = nextPayment(owed); next.amount; next = nextPayment(owed)) {
        owed[next.from] += next.amount;
        owed[next.to] -= next.amount;
        payments.append(next);
    }
    return payments;
}

} // namespace croupier::open
