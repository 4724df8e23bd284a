#pragma once

#include "app/games/cities/guided_view.h"
#include "app/ground/quick/slide.h"
#include "core/cities/books.h"

// What a table of Two Cities shows. An account is known by its index; the bank's is 0.
namespace croupier::cities {

struct CitizenView {
    VIEW_TYPE(CitizenView, citizenView);
    VIEW_FIELD(int, seat);
    VIEW_FIELD(int, account);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, colour);
    VIEW_FIELD(QString, colourName);
    VIEW_FIELD(QString, cash);
    VIEW_FIELD(QString, status);
    VIEW_FIELD(bool, beggar);
};

struct CityView {
    VIEW_TYPE(CityView, cityView);
    VIEW_FIELD(int, account);
    VIEW_FIELD(QString, letter);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, banker);
    VIEW_FIELD(double, funds);
    VIEW_FIELD(QString, rates);
    // The taxes paid towards its next council, and how many that takes.
    VIEW_FIELD(int, pips);
    VIEW_FIELD(int, pipCount);
    VIEW_FIELD(QString, policies);
    VIEW_FIELD(QList<croupier::cities::CitizenView>, citizens);
};

struct CardView {
    VIEW_TYPE(CardView, cardView);
    VIEW_FIELD(QString, policy);
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, drawing);
    VIEW_FIELD(QString, detail);
    // "Rent: −40 → +60", for a card that is made for a square. Otherwise its detail.
    VIEW_FIELD(QString, gist);
    VIEW_FIELD(int, price);
    VIEW_FIELD(bool, owned);
    VIEW_FIELD(bool, affordable);
    VIEW_FIELD(QString, verdict);
};

struct CouncilView {
    VIEW_TYPE(CouncilView, councilView);
    VIEW_FIELD(bool, open);
    VIEW_FIELD(croupier::cities::CityView, city);
    // In an emergency: the payment that waits, and whether the city still cannot make it.
    VIEW_FIELD(QString, held);
    VIEW_FIELD(bool, doomed);
    VIEW_FIELD(bool, takesGifts);
    VIEW_FIELD(QList<croupier::cities::CardView>, cards);
};

// The head of an account's sheet.
struct AccountView {
    VIEW_TYPE(AccountView, accountView);
    VIEW_FIELD(QString, title);
    VIEW_FIELD(QString, facts);
    // A beggar's debts, and where they sleep.
    VIEW_FIELD(QString, plight);
    VIEW_FIELD(bool, isCity);
};

// The latest lines of a statement or a tax register, latest first.
struct Book {
    VIEW_TYPE(Book, book);
    VIEW_FIELD(croupier::Grid, grid);
    VIEW_FIELD(bool, hasOlder);
};

struct CitiesView {
    VIEW_TYPE(CitiesView, citiesView);
    Moment moment{};
    VIEW_FIELD(croupier::cities::CityView, cityA);
    VIEW_FIELD(croupier::cities::CityView, cityB);
    VIEW_FIELD(QList<croupier::Pick>, accounts);
    VIEW_FIELD(QString, banker);
    VIEW_FIELD(QString, paidOut);
    VIEW_FIELD(bool, timed);
    VIEW_FIELD(bool, paper);
    VIEW_FIELD(bool, guided);
    VIEW_FIELD(croupier::cities::GuidedView, board);
    VIEW_FIELD(croupier::cities::CouncilView, council);
    // Empty unless both sit.
    VIEW_FIELD(QList<croupier::cities::CouncilView>, jointCouncils);
    // Which member of the next household has the die. Empty without households.
    VIEW_FIELD(QString, thrower);
    // After the end: everybody, the absent too; and how many of them are still to be counted.
    VIEW_FIELD(QList<croupier::cities::CitizenView>, toCount);
    VIEW_FIELD(int, uncounted);
    VIEW_FIELD(QList<croupier::Slide>, slides);

    [[nodiscard]] const CityView& operator[](City city) const { return city == City::A ? cityA : cityB; }
    [[nodiscard]] CouncilView councilOf(int cityAccount) const {
        return jointCouncils.value(cityAccount - cityA.account, council);
    }
    [[nodiscard]] Q_INVOKABLE croupier::cities::AccountView account(int index) const;
    [[nodiscard]] Q_INVOKABLE croupier::cities::Book book(int account, bool taxRegister, int lines) const;
};

CitiesView viewOf(const Moment& moment);
Book bookOf(const QList<Folio>& folios, const Names& names, Account account, bool taxRegister, int lines);

} // namespace croupier::cities
