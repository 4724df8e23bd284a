#pragma once

#include "app/game/seating.h"

// An official's own entries, in any game: to read, to take back and to correct.
namespace croupier::seats {

// The latest one, which opens the list, and Undo.
Part ownEntriesBar(const Sitting& sitting);
// Adds the sheet that is asked for, if it is the list, one entry, or the query of `sheetAboutEcho`.
void addOwnEntrySheet(const Sitting& sitting, Screen& screen);
QJsonObject sheetToTakeBack(int number);
// What a page must ask for when its entry repeats that earlier one.
QJsonObject sheetAboutEcho(const QJsonObject& entry, int earlier);

} // namespace croupier::seats
