#pragma once

#include "db/database.h"

#include <QLockFile>
#include <QTemporaryDir>

// Plain files beside the database. These throw StorageError.
namespace croupier::files {

// Why nothing can be written in this folder: a full disk, or else `otherwise`.
StorageError::Cause obstacleIn(const QString& folder, StorageError::Cause otherwise);

// SQLite only opens plain files, and the user's may be an Android content:// address. It is not the system's
// temporary folder, which may be small, or shared with other users.
class Scratch {
public:
    explicit Scratch(const QString& databasePath);
    Q_DISABLE_COPY_MOVE(Scratch)
    ~Scratch();
    [[nodiscard]] QString filePath(const QString& name) const { return m_folder.filePath(name); }

    // Removes those of programs that were killed.
    static void clearAbandoned(const QString& databasePath);

private:
    QTemporaryDir m_folder;
    QLockFile m_inUse;
};

QByteArray read(const QString& path);
// A pipe, a device or an Android document: what is written to as it is, and never replaced.
bool isStream(const QString& path);
// Any other file is replaced only by a complete one.
void write(const QString& path, const QByteArray& bytes);

// By the first hundred bytes. Opening any other file would make a database of it.
bool looksLikeOurs(const QByteArray& start);

// Not a database that a program has used in place. Never ask it of this program's own.
bool isABackup(const QString& path);

} // namespace croupier::files
