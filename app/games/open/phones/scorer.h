#pragma once

#include "app/games/open/open_view.h"
#include "app/interfaces/game_roles.h"

namespace croupier::open {

// It goes on from what the display shows.
void addScoring(const phones::Phone& phone, const OpenView& view, phones::Screen& screen);
// Places, or scores, for the sides of a table of any game.
phones::Parts resultParts(const phones::Phone& phone);
// A number from a phone's keypad, as the tablet's would have typed it. Empty for none.
QString typedOnAPhone(const QJsonValue& number);

} // namespace croupier::open
