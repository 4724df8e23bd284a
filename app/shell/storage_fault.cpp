#include "app/shell/storage_fault.h"

#include "app/ground/wording/language.h"
#include "app/interfaces/game_module.h"
#include "app/interfaces/refusals.h"
#include "db/backups.h"
#include "db/recovery.h"

#include <QFileInfo>

namespace croupier {

StorageFault::StorageFault(const StorageError& error, QString databasePath, Instant now)
    : m_databasePath(std::move(databasePath)), m_now(std::move(now)), m_message(wording::storageError(error)),
      m_folder(QFileInfo(m_databasePath).path()), m_damaged(error.cause() == StorageError::Cause::Damaged) {
    if (m_damaged)
        attempt([this] { m_backup = recovery::soundBackup(m_databasePath); });
}

QString StorageFault::backupDate() const {
    const QDateTime made = backups::timeOf(m_backup).toLocalTime();
    return m_backup.isEmpty() ? QString() : currentLocale().toString(made, "d MMMM yyyy, HH:mm");
}

void StorageFault::recover() {
    const auto replace = [this] {
        // Again, since a full disk may have kept the first search from checking any.
        m_backup = recovery::soundBackup(m_databasePath);
        recovery::replace(m_databasePath, m_backup, findRules, m_now);
    };
    if (m_damaged && attempt(replace))
        emit retryWanted();
}

bool StorageFault::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const StorageError& error) {
        m_message = wording::storageError(error);
        emit changed();
        return false;
    }
}

} // namespace croupier
