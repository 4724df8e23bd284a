#pragma once

#include "db/game_store.h"

// Wherever a person's name is written in stored games: as a seat's, or inside some other text.
namespace croupier::mentions {

// An exported record no longer matches a game whose entries were rewritten, so only erasing goes that far.
enum class Reach { Labels, Everywhere };

// A longer name of somebody else's is left alone, and so is a namesake in another class.
void replace(GameStore& store, const QString& personId, const QString& with, Reach reach, const Instant& now);

} // namespace croupier::mentions
