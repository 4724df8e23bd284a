#pragma once

#include "app/interfaces/game_module.h"

namespace croupier::phones {

// The season that a finished game belongs to. It is read only when a display asks for it.
using SeasonSource = std::function<QList<Section>()>;

// All that a phone shows: its game's screen, in what surrounds every game.
QJsonObject viewFor(const Phone& phone, const SeasonSource& season = {});
// The display, while the host shows a part of a report on it.
QJsonObject viewOf(const Section& presented, const Session& session);
// The table's clock, which may be null, and those that step, by id. The page counts them down.
// With them goes the time of play, by which the page dates its entries.
QJsonObject clocksFor(const Clocks& clocks, const Instant& now);
// What the page says by itself, such as that it is offline.
QJsonObject pagePhrases();

} // namespace croupier::phones
