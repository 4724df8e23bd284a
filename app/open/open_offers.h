#pragma once

#include "app/open/open_view.h"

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

    // What to ask `draft` with, once the cursor's cell holds this.
    [[nodiscard]] Q_INVOKABLE QList<QString> typedWith(const QString& text) const;
};

// A payment that is being made.
struct PaymentDraft {
    VIEW_TYPE(PaymentDraft, paymentDraft);
    VIEW_FIELD(QString, prompt);
    VIEW_FIELD(QString, amount);
    // The value of each is what to type.
    VIEW_FIELD(QList<croupier::Pick>, quickAmounts);
    // Shown once there is a payer and an amount. Its blank is the payee.
    VIEW_FIELD(croupier::Offer, offer);
};

struct OpenOffers {
    VIEW_TYPE(OpenOffers, openOffers);
    Viewpoint viewpoint{};
    VIEW_FIELD(croupier::Offer, score);
    VIEW_FIELD(croupier::Offer, join);
    VIEW_FIELD(croupier::Offer, leave);
    VIEW_FIELD(croupier::Offer, dealer);
    VIEW_FIELD(croupier::Offer, reseat);

    // `round` is the one to correct, or 0 for a new one. A cell that is not typed is empty.
    [[nodiscard]] Q_INVOKABLE croupier::open::RoundDraft draft(const QList<QString>& typed, int cursor,
                                                               int round) const;
    // A round keeps its entry when those before it change. Both give 0 for none.
    [[nodiscard]] Q_INVOKABLE int entryOf(int round) const;
    [[nodiscard]] Q_INVOKABLE int roundOf(int entry) const;
    // Whether that draft is the game's latest entry, or what the round that it corrects now says.
    [[nodiscard]] Q_INVOKABLE bool holds(const croupier::Offer& draft) const;
    // What correcting that side's cell starts from.
    [[nodiscard]] Q_INVOKABLE QList<QString> typedFor(int round, int side) const;
    // `payer` is an account's index, or -1 for none yet.
    [[nodiscard]] Q_INVOKABLE croupier::open::PaymentDraft payment(int payer, const QString& typed) const;
};

OpenOffers offersFor(const Viewpoint& viewpoint);

} // namespace croupier::open
