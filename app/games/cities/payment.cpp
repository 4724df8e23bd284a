// An amount, then who is at the other end: that last tap makes the entry.
#include "app/games/cities/cities_offers.h"

namespace croupier::cities {
namespace {

QList<Pick> quickAmounts(const State& state, Ems needed) {
    QList<int> amounts;
    for (const Ems amount : QList{needed} + state.recentAmounts + QList<Ems>{{50}, {100}, {20}, {10}, {200}})
        if (amounts.size() < 5 && amount && amount.value <= someEms.max && !amounts.contains(amount.value))
            amounts.append(static_cast<int>(amount.value));
    std::sort(amounts.begin(), amounts.end());
    QList<Pick> picks;
    for (const int amount : std::as_const(amounts))
        picks.append({.name = wording::number(amount), .value = amount});
    return picks;
}

bool isLikely(const State& state, Account own, Account other) {
    const Seat seat = seatOf(own);
    return !seatOf(other) && (other == bank || own == bank || (seat && other == accountOf(state[seat].city)));
}

QString directionText(Account other, bool incoming, const Names& names) {
    if (other == bank)
        return incoming ? Tr::tr("From the bank") : Tr::tr("To the bank");
    return (incoming ? Tr::tr("From %1") : Tr::tr("To %1")).arg(accountText(other, names));
}

QList<Pick> payModes(int chosen, bool mayGive) {
    QList<Pick> modes{{PayMode::Pays, Tr::tr("Pays"), {}, "pay"},
                      {PayMode::Receives, Tr::tr("Receives"), {}, "receive"}};
    if (mayGive)
        modes.append({PayMode::Gives, Tr::tr("Gives"), {}, "give"});
    for (Pick& mode : modes)
        mode.selected = mode.key == chosen;
    return chosen == PayMode::Alms ? QList<Pick>() : modes;
}

QString titleOf(const State& state, Account account, int mode, const Names& names) {
    const QString name = accountName(account, names);
    if (mode != PayMode::Alms)
        return wording::joined({name, balanceText(state, account)}, " · ");
    const Ems needed = shortfall(state, account);
    return wording::joined(
        {Tr::tr("A gift for %1").arg(name), needed ? Tr::tr("%1 short").arg(emsText(needed)) : QString()},
        " · ");
}

QString foreseen(const Viewpoint& viewpoint, const GameMove& entry) {
    const Names& names = viewpoint.moment.names;
    const Result<Step<State, Outcome>> step = apply(stateOf(*viewpoint.moment.position), entry, 0);
    if (!step)
        return viewpoint.offer({}, entry).whyNot;
    const QString news = newsOf(step->state, step->outcome, names);
    // A phone shows it under its buttons, where it could pass for something that has happened.
    return news.isEmpty() || viewpoint.role == Role::host() ? news
                                                            : wording::labelled(Tr::tr("If you go on"), news);
}

} // namespace

Payment CitiesOffers::payment(int account, int mode, int amount, bool unpaid) const {
    const State& state = stateOf(*viewpoint.moment.position);
    const Names& names = viewpoint.moment.names;
    const Account own{account};
    if (!accounts.contains(account))
        return {};
    const bool incoming = mode == PayMode::Receives || mode == PayMode::Alms;
    const bool gift = mode == PayMode::Gives || mode == PayMode::Alms;
    const auto allows = [&](const GameMove& entry) { return viewpoint.offer({}, entry).live; };
    const bool mayBeUnpaid = mode == PayMode::Pays && allows(Pay{{own, bank, {1}}, {}, true});
    const auto entryWith = [&](Account other, Ems sum) {
        const Movement movement = incoming ? Movement{other, own, sum} : Movement{own, other, sum};
        return gift ? GameMove(Give{movement}) : GameMove(Pay{movement, {}, unpaid && mayBeUnpaid});
    };

    Offer draft{.blanks = {incoming ? Blank{"from", Tr::tr("From whom?")} : Blank{"to", Tr::tr("To whom?")},
                           {"amount"}}};
    if (!gift)
        draft.blanks.append({"memo"});
    QList<std::pair<Pick, Move>> others;
    for (const Account other : openAccounts(state))
        others.append({{other.index, accountName(other, names), balanceText(state, other),
                        accountNames().write(other).toVariant()},
                       entryWith(other, {1})});
    Payment payment{
        .title = titleOf(state, own, mode, names),
        .offer = viewpoint.choice(draft, others),
        .modes = payModes(
            mode, allows(Give{{own, accountOf(seatOf(own) ? state[seatOf(own)].city : City::A), {1}}})),
        .quickAmounts = quickAmounts(state, mode == PayMode::Alms ? shortfall(state, own) : Ems()),
        .most = static_cast<int>(someEms.max),
        .hasMemo = !gift,
        .mayBeUnpaid = mayBeUnpaid};

    const QList<Pick> ends = payment.offer.next().choices;
    for (const Pick& end : ends)
        if (isLikely(state, own, {end.key}))
            payment.likely.append({end.key, directionText({end.key}, incoming, names), {}, end.value});
    // One citizen's refusal would not speak for the others, unless it is that a council is open.
    if (mode == PayMode::Alms && !hasGiver(state, own) && (cityOf(own) || !state.council))
        payment.warning = Tr::tr("Nobody can give: it takes money, and no debt.");
    else if (ends.isEmpty())
        payment.warning = payment.offer.whyNot;
    else if (amount > 0 && !incoming)
        payment.warning = foreseen(viewpoint, entryWith({ends.first().key}, {amount}));
    return payment;
}

} // namespace croupier::cities
