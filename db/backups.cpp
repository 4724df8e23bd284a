#include "db/backups.h"

#include "db/catalogue.h"
#include "db/damage.h"
#include "db/files.h"

#include <QDir>
#include <QTimeZone>

namespace croupier::backups {
namespace {

using Cause = StorageError::Cause;

QDir folderBeside(const QString& databasePath) {
    return QFileInfo(databasePath).absolutePath() + "/backups";
}

void mergeKitsAndSettings(Database& from, Database& into) {
    for (Row kit : from.run("SELECT game, name, kit FROM kits")) {
        const QString name = kit[1].toString();
        const auto namesake = [&] {
            return into.value("SELECT kit FROM kits WHERE game = ? AND name = ?", kit.first(2));
        };
        for (int copy = 2; namesake().isValid() && namesake() != kit[2]; ++copy)
            kit[1] = name + u' ' + QString::number(copy);
        into.run("INSERT OR IGNORE INTO kits VALUES (?, ?, ?)", kit);
    }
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

void write(Database& database, const QString& path) {
    const QTemporaryDir scratch = files::scratchBeside(database.path());
    database.run("VACUUM INTO ?", {scratch.filePath("copy")});
    files::copy(scratch.filePath("copy"), path);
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
    QDateTime time =
        QDateTime::fromString(QFileInfo(automaticBackup).baseName().section(u'-', 1), "yyyyMMdd-HHmmss");
    time.setTimeZone(QTimeZone::utc());
    return time;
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
    write(database, folder.filePath(QString("%1-%2.croupier-backup")
                                        .arg(number, 6, 10, QChar(u'0'))
                                        .arg(now.toUTC().toString("yyyyMMdd-HHmmss"))));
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
}

Restored restore(GameStore& store, const QString& path, const Instant& now, const Progress& progress) {
    if (!files::looksLikeOurs(path))
        throw StorageError(Cause::NotABackup, {});
    const QTemporaryDir scratch = files::scratchBeside(store.database().path());
    files::copy(path, scratch.filePath("copy"));
    const std::unique_ptr<Database> backup = openChecked(scratch.filePath("copy"));
    const GameStore source(*backup, store.rulesFinder());

    Restored restored;
    const QList<Row> games = backup->run(
        "SELECT id, binned, updated_at FROM games JOIN catalogue ON game = key JOIN progress USING (game) ORDER BY key");
    for (const Row& row : games) {
        progress(restored.games.size() + restored.unreadable, games.size());
        Result<StoredGame, RecordError> game = source.load(row[0].toString());
        if (!game) {
            ++restored.unreadable;
            continue;
        }
        // As of its last entry: the time since then was not spent playing.
        const Instant lastPlayed{row[2].toLongLong(), 0, now.bootId + " restored"};
        game->clocks.setStopped(true, lastPlayed);
        store.database().transaction([&] {
            const Imported imported = importGame(store, std::move(*game), lastPlayed);
            const bool added = imported.as == Imported::As::New || imported.as == Imported::As::Divergent;
            if (added || !row[1].toBool())
                catalogue::setBinned(store.database(), imported.id, row[1].toBool());
            restored.games.append(imported);
        });
    }
    store.database().transaction([&] { mergeKitsAndSettings(*backup, store.database()); });
    return restored;
}

} // namespace croupier::backups
