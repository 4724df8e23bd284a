#include "db/files.h"

#include <QSaveFile>
#include <QStorageInfo>

namespace croupier::files {

using Cause = StorageError::Cause;

Cause obstacleIn(const QString& folder, Cause otherwise) {
    constexpr qint64 nextToNothing = 64LL * 1024;
    const QStorageInfo disk(folder);
    const bool full = disk.bytesTotal() > 0 && !disk.isReadOnly() && disk.bytesAvailable() < nextToNothing;
    return full ? Cause::DiskFull : otherwise;
}

QTemporaryDir scratchBeside(const QString& databasePath) {
    const QString folder = QFileInfo(databasePath).absolutePath();
    QTemporaryDir scratch(folder + "/croupier-scratch-XXXXXX");
    if (!scratch.isValid())
        throw StorageError(obstacleIn(folder, Cause::ReadOnly), scratch.errorString());
    return scratch;
}

QByteArray read(const QString& path) {
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw StorageError(Cause::Other, file.errorString());
    return bytes;
}

void write(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // An Android document cannot be replaced by renaming.
    file.setDirectWriteFallback(path.startsWith("content:"));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw StorageError(file.error() == QFile::ResourceError ? Cause::DiskFull : Cause::FileNotWritten,
                           file.errorString());
}

bool looksLikeOurs(const QByteArray& start) {
    constexpr qsizetype applicationIdOffset = 68;
    return start.startsWith("SQLite format 3") && start.mid(applicationIdOffset, 4) == "CROU";
}

} // namespace croupier::files
