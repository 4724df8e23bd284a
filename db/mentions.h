#pragma once

#include "db/game_store.h"

namespace croupier {

// A text of a stored game that holds somebody's name.
struct Mention {
    QString gameId;
    // The same on every device.
    QString place;
    QString text;
    // They took part in it, or their class did.
    bool theirGame = false;
    // It is to be replaced.
    bool ticked = false;
};

// What it takes to put a label in the place of one person's name.
struct Erasure {
    QStringList ids{};
    QStringList spellings{};
    QString label{};
    QString classId{};
    // Other people's names that hold theirs, such as "Rose B." for Rose.
    QStringList longerNames{};
    // By place, where somebody decided otherwise than by whose game it is.
    QHash<QString, bool> ticks{};
};

namespace mentions {

// Those of their own games first. Seats are left out, since they always take the label.
QList<Mention> of(GameStore& store, const QString& personId);

// Of everybody who is erased. Only the ids of `spellings` still have names to look for.
QList<Erasure> erasures(Database& database, const QHash<QString, QStringList>& spellings = {});
// Both return whether anything changed.
bool scrub(Copy& copy, const QList<Erasure>& erasures, const RulesFinder& findRules);
bool scrubStored(GameStore& store, QList<Erasure> erasures);

} // namespace mentions
} // namespace croupier
