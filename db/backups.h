#pragma once

#include "db/classes.h"
#include "db/files.h"
#include "db/import.h"
#include "db/mentions.h"

namespace croupier::backups {

// A consistent copy, even while another connection writes. It may be handed to anybody, so it holds nothing
// that leads to a shared table, and nothing half typed.
QByteArray snapshot(Database& database);
// Nothing was ever stored in it.
bool wouldBeEmpty(Database& database);

// The automatic ones lie in a folder beside the database. Newest first.
QStringList automatic(const QString& databasePath);
QDateTime timeOf(const QString& automaticBackup);
// Adds one, then keeps only the newest few.
void makeAutomatic(Database& database, const QDateTime& now, int kept = 3);
// Leaves one fresh backup, and no older copy of any kind, even one that a crash left half made.
void replaceAutomatic(Database& database, const QDateTime& now);

// Checks a backup, then merges its facts, its games and the settings that were never chosen here.
class Restoration {
public:
    // With `undelete`, its games that were deleted here come back.
    Restoration(GameStore& store, const QByteArray& backup, Instant now, bool undelete = false);
    Q_DISABLE_COPY_MOVE(Restoration)
    ~Restoration() = default;

    // Merges a few games, or all the rest after the last. Returns how far it has got, which is 1 at the end.
    double advance();
    [[nodiscard]] const Changes& changes() const { return m_changes; }

private:
    void take(const Row& row);
    void conclude();

    GameStore& m_store;
    Instant m_now;
    bool m_undelete;
    std::optional<files::Scratch> m_scratch;
    std::unique_ptr<Database> m_backup;
    QList<Row> m_listed;
    qsizetype m_done = 0;
    QList<Erasure> m_erasures;
    // Each with its pupils, as they were before.
    QList<std::pair<classes::SchoolClass, QList<Participant>>> m_classes;
    Changes m_changes;
};

} // namespace croupier::backups
