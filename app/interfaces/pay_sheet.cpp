#include "app/interfaces/pay_sheet.h"

#include "app/ground/parts/texts.h"

namespace croupier::phones {
namespace {

Part amountsPart(const Payment& payment) {
    Parts amounts;
    for (const Pick& amount : payment.quickAmounts)
        amounts.append(button({.name = "amount-" + amount.value.toString(),
                               .text = amount.name,
                               .style = "ivory",
                               .sets = {.amount = amount.value.toDouble()}}));
    return box("even", amounts, "amounts");
}

Part modesPart(const Payment& payment) {
    Parts modes;
    for (const Pick& mode : payment.modes)
        modes.append(button({.name = "mode-" + mode.value.toString(),
                             .text = mode.name,
                             .sets = {.mode = mode.key},
                             .chosen = mode.selected}));
    return box("even", modes, "modes");
}

Part memoPart(const Payment& payment) {
    return payment.hasMemo ? field("memo", "memo", Tr::tr("What for (optional)")) : Part();
}

Parts endsOf(const Payment& payment, const Ask& asked, const QList<Pick>& ends, const QString& style) {
    Parts buttons;
    for (const Pick& end : ends) {
        Ask question = asked;
        question.with = end.key;
        Button other = payment.offer.consent == Consent() ? buttonFor(payment.offer.given(end.value), style)
                                                          : opener(payment.offer, question, style);
        other.name = "with-" + end.value.toString();
        other.text = end.name;
        buttons.append(button(other));
    }
    return buttons;
}

} // namespace

Parts heldPaySheet(const Payment& payment) {
    return {keypad(Ask::amountKey, payment.most, payment.decimals), memoPart(payment)};
}

Parts paySheet(const Payment& payment, const Ask& asked) {
    QList<Pick> others = payment.offer.next().choices;
    if (const auto chosen = std::ranges::find(others, asked.with.value_or(-1), &Pick::key);
        chosen != others.end() && payment.offer.consent != Consent()) {
        Screen question;
        Ask back = asked;
        back.with.reset();
        askAbout(payment.offer.given(chosen->value).given(asked.amount.value_or(0)).skipped(), back,
                 question);
        return Parts{phrase("strong", question.sheetTitle.arg(chosen->name), "pay-question")} +
               question.sheet;
    }
    for (const Pick& likely : payment.likely)
        others.removeIf([&](const Pick& other) { return other.key == likely.key; });
    const QString heading =
        payment.likely.isEmpty() ? payment.offer.next().question : Tr::tr("Or somebody else");
    return {amountsPart(payment),
            modesPart(payment),
            keypad(Ask::amountKey, payment.most, payment.decimals),
            button({.name = "unpaid",
                    .text = Tr::tr("Can’t pay"),
                    .sets = {.unpaid = asked.unpaid != true},
                    .chosen = asked.unpaid == true,
                    .shown = payment.mayBeUnpaid}),
            memoPart(payment),
            box("even", endsOf(payment, asked, payment.likely, "brass"), "likely"),
            phrase("alarming", payment.warning, "pay-warning"),
            phrase("overline", others.isEmpty() ? QString() : heading, "others-heading"),
            box("pairs", endsOf(payment, asked, others, {}), "others")};
}

} // namespace croupier::phones
