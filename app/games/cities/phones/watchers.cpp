// The roles that keep no books: a citizen's own, and the display.
#include "app/games/cities/phones/screens.h"

#include "app/interfaces/narrator.h"

namespace croupier::cities {
namespace {

using namespace phones;

Part cityColumn(const CityView& city) {
    Parts citizens;
    for (const CitizenView& citizen : city.citizens)
        citizens.append(box(citizen.beggar ? "card row beggar" : "card row", citizenFace(citizen)));
    return box("city column",
               {box("row", {box("grow", {phrase("word", city.name), phrase("soft", city.rates)}),
                            figure("funds-" + city.letter, "cities/coin", qRound64(city.funds))}),
                councilPips(city), box(citizens.size() > 5 ? "pairs" : "column", citizens)});
}

Part cardsPart(const CouncilView& council) {
    Parts cards;
    for (const CardView& card : council.cards) {
        const QString style = card.affordable ? "card" : "card out";
        cards.append(
            box(card.owned ? "card lit" : style,
                {box("row", {drawing(card.drawing, "painted illustration"), phrase("strong grow", card.name),
                             phrase("strong", wording::number(card.price))}),
                 phrase("soft", wording::joined({card.detail, card.verdict}, "\n"))}));
    }
    return box("tiles wide", cards, "cards");
}

Parts councilDisplay(const Phone& phone) {
    const State& state = stateOf(phone.position());
    Parts sides;
    for (const CouncilView& council : viewAt(phone).jointCouncils)
        sides.append(box("column", {box("row", {phrase("word grow", council.city.name),
                                                figure("funds-" + council.city.letter, "cities/coin",
                                                       qRound64(council.city.funds))}),
                                    cardsPart(council)}));
    if (!sides.isEmpty())
        return {clock("medium"), box("even top", sides)};
    return {box("row", {figure("funds", "cities/coin", state.funds(state.council->city).value),
                        phrase("strong centred grow", viewAt(phone).council.held + u' '), clock("medium")}),
            cardsPart(viewAt(phone).council)};
}

// What is the citizen's own to decide.
Part choicesPart(const CitiesOffers& offers) {
    Parts choices;
    for (const Offer& gift : offers.gifts)
        choices.append(button(opener(gift, Ask::aboutOffer(gift.name), "ivory tall")));
    for (const Offer& offer : offers.betweenRolls)
        choices.append(offer.complete() ? button(buttonFor(offer, "ivory tall")) : Part());
    return box("column", choices, "choices");
}

Parts giftParts(const Offer& gift, const State& state, Seat giver) {
    Parts amounts;
    for (const int amount : {10, 20, 50, 100})
        amounts.append(button({.name = QString("give-%1").arg(amount),
                               .text = wording::number(amount),
                               .style = "ivory",
                               .entry = gift.given(amount).entry,
                               .live = canPay(state, accountOf(giver), {amount})}));
    Button give = buttonFor(gift, "brass");
    give.name = "confirm";
    return {box("even", amounts), keypad(Ask::amountKey, gift.next().most), button(give)};
}

} // namespace

Screen citizenScreen(const Phone& phone) {
    const State& state = stateOf(phone.position());
    const Seat seat = phone.role.player;
    const Part purse = box(
        "card hero", {pawnPart(seat.number, colourNames().write(state[seat].colour)),
                      cashKnown(state, seat) ? figure("cash", "cities/coin", state.cash(seat).value) : Part(),
                      phrase(state[seat].beggar() ? "strong" : "soft",
                             state[seat].away() ? awayText(state[seat])
                                                : viewAt(phone).account(accountOf(seat).index).facts,
                             "facts")});
    const CitiesOffers offers = offersFor(phone.viewpoint());
    const Offer roll = offers.roll.skipped();
    Screen screen{.prompt = roll.live ? Tr::tr("Your turn") : tablePrompt(phone),
                  .parts = {purse,
                            button({.name = "roll",
                                    .text = Tr::tr("Roll the die"),
                                    .style = "brass tall",
                                    .drawing = "cities/die5",
                                    .entry = roll.entry,
                                    .live = roll.live,
                                    .shown = state.options->guided && !finished(state)}),
                            choicesPart(offers),
                            inCouncil(state, state[seat].city)
                                ? phone.moment.once(state[seat].city == City::A ? "cards A" : "cards B",
                                                    [&] {
                                                        return cardsPart(viewAt(phone).councilOf(
                                                            accountOf(state[seat].city).index));
                                                    })
                                : readingCard(phone),
                            bookPart(phone, accountOf(seat), false)}};
    for (const Offer& gift : offers.gifts) {
        if (phone.asked.isAboutOffer(gift.name)) {
            screen.sheetTitle = gift.text;
            screen.sheet = giftParts(gift, state, seat);
        }
    }
    return screen;
}

Screen displayScreen(const Phone& phone) {
    const State& state = stateOf(phone.position());
    Screen screen{.prompt = tablePrompt(phone)};
    if (state.council) {
        screen.parts = councilDisplay(phone);
        return screen;
    }
    const Narrator narrator(*phone.moment.session);
    const QList<int> latest = narrator.undoStep();
    const Part line =
        phrase("strong grow", latest.isEmpty() ? Tr::tr("No entry yet") : narrator.line(latest.first()).text,
               "latest");
    const CitiesView& view = viewAt(phone);
    // The reading card tells of a roll, and of nothing else.
    const bool rolled = latest.isEmpty() || phone.moment.session->entryJson(latest.first()).contains("die");
    if (view.guided)
        screen.parts = {boardsPart(phone), box("row", {box("grow", {readingCard(phone)}), clock("medium")}),
                        box("row", {rolled ? Part() : line,
                                    phrase("strong grow right", councilsDueText(state), "councils-due")})};
    else
        screen.parts = {box("even top", {cityColumn(view.cityA), cityColumn(view.cityB)}),
                        box("row last", {line, clock("medium")})};
    return screen;
}

} // namespace croupier::cities
