#pragma once

#include "app/games/open/past/sheet_plays.h"

namespace croupier::open {

// One game, as a sheet writes it.
struct WrittenPlay {
    QString date{};
    QString game{};
    QList<SheetPlay::Player> players{};
};

// In the sheet's order. A date, a game or a table that is left blank is that of the row above.
QList<WrittenPlay> playsWrittenIn(const ClubSheet& given);

} // namespace croupier::open
