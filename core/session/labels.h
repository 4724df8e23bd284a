#pragma once

#include "core/session/header.h"

// A game's labels are its title, its note, its date, its preferences, the name of what was played and who has
// each seat. Two copies of it can change them apart, so each change is dated.
namespace croupier::labels {

// Dates those that differ from `before`.
void date(Header& header, const Header& before, qint64 now);

// For a record that has no start. Another device will guess another, so it is marked as a guess.
void guessStart(Header& header, qint64 now);

// A record that was written by hand may reuse an id: for another day, or for other people altogether.
bool twoTables(const Header& one, const Header& other);

struct Merged {
    bool tookTheirs = false;
    // Where theirs said something else.
    bool keptOurs = false;
};
// For two copies of one log. Label by label, the later change wins. If neither was changed, that of the copy
// with more entries does, and a fixed order settles the rest.
Merged merge(Header& ours, const Header& theirs, qsizetype theirLead);
// For two versions that parted: only what was changed by hand passes between them.
void mergeChanges(Header& ours, const Header& theirs, bool sameSeats);

} // namespace croupier::labels
