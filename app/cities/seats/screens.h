#pragma once

#include "app/cities/seats/roles.h"
#include "app/cities/wording.h"
#include "app/seats/seating.h"

namespace croupier::cities {

inline const State& stateFor(const seats::Sitting& sitting) {
    return PositionOf<Game>::from(sitting.position()).state();
}

// The pieces that several seats show: pieces.cpp. They take rows of the tablet's view.
QJsonValue cityRow(const seats::Sitting& sitting, City city);
// Undefined for one who has left.
QJsonValue citizenRow(const seats::Sitting& sitting, Seat seat);
seats::Parts citizenFace(const QJsonValue& citizen);
seats::Part councilPips(const QJsonValue& city);
// In a guided game, what is to be read aloud.
seats::Part readingCard(const seats::Sitting& sitting);
// Latest first, with a button for older lines.
seats::Part bookPart(const seats::Sitting& sitting, Account account, bool taxRegister);

seats::Screen deskScreen(const seats::Sitting& sitting);
seats::Screen citizenScreen(const seats::Sitting& sitting);
seats::Screen displayScreen(const seats::Sitting& sitting);

// A banker's: each adds the sheet that is asked for, if it is one of its own and still makes sense.
seats::Parts councilParts(const seats::Sitting& sitting);
void addCouncilSheet(const seats::Sitting& sitting, seats::Screen& screen);
void addAccountSheet(const seats::Sitting& sitting, seats::Screen& screen);
void addPaySheet(const seats::Sitting& sitting, Account account, seats::Screen& screen);

// What a button asks for, to open a sheet about an account.
inline QJsonObject sheetOn(const QString& sheet, Account account, QJsonObject more = {}) {
    more.insert("sheet", sheet);
    more.insert("account", AccountName::write(account));
    return more;
}

} // namespace croupier::cities
