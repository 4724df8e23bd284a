// A payment, on a banker's phone.
#include "app/cities/seats/screens.h"

namespace croupier::cities {
namespace {

using namespace seats;

Part amountsPart(const Payment& payment) {
    Parts amounts;
    for (const int amount : payment.quickAmounts)
        amounts.append(button({.name = QString("amount-%1").arg(amount),
                               .text = wording::number(amount),
                               .style = "ivory",
                               .sets = {{"amount", amount}}}));
    return box("even", amounts, "amounts");
}

Part modesPart(const Payment& payment) {
    Parts modes;
    for (const Pick& mode : payment.modes)
        modes.append(button({.name = "mode-" + mode.value.toString(),
                             .text = mode.name,
                             .sets = {{"mode", mode.value.toString()}},
                             .chosen = mode.selected}));
    return box("even", modes, "modes");
}

Parts endsOf(const Payment& payment, const QList<Pick>& ends, const QString& style) {
    Parts buttons;
    for (const Pick& end : ends) {
        Button other = buttonFor(payment.offer.given(end.value), style);
        other.name = "with-" + end.value.toString();
        other.text = end.name;
        buttons.append(button(other));
    }
    return buttons;
}

} // namespace

void addPaySheet(const Sitting& sitting, const CitiesOffers& offers, Account account, Screen& screen) {
    const QJsonObject& asked = sitting.asked;
    const auto mode =
        static_cast<int>(QStringList{"pay", "receive", "give", "alms"}.indexOf(asked["mode"].toString()));
    const bool unpaid = asked["unpaid"].toBool();
    Payment payment = offers.payment(account.index, std::max(0, mode), asked["amount"].toInt(), unpaid);
    screen.sheetTitle = payment.title;
    const Part memo = payment.hasMemo ? field("memo", "memo", Tr::tr("What for (optional)")) : Part();
    if (!payment.offer.live) {
        if (stateOf(sitting.position()).council && !offers.closeCouncil.shown)
            screen.sheet = {keypad("amount", offers.mostEms), memo};
        return;
    }

    QList<Pick> others = payment.offer.next().choices;
    for (const Pick& other : std::as_const(others))
        if (mode == PayMode::Gives && asked["with"] == QJsonValue::fromVariant(other.value))
            payment.likely = {{other.key, Tr::tr("To %1").arg(other.name), {}, other.value}};
    for (const Pick& likely : std::as_const(payment.likely))
        others.removeIf([&](const Pick& other) { return other.key == likely.key; });
    const QString heading =
        payment.likely.isEmpty() ? payment.offer.next().question : Tr::tr("Or somebody else");
    screen.sheet = {amountsPart(payment),
                    modesPart(payment),
                    keypad("amount", offers.mostEms),
                    button({.name = "unpaid",
                            .text = Tr::tr("Can’t pay"),
                            .sets = {{"unpaid", !unpaid}},
                            .chosen = unpaid,
                            .shown = payment.mayBeUnpaid}),
                    memo,
                    box("even", endsOf(payment, payment.likely, "brass"), "likely"),
                    phrase("alarming", payment.warning, "pay-warning"),
                    phrase("overline", others.isEmpty() ? QString() : heading, "others-heading"),
                    box("pairs", endsOf(payment, others, {}), "others"),
                    button({.name = "statement",
                            .text = Tr::tr("Statement, and more…"),
                            .opens = sheetOn("account", account)})};
}

} // namespace croupier::cities
