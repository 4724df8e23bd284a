#pragma once

#include "core/clock/stopwatch.h"
#include "db/database.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace croupier {

// Why the database cannot be used, and what can be done about it.
class StorageFault : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The fault window is given one")
    Q_PROPERTY(QString message MEMBER m_message NOTIFY changed)
    Q_PROPERTY(QString folder MEMBER m_folder CONSTANT)
    Q_PROPERTY(bool damaged MEMBER m_damaged CONSTANT)
    // When the backup on offer was made; empty without one.
    Q_PROPERTY(QString backupDate READ backupDate NOTIFY changed)

public:
    StorageFault(const StorageError& error, QString databasePath, Instant now);

    [[nodiscard]] QString backupDate() const;
    // Sets the damaged database aside, and puts the backup in its place. If it cannot, `message` says why.
    Q_INVOKABLE void recover();

signals:
    void retryWanted();
    void changed();

private:
    bool attempt(const std::function<void()>& work);

    QString m_databasePath;
    Instant m_now;
    QString m_message;
    QString m_folder;
    bool m_damaged;
    QString m_backup;
};

} // namespace croupier
