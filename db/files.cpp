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

void copy(const QString& from, const QString& to) {
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly))
        throw StorageError(Cause::NotABackup, source.errorString());
    QSaveFile target(to);
    target.setDirectWriteFallback(to.startsWith("content:"));
    bool written = target.open(QIODevice::WriteOnly);
    while (written && !source.atEnd()) {
        const QByteArray piece = source.read(1 << 20);
        written = !piece.isEmpty() && target.write(piece) == piece.size();
    }
    if (!written || !target.commit())
        throw StorageError(target.error() == QFile::ResourceError ? Cause::DiskFull : Cause::FileNotWritten,
                           target.errorString());
}

bool looksLikeOurs(const QString& path) {
    constexpr qsizetype applicationIdOffset = 68;
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    return start.startsWith("SQLite format 3") && start.mid(applicationIdOffset, 4) == "CROU";
}

} // namespace croupier::files
