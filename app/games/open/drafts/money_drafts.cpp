#include "app/games/open/open_offers.h"

#include "core/open/typed_sum.h"

#include <QRegularExpression>

namespace croupier::open {
namespace {

QString amountTyped(const QString& typed, const Options& options) {
    static const QRegularExpression operation("[+−×]");
    const Result<Points> amount = pointsTyped(typed);
    if (typed.isEmpty() || !amount)
        return typed;
    return typed.contains(operation) ? typed + " = " + amountText(*amount, options)
                                     : wording::joined({typed, options.unit}, "\u00a0");
}

Offer barred(Offer offer, const QString& why) {
    if (!why.isEmpty()) {
        offer.live = false;
        offer.whyNot = why;
    }
    return offer;
}

// The first after that one which is still to be counted.
int nextToCount(const State& state, int account) {
    const int after = seatOf({account}) ? state.sideOf(seatOf({account})) : -1;
    for (int step = 1; step <= state.sides.size(); ++step)
        if (const auto side = static_cast<int>((after + step) % state.sides.size());
            side != after && state.plays(side) && !state.sides[side].counted)
            return state.sides[side].account().index;
    return -1;
}

} // namespace

Payment OpenOffers::payment(int account, Points amount) const {
    const State& state = stateOf(*viewpoint.moment.position);
    const Account from{account};
    Payment payment{.title = Tr::tr("Pay"), .most = maxPoints, .decimals = true};
    QList<Points> quick = state.recentAmounts;
    if (const Points all = state.ledger.balance(pot); from == pot && all && !quick.contains(all))
        quick = QList{all} + quick.mid(0, amountsRemembered - 1);
    std::sort(quick.begin(), quick.end());
    for (const Points one : std::as_const(quick))
        payment.quickAmounts.append(
            {.name = wording::number(one), .value = json::Decimal::write(one).toVariant()});
    if (account < 0 || seatOf(from).number > state.players() || state.over() ||
        state.fallen.contains(state.sideOf(seatOf(from))))
        return payment;

    QList<Account> accounts{bank, pot};
    for (const int side : state.playing())
        accounts.append(state.sides[side].account());
    QList<std::pair<Pick, Move>> payees;
    for (const Account to : std::as_const(accounts))
        payees.append({{to.index,
                        accountText(to, state, viewpoint.moment.names),
                        {},
                        accountNames().write(to).toVariant()},
                       GameMove(Pay{from, to, std::max(amount, Points{1})})});
    Offer draft{.blanks = {{"to", Tr::tr("To whom?")}, {"amount"}}};
    if (const Points held = state.ledger.balance(from);
        !viewpoint.role.runsTheTable() && amount > held && amount)
        draft.consent = {Tr::tr("Pay %2 to %1?").replace("%2", amountText(amount, state.options)),
                         Tr::tr("You hold %1, so you would owe %2.")
                             .arg(amountText(held, state.options), amountText(amount - held, state.options)),
                         Tr::tr("Change it"), Tr::tr("Pay anyway")};
    payment.offer = viewpoint.choice(draft, payees);
    return payment;
}

MoneyDraft OpenOffers::paying(int account, const QString& typed) const {
    const State& state = stateOf(*viewpoint.moment.position);
    const Result<Points> read = pointsTyped(typed);
    const Points amount = read ? *read : Points();
    MoneyDraft draft{read ? Tr::tr("Tap who pays") : whyUnreadable(read.error()),
                     amountTyped(typed, state.options), payment(account, amount)};
    if (!read || !draft.payment.offer.shown)
        return draft;
    draft.prompt = wording::labelled(accountText({account}, state, viewpoint.moment.names),
                                     amount > Points() ? Tr::tr("tap who is paid") : Tr::tr("how much?"));
    draft.offer = draft.payment.offer.onlyIf(amount > Points());
    draft.offer.blanks.removeLast();
    return draft;
}

MoneyDraft OpenOffers::staking(int account, const QString& typed, bool counting) const {
    const State& state = stateOf(*viewpoint.moment.position);
    const bool chosen = seatOf({account}) && seatOf({account}).number <= state.players();
    const Seat seat = chosen ? seatOf({account}) : Seat{1};
    const Result<Points> read = pointsTyped(typed);
    const Points amount = read ? *read : Points();
    const QString nobody = chosen ? QString() : Tr::tr("Tap a player first.");
    const QString unreadable = read ? (amount < Points() ? Tr::tr("An amount cannot be negative.") : nobody)
                                    : whyUnreadable(read.error());
    const QString untyped = unreadable.isEmpty() && typed.isEmpty()
                                ? Tr::tr("Type the amount first, or 0 for nothing.")
                                : unreadable;
    const auto ask = [&](const QString& question, const QString& otherwise) {
        return chosen ? wording::labelled(accountText({account}, state, viewpoint.moment.names), question)
                      : otherwise;
    };
    MoneyDraft draft{.amount = amountTyped(typed, state.options),
                     .next = counting ? nextToCount(state, account) : -1};
    if (counting) {
        const bool owning = isBanked(state);
        draft.prompt = ask(owning ? Tr::tr("properties’ worth, without cash?") : Tr::tr("how many chips?"),
                           Tr::tr("The last count"));
        draft.offer = barred(
            viewpoint.offer({"pad-next", Tr::tr("Count it")},
                            owning ? GameMove(Assets{{seat, amount}}) : GameMove(CashOut{{seat, amount}})),
            untyped);
        draft.others = {end};
    } else if (state.is(Scoring::Cash)) {
        const Points bought = typed.isEmpty() ? state.options.start : amount;
        draft.prompt = ask(Tr::tr("buy in, or cash out?"), Tr::tr("Tap who buys in or cashes out"));
        draft.offer = barred(
            viewpoint.offer({"pad-next", Tr::tr("Cash out")}, GameMove(CashOut{{seat, amount}})), untyped);
        draft.others = {barred(viewpoint.offer({"buy-in", Tr::tr("Buy in"),
                                                bought ? amountText(bought, state.options) : QString()},
                                               GameMove(BuyIn{{seat, bought}})),
                               unreadable),
                        end};
    } else {
        draft.prompt = ask(Tr::tr("knocked out, or a rebuy?"), Tr::tr("Tap who is knocked out or rebuys"));
        draft.others = {
            barred(viewpoint.offer({"knock-out", Tr::tr("Knock out")}, GameMove(KnockOut{seat})), nobody),
            barred(viewpoint.offer({"buy-in", Tr::tr("Rebuy")},
                                   GameMove(BuyIn{{seat, std::max(state.options.start, Points())}})),
                   nobody)};
    }
    return draft;
}

} // namespace croupier::open
