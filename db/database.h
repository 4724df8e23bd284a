#pragma once

#include <QDateTime>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>
#include <map>
#include <stdexcept>

namespace croupier {

// Thrown by everything in this folder. The transaction that met it has been rolled back.
class StorageError : public std::runtime_error {
public:
    enum class Cause {
        DiskFull,
        ReadOnly,
        Locked,
        Damaged,
        NewerRelease,
        ForeignFile,
        ChangedElsewhere,
        Erased,
        NotABackup,
        FileNotWritten,
        Other
    };

    StorageError(Cause cause, const QString& detail)
        : std::runtime_error(detail.toStdString()), m_cause(cause) {}
    [[nodiscard]] Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

using Row = QVariantList;

// One connection, for one thread. Opening creates the file, or brings it up to this release's schema.
class Database {
public:
    // How many milliseconds to wait for another connection: briefly, where the table waits too, or else
    // patiently.
    static constexpr int brief = 500;
    static constexpr int patient = 10'000;

    // A damaged file cannot be migrated, but its games may still be read.
    enum class Schema { Current, AsItIs };

    explicit Database(const QString& path, int wait = brief, Schema schema = Schema::Current);
    Q_DISABLE_COPY_MOVE(Database)
    ~Database() = default;

    [[nodiscard]] QString path() const { return m_connection.databaseName(); }
    // Runs one statement, and returns all its rows.
    QList<Row> run(const QString& sql, const QVariantList& values = {});
    // The first column of the first row; invalid without one.
    QVariant value(const QString& sql, const QVariantList& values = {});
    // When it returns, the work is on disk. Inside another transaction, it joins that one.
    void transaction(const std::function<void()>& work);

    // It dates this device's changes, in milliseconds since 1970.
    std::function<qint64()> clock = &QDateTime::currentMSecsSinceEpoch;

private:
    // Unregisters the connection, also when the constructor throws.
    struct Registration {
        QString name;
        explicit Registration(QString connectionName) : name(std::move(connectionName)) {}
        Q_DISABLE_COPY_MOVE(Registration)
        ~Registration() { QSqlDatabase::removeDatabase(name); }
    };

    void useWriteAheadLog(int wait);
    QSqlQuery& prepared(const QString& sql);

    Registration m_registration;
    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_statements;
    bool m_inTransaction = false;
};

} // namespace croupier
