#include "db/recovery.h"

#include "db/backups.h"
#include "db/catalogue.h"
#include "db/damage.h"
#include "db/files.h"
#include "db/merging.h"

#include <QScopeGuard>

namespace croupier::recovery {
namespace {

// Damage ends this piece of work only. Anything else, such as a full disk, is still thrown.
void despiteDamage(const QString& path, const std::function<void()>& work) {
    const auto release = qScopeGuard([&] { damage::release(path); });
    try {
        work();
    } catch (const StorageError& error) {
        using Cause = StorageError::Cause;
        if (error.cause() == Cause::DiskFull || error.cause() == Cause::ReadOnly)
            throw;
    }
}

// Tonight's game is newer than any backup, and damage seldom reaches every page.
void salvage(const QString& wreckPath, GameStore& store, const Instant& now) {
    despiteDamage(wreckPath, [&] {
        Database wreck(wreckPath, Database::brief, Database::Schema::AsItIs);
        const GameStore source(wreck, store.rulesFinder());
        despiteDamage(wreckPath, [&] {
            Changes changes;
            merging::absorb(store, facts::all(wreck), changes);
        });
        QList<Row> ids;
        // The table and its index each list them.
        for (const char* query : {"SELECT id FROM games NOT INDEXED", "SELECT id FROM games ORDER BY id"})
            if (ids.isEmpty())
                despiteDamage(wreckPath, [&] { ids = wreck.run(query); });
        for (const Row& id : std::as_const(ids)) {
            despiteDamage(wreckPath, [&] {
                Result<StoredGame, RecordError> game = source.load(id[0].toString());
                if (!game)
                    return;
                const QString kept = importGame(store, std::move(*game), now).id;
                if (kept == id[0])
                    catalogue::setBinned(store.database(), kept, catalogue::isBinned(wreck, kept));
            });
        }
    });
}

QString setAside(const QString& databasePath) {
    const QFileInfo database(databasePath);
    QDir folder = database.dir();
    int number = 1;
    while (folder.exists(QString("damaged-%1").arg(number)))
        ++number;
    const QString name = QString("damaged-%1").arg(number);
    if (!folder.mkdir(name) || !folder.cd(name))
        throw StorageError(files::obstacleIn(folder.path(), StorageError::Cause::ReadOnly), name);
    // The log first: SQLite deletes one that it finds without its database.
    for (const char* suffix : {"-wal", "-shm", ""})
        if (const QString file = databasePath + suffix;
            QFile::exists(file) && !QFile::rename(file, folder.filePath(database.fileName() + suffix)))
            throw StorageError(StorageError::Cause::ReadOnly, file);
    return folder.path();
}

} // namespace

QString soundBackup(const QString& databasePath) {
    for (const QString& backup : backups::automatic(databasePath)) {
        QFile file(backup);
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (!files::looksLikeOurs(bytes))
            continue;
        // Opening changes a file, so it is a copy that is checked.
        const files::Scratch scratch(databasePath);
        const QString copy = scratch.filePath("copy");
        files::write(copy, bytes);
        bool sound = false;
        despiteDamage(copy, [&] {
            sound =
                Database(copy, Database::brief, Database::Schema::AsItIs).value("PRAGMA integrity_check") ==
                "ok";
        });
        if (sound)
            return backup;
    }
    return {};
}

QString replace(const QString& databasePath, const QString& backup, const RulesFinder& findRules,
                const Instant& now) {
    damage::release(databasePath);
    const files::Scratch scratch(databasePath);
    const QString fresh = scratch.filePath("fresh");
    const QString wreck = scratch.filePath("wreck");
    if (!backup.isEmpty())
        files::write(fresh, files::read(backup));
    for (const char* suffix : {"", "-wal"})
        if (QFile::exists(databasePath + suffix))
            files::write(wreck + suffix, files::read(databasePath + suffix));
    {
        Database database(fresh);
        GameStore store(database, findRules);
        versions::settleOldCopies(store);
        salvage(wreck, store, now);
        // Only the file itself is moved into place.
        database.run("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    QString folder = setAside(databasePath);
    if (!QFile::rename(fresh, databasePath))
        throw StorageError(StorageError::Cause::ReadOnly, databasePath);
    return folder;
}

} // namespace croupier::recovery
