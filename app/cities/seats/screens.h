#pragma once

#include "app/cities/cities_offers.h"
#include "app/cities/cities_view.h"
#include "app/cities/seats/roles.h"

// The phones' screens. They lay out the same view and offers as the tablet's.
namespace croupier::cities {

inline const CitiesView& viewAt(const seats::Sitting& sitting) {
    return sitting.moment.once("view", [&] { return viewOf(sitting.moment); });
}

// The pieces that several roles show: pieces.cpp.
seats::Part pawnPart(int seat, const QString& colour);
seats::Parts citizenFace(const CitizenView& citizen);
seats::Part councilPips(const CityView& city);
// What the table waits for, where that is more than the bankers' own work; else empty.
QString tablePrompt(const seats::Sitting& sitting);
// In a guided game, what is to be read aloud.
seats::Part readingCard(const seats::Sitting& sitting);
// Latest first, with a button for older lines.
seats::Part bookPart(const seats::Sitting& sitting, Account account, bool taxRegister);

// Both boards of a guided game: board.cpp.
seats::Part boardsPart(const seats::Sitting& sitting);

seats::Screen bankerScreen(const seats::Sitting& sitting);
seats::Screen citizenScreen(const seats::Sitting& sitting);
seats::Screen displayScreen(const seats::Sitting& sitting);

// A banker's. Each of the last two adds the sheet that is asked for, if it is one of its own and still
// makes sense.
seats::Parts councilParts(const CouncilView& council, const CitiesOffers& offers);
void addCouncilSheet(const seats::Sitting& sitting, const CitiesOffers& offers, seats::Screen& screen);
void addAccountSheet(const seats::Sitting& sitting, const CitiesOffers& offers, seats::Screen& screen);

// What a button asks for, to open a sheet about an account.
inline seats::Ask sheetOn(seats::Ask::Sheet sheet, Account account, std::optional<int> mode = {}) {
    return {.sheet = sheet, .account = account.index, .mode = mode};
}
inline seats::Ask sheetOn(const Offer& offer, Account account) {
    return {.sheet = seats::Ask::Sheet::Offer, .offer = offer.name, .account = account.index};
}

} // namespace croupier::cities
