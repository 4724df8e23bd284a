#pragma once

#include "db/import.h"

namespace croupier {

// Hears how far a long piece of work has got.
using Progress = std::function<void(qint64 done, qint64 total)>;

namespace backups {

// A whole and consistent copy, even while another connection writes. `path` is replaced only by a complete
// file.
void write(Database& database, const QString& path);

// The automatic ones lie in a folder beside the database. Newest first.
QStringList automatic(const QString& databasePath);
QDateTime timeOf(const QString& automaticBackup);
// Adds one, then keeps only the newest few.
void makeAutomatic(Database& database, const QDateTime& now, int kept = 3);
// Leaves one fresh backup, and no older copy of any kind, even one that a crash left half made.
void replaceAutomatic(Database& database, const QDateTime& now);

struct Restored {
    QList<Imported> games{};
    int unreadable = 0;
};

// Checks the file, which it leaves untouched, then merges its games, kits and settings as an import would.
Restored restore(GameStore& store, const QString& path, const Instant& now, const Progress& progress);

} // namespace backups
} // namespace croupier
