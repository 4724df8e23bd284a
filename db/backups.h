#pragma once

#include "db/files.h"
#include "db/import.h"

namespace croupier::backups {

// A whole and consistent copy, even while another connection writes.
QByteArray snapshot(Database& database);

// The automatic ones lie in a folder beside the database. Newest first.
QStringList automatic(const QString& databasePath);
QDateTime timeOf(const QString& automaticBackup);
// Adds one, then keeps only the newest few.
void makeAutomatic(Database& database, const QDateTime& now, int kept = 3);
// Leaves one fresh backup, and no older copy of any kind, even one that a crash left half made.
void replaceAutomatic(Database& database, const QDateTime& now);

// Checks a backup, then merges its classes, games, kits and settings as an import would.
class Restoration {
public:
    Restoration(GameStore& store, const QByteArray& backup, Instant now);

    // Merges one game, or all the rest after the last. Returns how far it has got, which is 1 at the end.
    double advance();
    [[nodiscard]] const QList<Imported>& games() const { return m_games; }
    [[nodiscard]] int unreadable() const { return m_unreadable; }

private:
    GameStore& m_store;
    Instant m_now;
    files::Scratch m_scratch;
    std::unique_ptr<Database> m_backup;
    QList<Row> m_listed;
    QList<Imported> m_games;
    int m_unreadable = 0;
};

} // namespace croupier::backups
