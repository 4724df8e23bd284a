#pragma once

#include "core/session/header.h"

// A game's labels are its title, its note, its date, its preferences and each name. Two copies of it can
// change them apart, so each change is dated.
namespace croupier::labels {

// Dates those that differ from `before`.
void date(Header& header, const Header& before, qint64 now);

// For a record that has no start. Another device will guess another, so it is marked as a guess.
void guessStart(Header& header, qint64 now);

// Whether these can be two copies of one table, in spite of corrected names.
bool sameTable(const Header& one, const Header& other);

struct Merged {
    bool tookTheirs = false;
    // Where theirs said something else.
    bool keptOurs = false;
};
// Label by label, the later change wins. If neither was changed, that of the game that has gone further does.
Merged merge(Header& ours, const Header& theirs, bool theirsWentFurther);

} // namespace croupier::labels
