#pragma once

#include "app/games/cities/cities_offers.h"
#include "app/games/cities/cities_view.h"
#include "app/games/cities/phones/duties.h"

// The phones' screens. They lay out the same view and offers as the tablet's.
namespace croupier::cities {

inline const CitiesView& viewAt(const phones::Phone& phone) {
    return phone.moment.once("view", [&] { return viewOf(phone.moment); });
}

// The pieces that several roles show: pieces.cpp.
phones::Part pawnPart(int seat, const QString& colour);
phones::Parts citizenFace(const CitizenView& citizen);
phones::Part councilPips(const CityView& city);
// What the table waits for, where that is more than the bankers' own work; else empty.
QString tablePrompt(const phones::Phone& phone);
// In a guided game, what is to be read aloud.
phones::Part readingCard(const phones::Phone& phone);
// Latest first, with a button for older lines.
phones::Part bookPart(const phones::Phone& phone, Account account, bool taxRegister);

// Both boards of a guided game: board.cpp.
phones::Part boardsPart(const phones::Phone& phone);

phones::Screen bankerScreen(const phones::Phone& phone);
phones::Screen allBanksScreen(const phones::Phone& phone);
phones::Screen citizenScreen(const phones::Phone& phone);
phones::Screen displayScreen(const phones::Phone& phone);

// A banker's. Each of the last two adds the sheet that is asked for, if it is one of its own and still
// makes sense.
phones::Parts councilParts(const CouncilView& council, const CitiesOffers& offers);
void addCouncilSheet(const phones::Phone& phone, const CitiesOffers& offers, phones::Screen& screen);
void addAccountSheet(const phones::Phone& phone, const CitiesOffers& offers, phones::Screen& screen);

// What a button asks for, to open a sheet about an account.
inline phones::Ask sheetOn(phones::Ask::Sheet sheet, Account account, std::optional<int> mode = {}) {
    return {.sheet = sheet, .account = account.index, .mode = mode};
}
inline phones::Ask sheetOn(const Offer& offer, Account account) {
    return {.sheet = phones::Ask::Sheet::Offer, .offer = offer.name, .account = account.index};
}

} // namespace croupier::cities
