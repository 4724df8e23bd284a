#pragma once

#include "core/session/labels.h"
#include "db/game_store.h"

namespace croupier {

struct Imported {
    enum class As { New, Known, Longer, Divergent, Deleted, Unreadable };
    QString id;
    As as = As::New;
    labels::Merged labels{};
};

// Copies of a game whose logs have parted are its versions. All are kept, each in a row of its own, and the
// one that counts bears the game's id.
namespace versions {

struct Arrival {
    Copy copy;
    // When its clocks were read.
    Instant asOf;
    // Its place among games that began in the same second; 0 for the last.
    qint64 sequence = 0;
    // It comes in even if it was erased from this device's bin.
    bool wanted = false;
    // If it has parted from those that are here, it is a game of its own; or it does not count yet.
    enum class IfParted { Compete, StandApart, Wait } ifParted = IfParted::Compete;
};

// Its people's facts are here already, and it holds no erased name.
Imported arrive(GameStore& store, const Arrival& arrival);

// Makes the rows of the games that began with this id follow the facts. Returns whether any changed its part.
bool settle(GameStore& store, const QString& root);
// Up to 0.2.0, every copy counted.
void settleOldCopies(GameStore& store);

// From now on, whatever has the first id is a version of the second game, which goes on counting as it is.
void join(GameStore& store, const QString& playId, const QString& root);

// The ids of that game's rows, its own first.
QStringList of(Database& database, const QString& id);
// How many entries two of them have in common.
qsizetype sharedEntries(GameStore& store, const QString& one, const QString& other);
// Both take the id of a row.
void keep(GameStore& store, const QString& versionId);
void setApart(GameStore& store, const QString& versionId);
// Stores a new set-up for the game with this header's id, as the version that counts. Returns the game's id.
QString replace(GameStore& store, const StoredGame& game, const Instant& now);

} // namespace versions
} // namespace croupier
