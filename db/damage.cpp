#include "db/damage.h"

#include <QMutex>
#include <QSqlDatabase>
#include <QSqlQuery>

namespace croupier::damage {
namespace {

struct Watch {
    QMutex mutex;
    std::function<void(const QString&)> heard;
};

Watch& watch() {
    static Watch only;
    return only;
}

QString holderName(const QString& databasePath) {
    return "holding " + databasePath;
}

} // namespace

// The last connection to close folds the log into the file and deletes it, unless it can only read.
void hold(const QString& databasePath) {
    const QMutexLocker lock(&watch().mutex);
    if (held(databasePath))
        return;
    QSqlDatabase holder = QSqlDatabase::addDatabase("QSQLITE", holderName(databasePath));
    holder.setDatabaseName(databasePath);
    holder.setConnectOptions("QSQLITE_OPEN_READONLY");
    // Even a read that fails takes the lock that tells the others they are not the last.
    if (holder.open())
        QSqlQuery(holder).exec("PRAGMA user_version");
    if (watch().heard)
        watch().heard(databasePath);
}

bool held(const QString& databasePath) {
    return QSqlDatabase::contains(holderName(databasePath));
}

void release(const QString& databasePath) {
    const QMutexLocker lock(&watch().mutex);
    QSqlDatabase::removeDatabase(holderName(databasePath));
}

Listener::Listener(std::function<void(const QString&)> heard) {
    const QMutexLocker lock(&watch().mutex);
    watch().heard = std::move(heard);
}

Listener::~Listener() {
    const QMutexLocker lock(&watch().mutex);
    watch().heard = nullptr;
}

} // namespace croupier::damage
