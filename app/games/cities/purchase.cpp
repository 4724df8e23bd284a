// A council's purchase or sale of one card.
#include "app/games/cities/cities_offers.h"

#include "app/games/cities/kit.h"
#include "core/cities/board.h"

namespace croupier::cities {
namespace {

QList<Offer> coversOf(const Viewpoint& viewpoint, const BoardPicture& board, BuyPolicy entry) {
    QList<Offer> covers;
    for (const SquarePicture& square : board.squares) {
        entry.square = static_cast<int>(covers.size()) + 1;
        entry.confirm = false;
        const Objection objection = check(stateOf(*viewpoint.moment.position), entry);
        entry.confirm = objection && objection->is(Reason::NeedsConfirmation);
        Offer draft{QString("square-%1").arg(*entry.square), square.name, square.figure};
        if (entry.confirm)
            draft.consent = {
                Tr::tr("Cover “%1”?").arg(square.name),
                Tr::tr("Its payments stop for everybody in this city. Laps and passes are still counted."),
                Tr::tr("Pick another"), Tr::tr("Cover it")};
        covers.append(viewpoint.offer(draft, GameMove(entry)));
    }
    return covers;
}

} // namespace

Purchase CitiesOffers::purchase(int account, const QString& policy, const QList<int>& given) const {
    const State& state = stateOf(*viewpoint.moment.position);
    const Policy* card = findPolicy(*state.options, policy);
    if (!card || !closeCouncil.shown || !cityOf({account}))
        return {};
    const Names& names = viewpoint.moment.names;
    const City city = *cityOf({account});
    const std::optional<City> named = state.council->joint ? std::optional(city) : std::nullopt;
    const QString name = retranslated(card->name);
    Purchase purchase{name + " · " + wording::number(card->price.value), policyDetail(*card),
                      cardPicture(*card).drawing, state[city].policies.contains(policy)};
    if (purchase.owned) {
        purchase.offer = viewpoint.offer({"sell", Tr::tr("Sell for %1").arg(emsText(resalePrice(*card)))},
                                         GameMove(SellPolicy{policy, named}));
        return purchase;
    }

    BuyPolicy entry{.policy = policy, .city = named};
    Ems share = card->price;
    for (const Seat seat : citizensOf(state, city)) {
        if (const Ems amount{given.value(seat.number)}; amount > Ems()) {
            entry.contributions.append({seat, amount});
            share -= amount;
        }
    }
    const Ems lacking = share - state.funds(city);
    for (const Seat seat : citizensOf(state, city)) {
        const Objection objection = check(state, Give{{accountOf(seat), accountOf(city), card->price}});
        if (objection && !objection->is(Reason::LacksCash))
            continue;
        const int amount = given.value(seat.number);
        const auto most = static_cast<int>(card->price.value - (objection ? objection->amount : 0));
        const bool canMakeUp = lacking > Ems() && amount + lacking.value <= most;
        purchase.contributors.append({seat.number, names[seat], balanceText(state, accountOf(seat)), amount,
                                      most, canMakeUp ? amount + static_cast<int>(lacking.value) : 0});
    }

    Offer draft{"buy", Tr::tr("Buy")};
    if (const std::optional<int> own = ownSquare(state, city, *card); own && state.options->guided) {
        entry.square = *own + 1;
    } else if (state.options->guided) {
        purchase.board = boardPicture(state, city, names);
        purchase.covers = coversOf(viewpoint, purchase.board, entry);
        draft.blanks = {{"square", Tr::tr("Which square does “%1” cover?").arg(name)}};
        // Any square that is free will do as the sample.
        entry.confirm = true;
        for (entry.square = 1; state[city].covers.contains(*entry.square - 1);)
            ++*entry.square;
    }
    purchase.offer = viewpoint.offer(draft, GameMove(entry));
    purchase.verdict = purchase.offer.live
                           ? Tr::tr("%1 pays %2, and keeps %3.")
                                 .arg(cityText(city), emsText(share), emsText(state.funds(city) - share))
                           : purchase.offer.whyNot;
    return purchase;
}

} // namespace croupier::cities
