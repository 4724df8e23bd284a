#include "db/database.h"

#include "db/migrations.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QSqlRecord>
#include <QUuid>

namespace croupier {
namespace {

StorageError storageError(const QSqlError& error) {
    using Cause = StorageError::Cause;
    // SQLite's primary result codes.
    static const QHash<int, Cause> causes{{3, Cause::ReadOnly},  {5, Cause::Locked},   {6, Cause::Locked},
                                          {8, Cause::ReadOnly},  {11, Cause::Damaged}, {13, Cause::DiskFull},
                                          {14, Cause::ReadOnly}, {26, Cause::Damaged}};
    return {causes.value(error.nativeErrorCode().toInt() % 256, Cause::Other), error.databaseText()};
}

} // namespace

Database::Database(const QString& path, int wait)
    : m_registration(QUuid::createUuid().toString()),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", m_registration.name)) {
    if (!QDir().mkpath(QFileInfo(path).absolutePath()))
        throw StorageError(StorageError::Cause::ReadOnly, path);
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(wait));
    if (!m_connection.open())
        throw storageError(m_connection.lastError());
    checkCompatible(*this);
    run("PRAGMA journal_mode = WAL");
    run("PRAGMA synchronous = FULL");
    run("PRAGMA foreign_keys = ON");
    // What is deleted, often children's names, does not linger in free pages.
    run("PRAGMA secure_delete = ON");
    migrate(*this);
}

QSqlQuery& Database::prepared(const QString& sql) {
    if (const auto known = m_statements.find(sql); known != m_statements.end())
        return known->second;
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw storageError(query.lastError());
    return m_statements.emplace(sql, std::move(query)).first->second;
}

QList<Row> Database::run(const QString& sql, const QVariantList& values) {
    QSqlQuery& query = prepared(sql);
    const auto finish = qScopeGuard([&] { query.finish(); });
    for (int index = 0; index < values.size(); ++index) {
        // Qt would store a null QString as NULL.
        const bool blank = values[index].typeId() == QMetaType::QString && values[index].toString().isNull();
        query.bindValue(index, blank ? QVariant("") : values[index]);
    }
    if (!query.exec())
        throw storageError(query.lastError());
    QList<Row> rows;
    const int columns = query.record().count();
    while (query.next()) {
        Row& row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    if (query.lastError().isValid())
        throw storageError(query.lastError());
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
