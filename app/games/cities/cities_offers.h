#pragma once

#include "app/games/cities/board/board_picture.h"
#include "app/interfaces/payment.h"

// What a role may do at a table of Two Cities. An account is known by its index.
namespace croupier::cities {

struct AccountOffers {
    VIEW_TYPE(AccountOffers, accountOffers);
    // Its amount and its other end come from a Payment.
    VIEW_FIELD(croupier::Offer, pay);
    VIEW_FIELD(croupier::Offer, count);
    // The rarer ones, for the account's own sheet.
    VIEW_FIELD(QList<croupier::Offer>, others);

    VIEW_FIELD(croupier::Offer, salary);
    VIEW_FIELD(croupier::Offer, tax);
    VIEW_FIELD(croupier::Offer, unpaidTax);
    // A beggar's. The choices of the roll say what each face brings, with a drawing as their detail.
    VIEW_FIELD(croupier::Offer, beggarRoll);
    VIEW_FIELD(croupier::Offer, settle);
    VIEW_FIELD(croupier::Offer, passerBy);
    VIEW_FIELD(croupier::Offer, shelter);

    VIEW_FIELD(croupier::Offer, openCouncil);
    VIEW_FIELD(croupier::Offer, skipCouncil);
    // Its blanks are the lower rate and the upper one.
    VIEW_FIELD(croupier::Offer, setRates);
};

struct Contributor {
    VIEW_TYPE(Contributor, contributor);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, cash);
    VIEW_FIELD(int, amount);
    VIEW_FIELD(int, most);
    // What they would give if they made up all that is lacking; 0 if they cannot.
    VIEW_FIELD(int, withTheRest);
};

// A card being bought, with what the citizens chip in; or sold back.
struct Purchase {
    VIEW_TYPE(Purchase, purchase);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, detail);
    VIEW_FIELD(QString, drawing);
    VIEW_FIELD(bool, owned);
    VIEW_FIELD(QList<croupier::cities::Contributor>, contributors);
    VIEW_FIELD(QString, verdict);
    // In a guided game, unless the card has a square of its own, its blank is a square of `board`, and one of
    // `covers` is taken instead.
    VIEW_FIELD(croupier::Offer, offer);
    VIEW_FIELD(croupier::cities::BoardPicture, board);
    VIEW_FIELD(QList<croupier::Offer>, covers);
};

struct CitiesOffers {
    VIEW_TYPE(CitiesOffers, citiesOffers);
    Viewpoint viewpoint{};
    QMap<int, AccountOffers> accounts{};
    // Where both councils sit together.
    VIEW_FIELD(croupier::Offer, openCouncils);
    VIEW_FIELD(croupier::Offer, skipCouncils);
    VIEW_FIELD(croupier::Offer, closeCouncil);
    VIEW_FIELD(croupier::Offer, join);
    VIEW_FIELD(croupier::Offer, comeBack);
    VIEW_FIELD(croupier::Offer, reseat);
    VIEW_FIELD(croupier::Offer, adjust);
    // In a guided game. The blank of the roll is the die.
    VIEW_FIELD(croupier::Offer, roll);
    VIEW_FIELD(QList<croupier::Offer>, betweenRolls);
    // A citizen's own. The blank is the amount.
    QList<Offer> gifts{};

    [[nodiscard]] Q_INVOKABLE croupier::cities::AccountOffers of(int account) const {
        return accounts.value(account);
    }
    // These two follow what is being typed. `amount` is 0 until it is a valid one; `given` is by seat,
    // from 1.
    [[nodiscard]] Q_INVOKABLE croupier::Payment payment(int account, int mode, int amount, bool unpaid) const;
    [[nodiscard]] Q_INVOKABLE croupier::cities::Purchase purchase(int account, const QString& policy,
                                                                  const QList<int>& given) const;
};

CitiesOffers offersFor(const Viewpoint& viewpoint);

} // namespace croupier::cities
