#pragma once

#include "app/interfaces/payment.h"

// What is being entered, as the screens draw it.
namespace croupier::open {

struct DraftCell {
    VIEW_TYPE(DraftCell, draftCell);
    VIEW_FIELD(QString, text);
    // It is what the round's sum leaves.
    VIEW_FIELD(bool, filledItself);
};

// A round that is being typed.
struct RoundDraft {
    VIEW_TYPE(RoundDraft, roundDraft);
    QStringList typed{};
    // One for each side.
    VIEW_FIELD(QList<croupier::open::DraftCell>, cells);
    // The side that the keypad types for; and the one after it, or -1 if the round is then made.
    VIEW_FIELD(int, cursor);
    VIEW_FIELD(int, next);
    // What the cursor's cell holds, as it was typed.
    VIEW_FIELD(QString, current);
    // What a first "+" adds to, in a cell that filled itself.
    VIEW_FIELD(QString, addend);
    VIEW_FIELD(QString, advice);
    VIEW_FIELD(croupier::Offer, offer);
    // It could ever be shared out. While it can, the button's text, and what is then typed.
    VIEW_FIELD(bool, shareable);
    VIEW_FIELD(QString, share);
    VIEW_FIELD(QList<QString>, shared);

    // What to ask `draft` with, once the cursor's cell holds this.
    [[nodiscard]] Q_INVOKABLE QList<QString> typedWith(const QString& text) const;
};

// One thing that is said of a deal. The value of each choice is the deal's text once that is tapped.
struct DealRow {
    VIEW_TYPE(DealRow, dealRow);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, label);
    VIEW_FIELD(QList<croupier::Pick>, choices);
};

// A deal of tarot or belote. The screen keeps it as one text, which is empty at first.
struct DealDraft {
    VIEW_TYPE(DealDraft, dealDraft);
    QJsonObject said{};
    VIEW_FIELD(QList<croupier::open::DealRow>, rows);
    // The count that is typed, and the button that says whose it is.
    VIEW_FIELD(QString, count);
    VIEW_FIELD(croupier::Pick, whose);
    VIEW_FIELD(bool, halves);
    // Its sum so far, or what is wrong with it.
    VIEW_FIELD(QString, sum);
    // Its cells and its offer.
    VIEW_FIELD(croupier::open::RoundDraft, round);

    // The deal's text after a digit, "½" or "erase".
    [[nodiscard]] Q_INVOKABLE QString pressed(const QString& key) const;
};

// One cell of a category sheet.
struct CellDraft {
    VIEW_TYPE(CellDraft, cellDraft);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, hint);
    // Every way to fill it, where there are few.
    VIEW_FIELD(QList<croupier::Offer>, quick);
    // Otherwise what is typed, with what it is worth.
    VIEW_FIELD(QString, figure);
    VIEW_FIELD(croupier::Offer, offer);
    VIEW_FIELD(croupier::Offer, emptying);
    // The empty cell to go on to; -1 for none.
    VIEW_FIELD(int, nextSide);
    VIEW_FIELD(int, nextRow);
};

// An amount that is being typed for the account that was tapped.
struct MoneyDraft {
    VIEW_TYPE(MoneyDraft, moneyDraft);
    VIEW_FIELD(QString, prompt);
    VIEW_FIELD(QString, amount);
    // At the bank. The offer is shown once there is a payer and an amount, and its blank is the payee.
    VIEW_FIELD(croupier::Payment, payment);
    // For stakes, it is the keypad's own button, and without it there is no keypad.
    VIEW_FIELD(croupier::Offer, offer);
    VIEW_FIELD(QList<croupier::Offer>, others);
    // At a last count, the account to go on to; -1 for none.
    VIEW_FIELD(int, next);
};

} // namespace croupier::open
