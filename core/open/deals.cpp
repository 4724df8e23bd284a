#include "core/open/deals.h"

#include <array>
#include <cmath>

namespace croupier::open {
namespace {

template <class Index>
int pick(const std::array<int, 4>& values, Index index) {
    return values.at(static_cast<size_t>(index));
}

} // namespace

int pointsNeeded(int bouts) {
    return pick({56, 51, 41, 36}, bouts);
}

TarotCount countOf(const TarotDeal& deal) {
    const double over = deal.points.units() - pointsNeeded(deal.bouts);
    // A half goes to the side that wins, so it always widens the margin.
    TarotCount count{over >= 0, static_cast<int>(std::ceil(std::abs(over))),
                     pick({1, 2, 4, 6}, deal.contract)};
    const int sign = count.made ? 1 : -1;
    count.contract = sign * (25 + count.margin) * count.factor;
    if (deal.petit)
        count.petit = (deal.petit == Camp::Attack ? 10 : -10) * count.factor;
    for (const Handful handful : deal.handfuls)
        count.handfuls += sign * pick({20, 30, 40}, handful);
    if (deal.slam)
        count.slam = pick({400, 200, -200, -200}, *deal.slam);
    return count;
}

BeloteCount countOf(const BeloteDeal& deal, int takers, int belote, int heldOver, const Options& options) {
    using Verdict = BeloteCount::Verdict;
    const int all = deal.capot ? 252 : belotePoints;
    const int swept = deal.capot == Camp::Attack ? all : 0;
    const int cards = deal.capot ? swept : deal.points.value_or(0);
    const auto holding = [&](int side, int own) {
        return Holding{own, deal.announcements.value(side), side == belote ? 20 : 0};
    };
    BeloteCount count{holding(takers, cards), holding(1 - takers, all - cards)};
    const int lead = count.takers.total() - count.defence.total();
    const int atStake = count.takers.cards + count.takers.announcements;
    count.takersScore = count.takers.belote;
    count.defenceScore = count.defence.total();
    if (lead == 0 && !options.equalIsDedans) {
        count.verdict = Verdict::Tied;
        count.heldOver = heldOver + atStake;
    } else {
        count.verdict = lead > 0 ? Verdict::Made : Verdict::Down;
        count.collected = heldOver;
        (lead > 0 ? count.takersScore : count.defenceScore) += atStake + heldOver;
    }
    for (int* score : {&count.takersScore, &count.defenceScore})
        *score = options.roundToTens ? (*score + 5) / 10 * 10 : *score;
    return count;
}

} // namespace croupier::open
