// A council, on the phone of its city's banker.
#include "app/games/cities/phones/screens.h"

#include "app/games/cities/phones/duties.h"

namespace croupier::cities {
namespace {

using namespace phones;

QList<int> givenIn(const Phone& phone) {
    QList<int> given;
    for (int seat = 0; seat <= phone.moment.names.all.size(); ++seat)
        given.append(std::clamp(phone.asked.given[seat].value_or(0), 0, static_cast<int>(someEms.max)));
    return given;
}

Part contributionRow(const Phone& phone, const Contributor& citizen) {
    const QString seat = QString::number(citizen.seat);
    const QString key = Ask::givenKey(citizen.seat);
    const bool typing = phone.asked.typing == citizen.seat;
    const auto step = [&](const QString& name, const QString& text, int by) {
        return button(
            {.name = name + seat, .text = text, .style = "small", .adds = {{key, by, citizen.most}}});
    };
    return box(
        "rows",
        {box("row tight",
             {box("grow", {phrase("strong line", citizen.name), phrase("soft line", citizen.cash)}),
              button({.name = "rest-" + seat,
                      .text = Tr::tr("The rest"),
                      .style = "small",
                      .sets = {.given = {{citizen.seat, citizen.withTheRest}}},
                      .live = citizen.withTheRest > 0}),
              step("less-", "−10", -10),
              button({.name = "given-" + seat,
                      .text = wording::number(citizen.amount),
                      .style = typing ? "brass small" : "ivory small",
                      .sets = typing ? Ask{.typing = 0}
                                     : Ask{.given = {{citizen.seat, std::nullopt}}, .typing = citizen.seat}}),
              step("more-", "+10", 10)}),
         typing ? keypad(key, someEms.max) : Part()});
}

Ask withSheet(Ask asked, Ask::Sheet sheet, const std::optional<QString>& offer = {}) {
    asked.sheet = sheet;
    asked.offer = offer;
    return asked;
}

Parts purchaseParts(const Phone& phone, const Purchase& purchase) {
    const Offer& offer = purchase.offer;
    if (purchase.owned)
        return {phrase("", purchase.detail), button(buttonFor(offer, "alarm"))};
    Parts parts{phrase("", purchase.detail), phrase("overline", Tr::tr("Does anybody chip in?"))};
    for (const Contributor& citizen : purchase.contributors)
        parts.append(contributionRow(phone, citizen));
    return parts << phrase(offer.live ? "strong" : "alarming", purchase.verdict, "verdict")
                 << button(offer.complete()
                               ? buttonFor(offer, "brass")
                               : opener(offer, withSheet(phone.asked, Ask::Sheet::Square), "brass"));
}

Parts squareParts(const Phone& phone, const Purchase& purchase) {
    Parts buttons;
    for (Offer cover : purchase.covers) {
        cover.text.prepend(QString("%1. ").arg(buttons.size() + 1));
        Button square =
            cover.consent == Consent()
                ? buttonFor(cover, "ivory small left")
                : opener(cover, withSheet(phone.asked, Ask::Sheet::Offer, cover.name), "ivory small left");
        square.face = {drawing(purchase.board.squares[buttons.size()].drawing, "painted"),
                       box("grow", {phrase("", cover.text), phrase("caption", cover.caption)})};
        buttons.append(button(square));
    }
    return {box("pairs", buttons)};
}

} // namespace

Parts councilParts(const CouncilView& council, const CitiesOffers& offers) {
    Parts cards;
    for (const CardView& card : council.cards) {
        const QString price = wording::number(card.price);
        cards.append(button(
            {.name = "card-" + card.policy,
             .text = wording::joined({card.name, price, card.verdict}, ", "),
             .style = card.owned ? "card lit left" : "card left",
             .face = {drawing(card.drawing, "painted illustration"),
                      box("grow", {phrase("strong", card.name), phrase("soft", card.detail),
                                   phrase(card.owned ? "soft" : "alarming", card.verdict)}),
                      phrase("word", price)},
             .opens = Ask{.sheet = Ask::Sheet::Card, .with = council.city.account, .policy = card.policy}}));
    }
    const Part gift = button({.name = "council-gift",
                              .text = Tr::tr("Take a gift…"),
                              .opens = sheetOn(Ask::Sheet::Pay, {council.city.account}, PayMode::Alms)});
    const Offer& close = offers.closeCouncil;
    return {phrase("alarming", council.held, "held"),
            box("even",
                {council.takesGifts ? gift : Part(),
                 button(close.consent == Consent() ? buttonFor(close, "brass")
                                                   : opener(close, Ask::aboutOffer(close.name), "alarm"))},
                "council"),
            cards.isEmpty() ? phrase("soft", Tr::tr("There is no card to buy or to sell."))
                            : box("side-by-side", cards, "cards")};
}

void addCouncilSheet(const Phone& phone, const CitiesOffers& offers, Screen& screen) {
    const Ask& asked = phone.asked;
    const City city = cityKeptBy(phone.role).value_or(cityOf({asked.with.value_or(0)}).value_or(City::A));
    const Purchase purchase =
        offers.purchase(accountOf(city).index, asked.policy.value_or(QString()), givenIn(phone));
    if (asked.sheet == Ask::Sheet::Card && purchase.offer.shown) {
        screen.sheetTitle = purchase.title;
        screen.sheet = purchaseParts(phone, purchase);
    } else if (asked.sheet == Ask::Sheet::Square && !purchase.covers.isEmpty()) {
        screen.sheetTitle = purchase.offer.next().question;
        screen.sheet = squareParts(phone, purchase);
    }
    for (const Offer& offer : purchase.covers + QList{offers.closeCouncil})
        if (asked.isAboutOffer(offer.name) && offer.consent != Consent())
            askAbout(offer, purchase.covers.isEmpty() ? Ask() : withSheet(phone.asked, Ask::Sheet::Square),
                     screen);
}

} // namespace croupier::cities
