#pragma once

#include "core/season/championship.h"
#include "db/game_store.h"

// A club's championships and evenings. Both are facts, so devices merge them.
namespace croupier::club {

// Those that end last come first.
QList<season::Championship> championships(Database& database);
// It is given an id if it has none.
void save(Database& database, season::Championship& championship);
void removeChampionship(Database& database, const QString& id);

// An evening is no more than its tables. Those in the bin are left out.
struct EveningTable {
    QString gameId{};
    qint64 key = 0;
    // Both count from 1.
    int round = 0;
    int number = 0;
    bool finished = false;
};

struct EveningSummary {
    QString id{};
    QDateTime started{};
    QDateTime updated{};
    int tables = 0;
    int unfinished = 0;
};

// Newest first.
QList<EveningSummary> evenings(Database& database);
// In order.
QList<EveningTable> tablesOf(Database& database, const QString& eveningId);
// All or none. Returns the evening's id, which is a new one if it had none.
QString addRound(GameStore& store, QString eveningId, const QList<Header>& tables, const Instant& now);

// Stores the result of a table at which nothing was entered, and moves that table to the bin. The result
// takes its start, and its place in its evening if it has one.
void storeResultFor(GameStore& store, const Header& table, StoredGame& result, const Instant& now);

} // namespace croupier::club
