#include "db/database.h"

#include "db/backups.h"
#include "db/damage.h"
#include "db/files.h"
#include "db/migrations.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QSqlRecord>
#include <QThread>
#include <QUuid>

namespace croupier {
namespace {

StorageError storageError(const QSqlError& error, const QString& path) {
    using Cause = StorageError::Cause;
    // SQLite's primary result codes.
    static const QHash<int, Cause> causes{{3, Cause::ReadOnly},  {5, Cause::Locked},   {6, Cause::Locked},
                                          {8, Cause::ReadOnly},  {11, Cause::Damaged}, {13, Cause::DiskFull},
                                          {14, Cause::ReadOnly}, {26, Cause::Damaged}};
    Cause cause = causes.value(error.nativeErrorCode().toInt() % 256, Cause::Other);
    if (cause == Cause::Damaged)
        damage::hold(path);
    // SQLite has other names for a full disk when it cannot create or grow the files beside the database.
    if (cause == Cause::Other || cause == Cause::ReadOnly)
        cause = files::obstacleIn(QFileInfo(path).absolutePath(), cause);
    return {cause, error.databaseText()};
}

void checkBeforeOpening(const QString& path) {
    const QFileInfo file(path);
    const QFileInfo log(path + "-wal");
    // SQLite would open it for reading, and stay so after the permissions are mended.
    if (!QDir().mkpath(file.absolutePath()) || (file.exists() && !file.isWritable()) ||
        (log.exists() && !log.isWritable()))
        throw StorageError(StorageError::Cause::ReadOnly, path);
    // SQLite would take a file cut to nothing for a new one, and delete its log.
    // The log is looked at first, since another program may be making both.
    if ((log.size() > 0 || (file.exists() && !backups::automatic(path).isEmpty())) &&
        QFileInfo(path).size() == 0)
        throw StorageError(StorageError::Cause::Damaged, path);
}

} // namespace

Database::Database(const QString& path, int wait, Schema schema)
    : m_registration(QUuid::createUuid().toString()),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", m_registration.name)) {
    checkBeforeOpening(path);
    files::Scratch::clearAbandoned(path);
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(wait));
    if (!m_connection.open())
        throw storageError(m_connection.lastError(), path);
    checkCompatible(*this);
#ifdef Q_OS_WASM
    // The file is in memory, and the page stores each commit's changes to it in one transaction of its own.
    run("PRAGMA journal_mode = MEMORY");
#else
    useWriteAheadLog(wait);
#endif
    run("PRAGMA synchronous = FULL");
    // On Apple's systems, a commit survives a power cut only with this.
    run("PRAGMA fullfsync = ON");
    run("PRAGMA foreign_keys = ON");
    // What is deleted, often children's names, does not linger in free pages.
    run("PRAGMA secure_delete = ON");
    if (schema == Schema::Current)
        migrate(*this);
}

// For this change SQLite does not wait by itself, and programs that start together on a new file all make it.
void Database::useWriteAheadLog(int wait) {
    for (const QDeadlineTimer deadline(wait);; QThread::msleep(5)) {
        try {
            run("PRAGMA journal_mode = WAL");
            return;
        } catch (const StorageError& error) {
            if (error.cause() != StorageError::Cause::Locked || deadline.hasExpired())
                throw;
        }
    }
}

QSqlQuery& Database::prepared(const QString& sql) {
    if (const auto known = m_statements.find(sql); known != m_statements.end())
        return known->second;
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw storageError(query.lastError(), path());
    return m_statements.emplace(sql, std::move(query)).first->second;
}

QList<Row> Database::run(const QString& sql, const QVariantList& values) {
    if (damage::held(path()))
        throw StorageError(StorageError::Cause::Damaged, {});
    QSqlQuery& query = prepared(sql);
    const auto finish = qScopeGuard([&] { query.finish(); });
    for (int index = 0; index < values.size(); ++index) {
        // Qt would store a null QString as NULL.
        const bool blank = values[index].typeId() == QMetaType::QString && values[index].toString().isNull();
        query.bindValue(index, blank ? QVariant("") : values[index]);
    }
    if (!query.exec())
        throw storageError(query.lastError(), path());
    QList<Row> rows;
    const int columns = query.record().count();
    while (query.next()) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    if (query.lastError().isValid())
        throw storageError(query.lastError(), path());
    return rows;
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    return run(sql, values).value(0).value(0);
}

void Database::transaction(const std::function<void()>& work) {
    if (m_inTransaction) {
        work();
        return;
    }
    run("BEGIN IMMEDIATE");
    m_inTransaction = true;
    const auto leave = qScopeGuard([this] { m_inTransaction = false; });
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // Its result is ignored: after some errors SQLite has already rolled back.
        QSqlQuery(m_connection).exec("ROLLBACK");
        throw;
    }
}

} // namespace croupier
