#include "db/migrations.h"

#include "db/backups.h"

namespace croupier {
namespace {

constexpr int applicationId = 0x43524F55; // "CROU"

int storedVersion(Database& database) {
    return database.value("PRAGMA user_version").toInt();
}

} // namespace

// A released one is never edited.
const QList<QStringList>& migrations() {
    static const QList<QStringList> all{
        // 1
        {R"(CREATE TABLE games (
                key INTEGER PRIMARY KEY,
                id TEXT NOT NULL UNIQUE,
                header TEXT NOT NULL))",
         // What lists show and search. `indexed` is how many entries `words` was made from.
         R"(CREATE TABLE catalogue (
                game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                kind TEXT NOT NULL,
                started INTEGER NOT NULL,
                binned INTEGER NOT NULL DEFAULT 0,
                indexed INTEGER NOT NULL DEFAULT 0,
                labels TEXT NOT NULL DEFAULT '',
                folded_labels TEXT NOT NULL DEFAULT '',
                words TEXT NOT NULL DEFAULT ''))",
         "CREATE INDEX catalogue_by_date ON catalogue (binned, started)",
         R"(CREATE TABLE entries (
                game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
                number INTEGER NOT NULL,
                made_at INTEGER NOT NULL,
                entry TEXT NOT NULL,
                PRIMARY KEY (game, number)) WITHOUT ROWID)",
         // Apart from `games`, so that an entry rewrites one small row.
         R"(CREATE TABLE progress (
                game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                entries INTEGER NOT NULL,
                finished INTEGER NOT NULL,
                scores TEXT NOT NULL,
                played INTEGER NOT NULL,
                updated_at INTEGER NOT NULL,
                clocks TEXT NOT NULL))",
         "CREATE INDEX progress_by_state ON progress (finished)",
         R"(CREATE TABLE players (
                id TEXT PRIMARY KEY,
                name TEXT NOT NULL,
                comparable TEXT NOT NULL UNIQUE,
                last_game INTEGER NOT NULL))",
         R"(CREATE TABLE seats (
                game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
                seat INTEGER NOT NULL,
                player TEXT NOT NULL REFERENCES players,
                PRIMARY KEY (game, seat)) WITHOUT ROWID)",
         "CREATE INDEX seats_by_player ON seats (player)",
         R"(CREATE TABLE kits (
                game TEXT NOT NULL,
                name TEXT NOT NULL,
                kit TEXT NOT NULL,
                PRIMARY KEY (game, name)))",
         R"(CREATE TABLE shares (
                game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
                port INTEGER NOT NULL,
                active INTEGER NOT NULL))",
         R"(CREATE TABLE tokens (
                game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
                role TEXT NOT NULL,
                token TEXT NOT NULL,
                PRIMARY KEY (game, role)) WITHOUT ROWID)",
         "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID"},
    };
    return all;
}

int schemaVersion() {
    return static_cast<int>(migrations().size());
}

void checkCompatible(Database& database) {
    const bool ours = database.value("PRAGMA application_id").toInt() == applicationId;
    if (!ours && database.value("SELECT count(*) FROM sqlite_master").toInt() > 0)
        throw StorageError(StorageError::Cause::ForeignFile, {});
    if (storedVersion(database) > schemaVersion())
        throw StorageError(StorageError::Cause::NewerRelease, {});
}

void migrate(Database& database, const QList<QStringList>& steps) {
    const int version = storedVersion(database);
    if (version == steps.size())
        return;
    if (version > 0)
        backups::makeAutomatic(database, QDateTime::currentDateTimeUtc());
    database.transaction([&] {
        for (const QStringList& statements : steps.mid(storedVersion(database)))
            for (const QString& statement : statements)
                database.run(statement);
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(steps.size()));
    });
}

} // namespace croupier
