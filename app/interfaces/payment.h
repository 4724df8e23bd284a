#pragma once

#include "app/interfaces/offer.h"

namespace croupier {

namespace PayMode {
Q_NAMESPACE
QML_ELEMENT
// Alms are a gift that the account receives.
enum Mode { Pays, Receives, Gives, Alms };
Q_ENUM_NS(Mode)
} // namespace PayMode

// Money being moved to or from one account, in any game. The tablet and the phones draw the same one.
struct Payment {
    VIEW_TYPE(Payment, payment);
    VIEW_FIELD(QString, title);
    // Its blanks are the other end, the amount and, if it has one, a memo. The key of each choice is an
    // account's index. It needs consent if the amount is more than a phone should pay unasked,
    // and that question takes the payee as "%1".
    VIEW_FIELD(croupier::Offer, offer);
    // The other ends that get a button of their own.
    VIEW_FIELD(QList<croupier::Pick>, likely);
    // The key of each is a PayMode.
    VIEW_FIELD(QList<croupier::Pick>, modes);
    // The value of each is its amount.
    VIEW_FIELD(QList<croupier::Pick>, quickAmounts);
    VIEW_FIELD(int, most);
    VIEW_FIELD(bool, decimals);
    VIEW_FIELD(bool, hasMemo);
    VIEW_FIELD(bool, mayBeUnpaid);
    // Such as that the payer would become a beggar.
    VIEW_FIELD(QString, warning);
};

} // namespace croupier
