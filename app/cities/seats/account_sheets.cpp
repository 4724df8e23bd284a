// A banker's sheets about one account: its statement, a beggar's turn, and the blank of an offer.
#include "app/cities/seats/screens.h"

namespace croupier::cities {
namespace {

using namespace seats;

// One that has a blank opens the sheet of its own name.
Part offerPart(const Offer& offer, Account account, const QString& style = {}) {
    return button(offer.complete() ? buttonFor(offer, style)
                                   : opener(offer, sheetOn(offer.name, account), style));
}

Parts accountParts(const Sitting& sitting, const AccountOffers& offers, Account account,
                   const AccountView& view) {
    Parts actions{button({.name = "account-pay",
                          .text = Tr::tr("Pay or receive…"),
                          .opens = sheetOn("pay", account),
                          .shown = offers.pay.live})};
    for (const Offer& offer : offers.others)
        actions.append(offerPart(offer, account));
    const bool registers = view.isCity && sitting.asked["register"].toBool();
    const Part books = box("even", {button({.name = "show-statement",
                                            .text = Tr::tr("Statement"),
                                            .sets = {{"register", false}},
                                            .chosen = !registers}),
                                    button({.name = "show-register",
                                            .text = Tr::tr("Tax register"),
                                            .sets = {{"register", true}},
                                            .chosen = registers})});
    return {phrase("soft", view.isCity ? viewAt(sitting)[*cityOf(account)].policies : view.facts, "facts"),
            box("pairs", actions), view.isCity ? books : Part(), bookPart(sitting, account, registers)};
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
                                 .opens = sheetOn("pay", account, {{"mode", "alms"}})}),
                         button({.name = "app-rolls",
                                 .text = Tr::tr("Roll for me"),
                                 .style = "brass",
                                 .entry = offers.beggarRoll.skipped().entry})}),
            offerPart(offers.shelter, account),
            phrase("soft", Tr::tr("A beggar stays put, and rolls every other turn. Tap what the die shows.")),
            box("rows", faces)};
}

} // namespace

void addAccountSheet(const Sitting& sitting, const CitiesOffers& offers, Screen& screen) {
    Account account;
    if (accountNames().errorReading(sitting.asked["account"], account) ||
        !offers.accounts.contains(account.index))
        return;
    const AccountOffers own = offers.of(account.index);
    const AccountView view = viewAt(sitting).account(account.index);
    const QJsonValue sheet = sitting.asked["sheet"];
    screen.sheetTitle = view.title;
    if (sheet == "account")
        screen.sheet = accountParts(sitting, own, account, view);
    else if (sheet == "pay")
        addPaySheet(sitting, offers, account, screen);
    else if (sheet == "beggar" && own.beggarRoll.live)
        screen.sheet = beggarParts(own, account, view);
    for (const Offer& offer : own.others + QList{own.passerBy})
        if (sheet == offer.name && offer.live && !offer.complete())
            askAbout(offer, {}, screen);
    if (const QJsonValue typed = sitting.asked["amount"];
        sheet == own.count.name && typed.toVariant().toLongLong() > 0)
        screen.sheet.insert(
            std::max<qsizetype>(0, screen.sheet.size() - 1),
            phrase("strong", own.count.next().doubtAbout(typed.toVariant().toLongLong()).warning, "doubt"));
}

} // namespace croupier::cities
