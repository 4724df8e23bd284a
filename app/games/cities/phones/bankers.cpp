// A banker's own screen: their citizens, with what each needs on most turns. A scorer is every banker at
// once.
#include "app/games/cities/phones/screens.h"
#include "app/interfaces/offer_sheet.h"

namespace croupier::cities {
namespace {

using namespace phones;

Part payButton(const AccountOffers& offers, Account account) {
    return button(opener(offers.pay, sheetOn(Ask::Sheet::Pay, account), "small"));
}

Parts citizenActions(const Phone& phone, const CitizenView& citizen, AccountOffers offers) {
    const Account account{citizen.account};
    if (phone.position().finished())
        return {button({.name = QString("count-%1").arg(citizen.seat),
                        .text = Tr::tr("Count…"),
                        .style = "brass",
                        .opens = sheetOn(offers.count, account),
                        .shown = citizen.cash.isEmpty()})};
    // A phone's row has no room for a dead button, or for this caption.
    offers.unpaidTax.caption.clear();
    return {button(buttonFor(offers.salary, "baize")),
            button(buttonFor(offers.tax, "brass")),
            button(buttonFor(offers.unpaidTax, "small")),
            button(buttonFor(offers.settle.ifLive(), "baize")),
            button(opener(offers.beggarRoll, sheetOn(Ask::Sheet::Beggar, account), "alarm small")),
            payButton(offers, account)};
}

Part citizensPart(const Phone& phone, const CityView& city, const CitiesOffers& offers) {
    Parts rows;
    for (const CitizenView& citizen : city.citizens) {
        const Part face = button(
            {.name = QString("citizen-%1").arg(citizen.seat),
             .text = wording::joined({citizen.name, citizen.colourName, citizen.cash, citizen.status}, ", "),
             .style = "bare grow",
             .face = citizenFace(citizen),
             .opens = sheetOn(Ask::Sheet::Account, {citizen.account})});
        rows.append(box(citizen.beggar ? "card citizen beggar" : "card citizen",
                        Parts{face} + citizenActions(phone, citizen, offers.of(citizen.account)),
                        QString("row-%1").arg(citizen.seat)));
    }
    return box("rows", rows);
}

Part accountHead(Account account, const QString& name, const QString& detail, const Part& amount) {
    return button({.name = "account-" + accountCode(account),
                   .text = name + ", " + Tr::tr("Statement"),
                   .style = "bare",
                   .face = {box("grow", {phrase("word", name), phrase("soft", detail)}), amount},
                   .opens = sheetOn(Ask::Sheet::Account, account)});
}

// The dice keep their place while the roll is another banker's.
Parts turnParts(const Phone& phone, const CitiesOffers& offers) {
    const State& state = stateOf(phone.position());
    if (!state.options->guided || finished(state))
        return {};
    Parts between;
    for (const Offer& offer : offers.betweenRolls) {
        Movement gift;
        const bool isAGift = !offer.complete() &&
                             !accountNames().errorReading(offer.entry["from"], gift.from) &&
                             !accountNames().errorReading(offer.entry["to"], gift.to);
        const Ask sheet{.sheet = Ask::Sheet::Pay,
                        .account = gift.from.index,
                        .with = gift.to.index,
                        .mode = PayMode::Gives};
        between.append(button(isAGift ? opener(offer, sheet) : buttonFor(offer)));
    }
    Parts dice;
    for (int die = 1; die <= 6; ++die)
        dice.append(button({.name = QString("die-%1").arg(die),
                            .text = QString::number(die),
                            .style = "ivory die",
                            .face = {drawing(QString("cities/die%1").arg(die))},
                            .entry = offers.roll.given(die).entry,
                            .live = offers.roll.live}));
    return {box("even", dice),
            button({.name = "app-rolls",
                    .text = Tr::tr("Roll for %1").arg(phone.moment.names[roller(state)]),
                    .style = "brass",
                    .entry = offers.roll.skipped().entry,
                    .live = offers.roll.live}),
            box("column", between), readingCard(phone)};
}

Parts cityParts(const Phone& phone, const CityView& city, const CitiesOffers& offers, const Parts& turn) {
    const Part head = accountHead({city.account}, city.name, city.rates,
                                  figure("funds-" + city.letter, "cities/coin", qRound64(city.funds)));
    if (offers.closeCouncil.shown)
        return Parts{head} + councilParts(viewAt(phone).councilOf(city.account), offers);
    const AccountOffers own = offers.of(city.account);
    const Part due =
        box("even steady", {button(buttonFor(own.openCouncil, "brass")), button(buttonFor(own.skipCouncil))},
            "council-due");
    return Parts{head, due.isEmpty() ? councilPips(city) : due} + turn +
           Parts{citizensPart(phone, city, offers)};
}

// Narrow, so that a phone holds both cities side by side.
Part payrollPart(const CityView& city, const CitiesOffers& offers) {
    Parts rows{phrase("overline", city.name)};
    for (const CitizenView& citizen : city.citizens) {
        const AccountOffers own = offers.of(citizen.account);
        const Offer& salary = own.salary;
        const QString caption = salary.shown ? salary.caption + u' ' + salary.text
                                             : wording::joined({citizen.cash, citizen.status}, " · ");
        Button first = salary.shown ? buttonFor(salary, "baize grow")
                                    : Button{.name = QString("citizen-%1").arg(citizen.seat),
                                             .style = "bare grow",
                                             .opens = sheetOn(Ask::Sheet::Account, {citizen.account})};
        first.text = citizen.name + ", " + caption;
        first.caption.clear();
        first.face = {pawnPart(citizen.seat, citizen.colour),
                      box("grow", {phrase("strong line", citizen.name), phrase("caption line", caption)})};
        rows.append(box("card citizen", {button(first), payButton(own, {citizen.account})},
                        QString("row-%1").arg(citizen.seat)));
    }
    return box("rows", rows);
}

Part bankHead(const CitiesView& view) {
    return accountHead(bank, labelFor("bank"), Tr::tr("%1 in play").arg(view.paidOut),
                       drawing("drawings/bank", "emblem"));
}

Parts bankParts(const Phone& phone, const CitiesOffers& offers) {
    const CitiesView& view = viewAt(phone);
    return Parts{bankHead(view)} + turnParts(phone, offers) +
           Parts{box("pairs", {payrollPart(view.cityA, offers), payrollPart(view.cityB, offers)}, "cities")};
}

QString bankersPrompt(const Phone& phone) {
    const State& state = stateOf(phone.position());
    const std::optional<City> city = cityKeptBy(phone.role);
    if (state.council && !state.council->joint && state.council->city != city)
        return Tr::tr("Everybody waits for the council of %1").arg(cityText(state.council->city));
    if (state.council || state.options->guided)
        return tablePrompt(phone);
    if (city && state[*city].councilDue)
        return Tr::tr("%1 may hold a council").arg(cityText(*city));
    return city ? Tr::tr("Record taxes and payments") : Tr::tr("Pay whoever passes Start");
}

} // namespace

Screen allBanksScreen(const Phone& phone) {
    const State& state = stateOf(phone.position());
    const CitiesOffers offers = offersFor(phone.viewpoint());
    Screen screen{.prompt = tablePrompt(phone)};
    const Offering offering{phone, screen};
    if (!state.council)
        screen.parts << box("even", {offering(offers.openCouncils, "brass"), offering(offers.skipCouncils)})
                     << turnParts(phone, offers);
    for (const City city : bothCities)
        if (!state.council || inCouncil(state, city)) {
            const Part rates = offering(offers.of(accountOf(city).index).setRates);
            screen.parts.append(box("column", cityParts(phone, viewAt(phone)[city], offers, {}) << rates,
                                    "city-" + cityNames().write(city)));
        }
    if (!state.council)
        screen.parts << bankHead(viewAt(phone)) << (state.options->guided ? boardsPart(phone) : Part());
    addCouncilSheet(phone, offers, screen);
    addAccountSheet(phone, offers, screen);
    return screen;
}

Screen bankerScreen(const Phone& phone) {
    const std::optional<City> city = cityKeptBy(phone.role);
    const CitiesOffers offers = offersFor(phone.viewpoint());
    Screen screen{.prompt = bankersPrompt(phone),
                  .parts = city ? cityParts(phone, viewAt(phone)[*city], offers, turnParts(phone, offers))
                                : bankParts(phone, offers)};
    addCouncilSheet(phone, offers, screen);
    addAccountSheet(phone, offers, screen);
    // A sheet waits with what was typed, since a council is not this banker's doing.
    if (stateOf(phone.position()).council && !offers.closeCouncil.shown && !screen.sheetTitle.isEmpty())
        screen.sheet.prepend(phrase("strong", screen.prompt, "held-up"));
    return screen;
}

} // namespace croupier::cities
