// A council, on the phone of its city's banker.
#include "app/cities/seats/screens.h"

#include "app/cities/view.h"
#include "app/wording/formats.h"

namespace croupier::cities {
namespace {

using namespace seats;

// `asked["given"]` holds each citizen's part, by seat.
BuyPolicy purchaseAsked(const Sitting& sitting, const QString& policy) {
    BuyPolicy purchase{policy};
    const State& state = stateFor(sitting);
    for (const Seat seat : citizensOf(state, state.council->city))
        if (const qint64 amount = sitting.asked["given"][QString::number(seat.number)].toInteger();
            amount > 0)
            purchase.contributions.append({seat, {std::min(amount, someEms.max)}});
    return purchase;
}

Part contributionRow(const Sitting& sitting, const QJsonValue& citizen, qint64 price, qint64 lacking) {
    constexpr qint64 step = 10;
    const QString seat = QString::number(citizen["seat"].toInt());
    const qint64 most = std::min(price, citizen["means"].toInteger());
    const qint64 amount = std::clamp<qint64>(sitting.asked["given"][seat].toInteger(), 0, someEms.max);
    const auto change = [&](const QString& name, const QString& text, qint64 to, bool live) {
        QJsonObject given = sitting.asked["given"].toObject();
        given.insert(seat, to);
        return button(
            {.name = name + seat, .text = text, .style = "small", .sets = {{"given", given}}, .live = live});
    };
    return box("row", {box("grow", {phrase("strong line", citizen["name"].toString()),
                                    phrase("soft line", citizen["cash"].toString())}),
                       change("rest-", Tr::tr("The rest"), amount + lacking,
                              lacking > 0 && amount + lacking <= most),
                       change("less-", "−10", std::max<qint64>(0, amount - step), amount > 0),
                       phrase("strong place", wording::number(amount)),
                       change("more-", "+10", std::min(most, amount + step), amount < most)});
}

Parts purchaseParts(const Sitting& sitting, const QJsonValue& card) {
    const State& state = stateFor(sitting);
    const QString policy = card["policy"].toString();
    Parts parts{phrase("", card["detail"].toString())};
    if (card["owned"].toBool())
        return parts << sitting.offer({.name = "sell",
                                       .text = Tr::tr("Sell for %1").arg(card["resale"].toString()),
                                       .style = "alarm",
                                       .entry = entryJson(Entry(SellPolicy{policy}))});
    const QJsonObject entry = entryJson(Entry(purchaseAsked(sitting, policy)));
    const QJsonObject preview = purchasePreview(state, sitting.moment.names, entry);
    const bool ready = preview["ready"].toBool();
    parts.append(phrase("overline", Tr::tr("Does anybody chip in?")));
    for (const QJsonValue citizen : cityRow(sitting, state.council->city)["citizens"].toArray())
        if (!citizen["beggar"].toBool())
            parts.append(
                contributionRow(sitting, citizen, card["price"].toInteger(), preview["lacking"].toInteger()));
    Button buy{.name = "buy", .text = Tr::tr("Buy"), .style = "brass", .live = ready};
    if (state.options->guided)
        buy.opens = QJsonObject{{"sheet", "square"}, {"policy", policy}, {"given", sitting.asked["given"]}};
    else
        buy.entry = entry;
    return parts << phrase(ready ? "strong" : "alarming", preview["verdict"].toString(), "verdict")
                 << button(buy);
}

// Start and Tax are asked about first.
Parts squareParts(const Sitting& sitting, const QString& policy) {
    const int city = static_cast<int>(stateFor(sitting).council->city);
    const QJsonArray squares = sitting.moment.view()["board"]["boards"][city]["squares"].toArray();
    BuyPolicy purchase = purchaseAsked(sitting, policy);
    Parts buttons;
    for (int number = 1; number <= squares.size(); ++number) {
        const QJsonValue square = squares[number - 1];
        purchase.square = number;
        purchase.confirm = square["essential"].toBool();
        Button cover{.name = QString("square-%1").arg(number),
                     .text = QString("%1. %2").arg(number).arg(square["name"].toString()),
                     .caption = square["figure"].toString(),
                     .style = "ivory small",
                     .entry = entryJson(Entry(purchase))};
        cover.live = sitting.can(cover.entry);
        if (purchase.confirm && sitting.asked["confirming"] == number)
            return {
                phrase("strong", Tr::tr("Cover “%1”?").arg(square["name"].toString())),
                phrase(
                    "",
                    Tr::tr(
                        "Its payments stop for everybody in this city. Laps and passes are still counted.")),
                box("even",
                    {button({.name = "another", .text = Tr::tr("Pick another"), .sets = {{"confirming", 0}}}),
                     sitting.offer({.name = "cover",
                                    .text = Tr::tr("Cover it"),
                                    .style = "alarm",
                                    .entry = cover.entry})})};
        if (purchase.confirm) {
            cover.entry = {};
            cover.sets = {{"confirming", number}};
        }
        buttons.append(button(cover));
    }
    return {box("pairs", buttons)};
}

} // namespace

Parts councilParts(const Sitting& sitting) {
    const QJsonValue council = sitting.moment.view()["council"];
    Button close{.name = "close-council", .style = "brass"};
    if (council["doomed"].toBool()) {
        close = {.name = close.name,
                 .text = Tr::tr("Go bankrupt"),
                 .caption = Tr::tr("This ends the game"),
                 .style = "alarm",
                 .opens = QJsonObject{{"sheet", "bankruptcy"}}};
    } else {
        close.text = council["held"] == "" ? Tr::tr("Close the council") : Tr::tr("Pay and play on");
        close.entry = entryJson(Entry(CloseCouncil{}));
    }
    Parts cards;
    for (const QJsonValue card : council["cards"].toArray()) {
        const QString price = wording::number(card["price"].toInteger());
        cards.append(button(
            {.name = "card-" + card["policy"].toString(),
             .text = wording::joined({card["name"].toString(), price, card["verdict"].toString()}, ", "),
             .style = card["owned"].toBool() ? "card lit left" : "card left",
             .face = {box("grow",
                          {phrase("strong", card["name"].toString()),
                           phrase("soft", card["detail"].toString()),
                           phrase(card["owned"].toBool() ? "soft" : "alarming", card["verdict"].toString())}),
                      phrase("word", price)},
             .opens = QJsonObject{{"sheet", "card"}, {"policy", card["policy"]}}}));
    }
    const Account city = accountOf(stateFor(sitting).council->city);
    return {phrase("alarming", council["held"].toString(), "held"),
            box("even",
                {button({.name = "council-gift",
                         .text = Tr::tr("Take a gift…"),
                         .opens = sheetOn("pay", city, {{"mode", "alms"}})}),
                 button(close)},
                "council"),
            cards.isEmpty() ? phrase("soft", Tr::tr("There is no card to buy or to sell."))
                            : box("side-by-side", cards, "cards")};
}

void addCouncilSheet(const Sitting& sitting, Screen& screen) {
    const State& state = stateFor(sitting);
    const QJsonObject close = entryJson(Entry(CloseCouncil{}));
    if (!sitting.can(close))
        return;
    const QJsonValue council = sitting.moment.view()["council"];
    const QJsonValue sheet = sitting.asked["sheet"];
    if (sheet == "bankruptcy" && council["doomed"].toBool()) {
        screen.sheetTitle = Tr::tr("Does %1 go bankrupt?").arg(cityText(state.council->city));
        screen.sheet = {
            phrase("", Tr::tr("This ends the game for both cities.")),
            box("even",
                {button({.name = "keep-looking", .text = Tr::tr("Keep looking"), .opens = QJsonObject()}),
                 button(
                     {.name = "confirm", .text = Tr::tr("Go bankrupt"), .style = "alarm", .entry = close})})};
    }
    for (const QJsonValue card : council["cards"].toArray()) {
        if (card["policy"] != sitting.asked["policy"])
            continue;
        if (sheet == "card") {
            screen.sheetTitle = card["name"].toString() + " · " + wording::number(card["price"].toInteger());
            screen.sheet = purchaseParts(sitting, card);
        } else if (sheet == "square" && !card["owned"].toBool()) {
            screen.sheetTitle = Tr::tr("Which square does “%1” cover?").arg(card["name"].toString());
            screen.sheet = squareParts(sitting, card["policy"].toString());
        }
    }
}

} // namespace croupier::cities
