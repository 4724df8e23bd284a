#include "db/backups.h"

#include "db/catalogue.h"
#include "db/classes.h"
#include "db/damage.h"
#include "db/merging.h"
#include "db/roster.h"

#include <QDir>
#include <QScopeGuard>

namespace croupier::backups {
namespace {

using Cause = StorageError::Cause;

QDir folderBeside(const QString& databasePath) {
    return QFileInfo(databasePath).absolutePath() + "/backups";
}

QByteArray copyOf(Database& database, const QStringList& leftOut) {
    const files::Scratch scratch(database.path());
    database.run("VACUUM INTO ?", {scratch.filePath("copy")});
    if (!leftOut.isEmpty()) {
        const auto name = QString("copy-%1").arg(facts::randomId());
        const auto forget = qScopeGuard([&] { QSqlDatabase::removeDatabase(name); });
        // Not a Database, which would give the file a write-ahead log.
        QSqlDatabase copy = QSqlDatabase::addDatabase("QSQLITE", name);
        copy.setDatabaseName(scratch.filePath("copy"));
        bool done = copy.open() && QSqlQuery(copy).exec("PRAGMA secure_delete = ON");
        for (const QString& rows : leftOut)
            done = done && QSqlQuery(copy).exec("DELETE FROM " + rows);
        if (!done)
            throw StorageError(files::obstacleIn(QFileInfo(database.path()).absolutePath(), Cause::Other),
                               {});
    }
    return files::read(scratch.filePath("copy"));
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

bool wouldBeEmpty(Database& database) {
    return !database.value("SELECT 1 FROM last_game WHERE key > 0 UNION SELECT 1 FROM facts").isValid();
}

QByteArray snapshot(Database& database) {
    return copyOf(database, {"shares", "tokens", "requests", "drafts",
                             "settings WHERE name = 'broker' AND instr(value, '@')"});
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
                 copyOf(database, {}));
    for (const QString& path : older.mid(kept - 1))
        if (!QFile::remove(path))
            throw StorageError(Cause::ReadOnly, path);
}

void replaceAutomatic(Database& database, const QDateTime& now) {
    // Even with `secure_delete`, a row that once moved between pages may have left a copy behind.
    database.run("VACUUM");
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

Restoration::Restoration(GameStore& store, const QByteArray& backup, Instant now, bool undelete)
    : m_store(store), m_now(std::move(now)), m_undelete(undelete), m_scratch(store.database().path()) {
    if (!files::looksLikeOurs(backup))
        throw StorageError(Cause::NotABackup, {});
    files::write(m_scratch->filePath("copy"), backup);
    m_backup = openChecked(m_scratch->filePath("copy"));
    GameStore theirs(*m_backup, store.rulesFinder());
    versions::settleOldCopies(theirs);
    m_listed =
        m_backup->run("SELECT game, binned, updated_at, sequence FROM catalogue JOIN progress USING (game) "
                      "ORDER BY binned = 2, game");
    for (const classes::SchoolClass& each : classes::all(store.database()))
        m_classes.append({each, classes::pupils(store.database(), each.id)});
    m_erasures = merging::absorb(store, facts::all(*m_backup), m_changes);
    // Those that have just left the bin will be met as known, and each game is counted in one line.
    m_changes.known = -m_changes.unbinned;
}

double Restoration::advance() {
    constexpr qsizetype gamesToAStep = 20;
    if (m_done == m_listed.size()) {
        conclude();
        return 1;
    }
    const QList<Row> rows = m_listed.mid(m_done, gamesToAStep);
    m_store.database().transaction([&] {
        for (const Row& row : rows)
            take(row);
    });
    m_done += rows.size();
    return static_cast<double>(m_done) / static_cast<double>(m_listed.size() + 1);
}

void Restoration::take(const Row& row) {
    using As = Imported::As;
    Database& database = m_store.database();
    // As of its last entry: the time since then was not spent playing.
    versions::Arrival arrival{GameStore(*m_backup, m_store.rulesFinder()).copyAt(row[0].toLongLong()),
                              {row[2].toLongLong(), 0, m_now.bootId + " restored"},
                              row[3].toLongLong()};
    const bool shownThere = row[1].toInt() == catalogue::Shown;
    arrival.wanted = m_undelete && shownThere;
    arrival.copy.clocks.setStopped(true, arrival.asOf);
    mentions::scrub(arrival.copy, m_erasures, m_store.rulesFinder());
    const Imported imported = versions::arrive(m_store, arrival);
    if (shownThere && (imported.as == As::Deleted || catalogue::isBinned(database, imported.id))) {
        if (m_undelete)
            catalogue::setBinned(database, imported.id, false);
        ++(m_undelete ? m_changes.unbinned : m_changes.deletedHere);
        if (imported.as == As::Known)
            return;
    }
    m_changes.added += static_cast<int>(imported.as == As::New);
    m_changes.known += static_cast<int>(imported.as == As::Known && shownThere);
    m_changes.continued += static_cast<int>(imported.as == As::Longer);
    m_changes.parted += static_cast<int>(imported.as == As::Divergent);
    m_changes.unreadable += static_cast<int>(imported.as == As::Unreadable);
    m_changes.relabelled += static_cast<int>(imported.labels.tookTheirs);
}

void Restoration::conclude() {
    m_changes.known = std::max(0, m_changes.known);
    Database& database = m_store.database();
    database.transaction([&] {
        for (const Row& setting : m_backup->run("SELECT name, value FROM settings"))
            database.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", setting);
        roster::forgetTheUnseated(database);
    });
    QList<classes::SchoolClass> added = classes::all(database);
    for (const auto& [before, pupils] : std::as_const(m_classes)) {
        const classes::SchoolClass after = classes::find(database, before.id);
        added.removeIf([&after](const classes::SchoolClass& each) { return each.id == after.id; });
        if (after.id.isEmpty()) {
            m_changes.deletedClasses.append(before.name);
            continue;
        }
        if (after.name != before.name)
            m_changes.renamed.append({before.name, after.name});
        const QList<Participant> listed = classes::pupils(database, after.id);
        const auto staying = std::ranges::count_if(pupils, [&](const Participant& pupil) {
            return std::ranges::count(listed, pupil.id, &Participant::id) > 0;
        });
        m_changes.pupils += static_cast<int>(pupils.size() + listed.size() - (2 * staying));
    }
    for (const classes::SchoolClass& each : std::as_const(added))
        m_changes.newClasses.append(each.name);
    m_backup.reset();
    m_scratch.reset();
    merging::finish(m_store);
}

} // namespace croupier::backups
