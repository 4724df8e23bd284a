#include "db/files.h"

#include <QDateTime>
#include <QSaveFile>
#include <QStorageInfo>

namespace croupier::files {

using Cause = StorageError::Cause;

constexpr auto lockName = "in-use";

Cause obstacleIn(const QString& folder, Cause otherwise) {
    constexpr qint64 nextToNothing = 64LL * 1024;
    const QStorageInfo disk(folder);
    const bool full = disk.bytesTotal() > 0 && !disk.isReadOnly() && disk.bytesAvailable() < nextToNothing;
    return full ? Cause::DiskFull : otherwise;
}

Scratch::Scratch(const QString& databasePath)
    : m_folder(QFileInfo(databasePath).absolutePath() + "/croupier-scratch-XXXXXX"),
      m_inUse(filePath(lockName)) {
    if (!m_folder.isValid())
        throw StorageError(obstacleIn(QFileInfo(databasePath).absolutePath(), Cause::ReadOnly),
                           m_folder.errorString());
    m_inUse.tryLock();
}

// Once the lock is free, `clearAbandoned` may put its own in the folder, which is then left to it.
Scratch::~Scratch() {
    m_folder.setAutoRemove(false);
    for (const QFileInfo& item :
         QDir(m_folder.path()).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        if (item.isDir())
            QDir(item.filePath()).removeRecursively();
        else if (!item.fileName().startsWith(lockName))
            QFile::remove(item.filePath());
    m_inUse.unlock();
    QDir().rmdir(m_folder.path());
}

void Scratch::clearAbandoned(const QString& databasePath) {
    for (const QFileInfo& folder :
         QFileInfo(databasePath).dir().entryInfoList({"croupier-scratch-??????"}, QDir::Dirs)) {
        const QString lock = QDir(folder.filePath()).filePath(lockName);
        // One without a lock may have been made this instant.
        if (!QFile::exists(lock) && folder.lastModified().secsTo(QDateTime::currentDateTime()) < 60)
            continue;
        QLockFile inUse(lock);
        inUse.setStaleLockTime(0);
        if (!inUse.tryLock())
            continue;
        inUse.unlock();
        QDir(folder.filePath()).removeRecursively();
    }
}

QByteArray read(const QString& path) {
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw StorageError(Cause::Other, file.errorString());
    return bytes;
}

bool isStream(const QString& path) {
    const QFileInfo file(path);
    // Standard output is one, even when it leads to a plain file.
    return path.startsWith("content:") || path == "/dev/stdout" || path.startsWith("/dev/fd/") ||
           (file.exists() && !file.isFile() && !file.isDir());
}

void write(const QString& path, const QByteArray& bytes) {
    QFile stream(path);
    QSaveFile replacement(path);
    QFileDevice& file = isStream(path) ? static_cast<QFileDevice&>(stream) : replacement;
    // Android keeps the tail of a longer document unless it is told to truncate.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Truncate) || file.write(bytes) != bytes.size() ||
        !(stream.isOpen() ? stream.flush() : replacement.commit()))
        throw StorageError(file.error() == QFile::ResourceError ? Cause::DiskFull : Cause::FileNotWritten,
                           file.errorString());
}

bool looksLikeOurs(const QByteArray& start) {
    constexpr qsizetype applicationIdOffset = 68;
    return start.startsWith("SQLite format 3") && start.mid(applicationIdOffset, 4) == "CROU";
}

bool isABackup(const QString& path) {
    // It is 2 in a file that has a write-ahead log.
    constexpr qsizetype writeVersionOffset = 18;
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    return looksLikeOurs(start) && start[writeVersionOffset] == 1;
}

} // namespace croupier::files
