#include "db/backups.h"

#include "db/catalogue.h"
#include "db/classes.h"
#include "db/damage.h"
#include "db/kit_store.h"

#include <QDir>

namespace croupier::backups {
namespace {

using Cause = StorageError::Cause;

QDir folderBeside(const QString& databasePath) {
    return QFileInfo(databasePath).absolutePath() + "/backups";
}

void mergeKitsAndSettings(Database& from, Database& into) {
    for (const Row& game : from.run("SELECT DISTINCT game FROM kits"))
        kits::merge(into, game[0].toString(), kits::all(from, game[0].toString()));
    for (const Row& setting : from.run("SELECT name, value FROM settings"))
        into.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", setting);
}

std::unique_ptr<Database> openChecked(const QString& path) {
    try {
        auto database = std::make_unique<Database>(path);
        if (database->value("PRAGMA integrity_check") == "ok")
            return database;
    } catch (const StorageError& error) {
        if (error.cause() != Cause::Damaged)
            throw;
    }
    damage::release(path);
    throw StorageError(Cause::NotABackup, {});
}

} // namespace

QByteArray snapshot(Database& database) {
    const files::Scratch scratch(database.path());
    database.run("VACUUM INTO ?", {scratch.filePath("copy")});
    return files::read(scratch.filePath("copy"));
}

QStringList automatic(const QString& databasePath) {
    const QDir folder = folderBeside(databasePath);
    QStringList paths;
    for (const QString& name :
         folder.entryList({"*.croupier-backup"}, QDir::Files, QDir::Name | QDir::Reversed))
        paths.append(folder.filePath(name));
    return paths;
}

QDateTime timeOf(const QString& automaticBackup) {
    return QDateTime::fromString(QFileInfo(automaticBackup).baseName().section(u'-', 1) + u'Z',
                                 "yyyyMMdd-HHmmsst");
}

// They are numbered, because the date can go backwards.
void makeAutomatic(Database& database, const QDateTime& now, int kept) {
    // A copy of a damaged file must not push out a sound one.
    if (database.value("PRAGMA integrity_check(1)") != "ok") {
        damage::hold(database.path());
        throw StorageError(Cause::Damaged, {});
    }
    const QStringList older = automatic(database.path());
    const int number = QFileInfo(older.value(0)).baseName().section(u'-', 0, 0).toInt() + 1;
    const QDir folder = folderBeside(database.path());
    folder.mkpath(".");
    files::write(folder.filePath(QString("%1-%2.croupier-backup")
                                     .arg(number, 6, 10, QChar(u'0'))
                                     .arg(now.toUTC().toString("yyyyMMdd-HHmmss"))),
                 snapshot(database));
    for (const QString& path : older.mid(kept - 1))
        if (!QFile::remove(path))
            throw StorageError(Cause::ReadOnly, path);
}

void replaceAutomatic(Database& database, const QDateTime& now) {
    makeAutomatic(database, now, 1);
    const QDir folder = folderBeside(database.path());
    for (const QString& unfinished : folder.entryList({"*.croupier-backup.*"}, QDir::Files))
        QFile::remove(folder.filePath(unfinished));
    for (const QFileInfo& scratch :
         QFileInfo(database.path()).dir().entryInfoList({"croupier-scratch-??????"}, QDir::Dirs))
        QDir(scratch.filePath()).removeRecursively();
    // The write-ahead log still holds the pages as they were.
    if (database.value("PRAGMA wal_checkpoint(TRUNCATE)").toBool())
        throw StorageError(Cause::Locked, {});
}

Restoration::Restoration(GameStore& store, const QByteArray& backup, Instant now)
    : m_store(store), m_now(std::move(now)), m_scratch(store.database().path()) {
    if (!files::looksLikeOurs(backup))
        throw StorageError(Cause::NotABackup, {});
    files::write(m_scratch.filePath("copy"), backup);
    m_backup = openChecked(m_scratch.filePath("copy"));
    m_listed = m_backup->run(
        "SELECT id, binned, updated_at FROM games JOIN catalogue ON game = key JOIN progress USING (game) ORDER BY key");
    // Before their tables, which know only some of their pupils.
    classes::merge(*m_backup, store.database());
}

double Restoration::advance() {
    Database& database = m_store.database();
    const qsizetype done = m_games.size() + m_unreadable;
    if (done == m_listed.size()) {
        database.transaction([&] { mergeKitsAndSettings(*m_backup, database); });
        return 1;
    }
    const Row& row = m_listed[done];
    if (Result<StoredGame, RecordError> game =
            GameStore(*m_backup, m_store.rulesFinder()).load(row[0].toString())) {
        // As of its last entry: the time since then was not spent playing.
        const Instant lastPlayed{row[2].toLongLong(), 0, m_now.bootId + " restored"};
        game->clocks.setStopped(true, lastPlayed);
        database.transaction([&] {
            const Imported imported = importGame(m_store, std::move(*game), lastPlayed);
            const bool added = imported.as == Imported::As::New || imported.as == Imported::As::Divergent;
            if (added || !row[1].toBool())
                catalogue::setBinned(database, imported.id, row[1].toBool());
            m_games.append(imported);
        });
    } else {
        ++m_unreadable;
    }
    return static_cast<double>(done + 1) / static_cast<double>(m_listed.size() + 1);
}

} // namespace croupier::backups
