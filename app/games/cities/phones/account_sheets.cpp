// A banker's sheets about one account: its statement, a payment, a beggar's turn, and the blank of an offer.
#include "app/games/cities/phones/screens.h"

#include "app/interfaces/pay_sheet.h"

namespace croupier::cities {
namespace {

using namespace phones;

// One that has a blank opens the sheet of its own name.
Part offerPart(const Offer& offer, Account account, const QString& style = {}) {
    return button(offer.complete() ? buttonFor(offer, style) : opener(offer, sheetOn(offer, account), style));
}

Parts accountParts(const Phone& phone, const AccountOffers& offers, Account account,
                   const AccountView& view) {
    Parts actions{button({.name = "account-pay",
                          .text = Tr::tr("Pay or receive…"),
                          .opens = sheetOn(Ask::Sheet::Pay, account),
                          .shown = offers.pay.live})};
    for (const Offer& offer : offers.others)
        actions.append(offerPart(offer, account));
    const bool registers = view.isCity && phone.asked.taxRegister == true;
    const Part books = box("even", {button({.name = "show-statement",
                                            .text = Tr::tr("Statement"),
                                            .sets = {.taxRegister = false},
                                            .chosen = !registers}),
                                    button({.name = "show-register",
                                            .text = Tr::tr("Tax register"),
                                            .sets = {.taxRegister = true},
                                            .chosen = registers})});
    return {phrase("soft", view.isCity ? viewAt(phone)[*cityOf(account)].policies : view.facts, "facts"),
            box("pairs", actions), view.isCity ? books : Part(), bookPart(phone, account, registers)};
}

Parts beggarParts(const AccountOffers& offers, Account account, const AccountView& view) {
    Parts faces;
    for (const Pick& face : offers.beggarRoll.next().choices)
        faces.append(
            button({.name = QString("die-%1").arg(face.key),
                    .text = face.name,
                    .style = "ivory left small",
                    .face = {drawing(QString("cities/die%1").arg(face.key)), phrase("grow", face.name),
                             drawing(face.detail, "painted illustration")},
                    .entry = offers.beggarRoll.given(face.value).entry}));
    return {phrase("strong", view.plight),
            offerPart(offers.passerBy, account, "brass"),
            box("even", {button({.name = "alms",
                                 .text = Tr::tr("Alms…"),
                                 .opens = sheetOn(Ask::Sheet::Pay, account, PayMode::Alms)}),
                         button({.name = "app-rolls",
                                 .text = Tr::tr("Roll for me"),
                                 .style = "brass",
                                 .entry = offers.beggarRoll.skipped().entry})}),
            offerPart(offers.shelter, account),
            phrase("soft", Tr::tr("A beggar stays put, and rolls every other turn. Tap what the die shows.")),
            box("rows", faces)};
}

int emsIn(const Ask& asked) {
    return static_cast<int>(std::clamp<double>(asked.amount.value_or(0), 0, someEms.max));
}

void addPaySheet(const Phone& phone, const CitiesOffers& offers, Account account, Screen& screen) {
    const Ask& asked = phone.asked;
    Payment payment =
        offers.payment(account.index, asked.mode.value_or(PayMode::Pays), emsIn(asked), asked.unpaid == true);
    screen.sheetTitle = payment.title;
    for (const Pick& other : payment.offer.next().choices)
        if (asked.mode == PayMode::Gives && asked.with == other.key)
            payment.likely = {{other.key, Tr::tr("To %1").arg(other.name), {}, other.value}};
    if (payment.offer.live)
        screen.sheet = paySheet(payment, asked) << button({.name = "statement",
                                                           .text = Tr::tr("Statement, and more…"),
                                                           .opens = sheetOn(Ask::Sheet::Account, account)});
    else if (stateOf(phone.position()).council && !offers.closeCouncil.shown)
        screen.sheet = heldPaySheet(payment);
}

} // namespace

void addAccountSheet(const Phone& phone, const CitiesOffers& offers, Screen& screen) {
    const Ask& asked = phone.asked;
    const Account account{asked.account.value_or(-1)};
    if (!offers.accounts.contains(account.index))
        return;
    const AccountOffers own = offers.of(account.index);
    const AccountView view = viewAt(phone).account(account.index);
    screen.sheetTitle = view.title;
    if (asked.sheet == Ask::Sheet::Account)
        screen.sheet = accountParts(phone, own, account, view);
    else if (asked.sheet == Ask::Sheet::Pay)
        addPaySheet(phone, offers, account, screen);
    else if (asked.sheet == Ask::Sheet::Beggar && own.beggarRoll.live)
        screen.sheet = beggarParts(own, account, view);
    for (const Offer& offer : own.others + QList{own.passerBy})
        if (asked.isAboutOffer(offer.name) && offer.live && !offer.complete())
            askAbout(offer, {}, screen);
    if (asked.isAboutOffer(own.count.name) && emsIn(asked) > 0)
        screen.sheet.insert(std::max<qsizetype>(0, screen.sheet.size() - 1),
                            phrase("strong", own.count.next().doubtAbout(emsIn(asked)).warning, "doubt"));
}

} // namespace croupier::cities
