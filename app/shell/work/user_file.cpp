#include "app/shell/work/user_file.h"

#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "db/files.h"

#include <QDir>

#include <filesystem>

namespace croupier {

UserFile::UserFile(const QUrl& url)
    : m_name(url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded)) {}

Verdict UserFile::failure(const Error& error) const {
    return {.failed = {error.line == 0
                           ? wording::labelled(m_name, error.message)
                           : tr("%1, line %2: %3").arg(m_name, QString::number(error.line), error.message)}};
}

// By any link to it. The files beside it are as much the database as its own, even those that are not there
// yet.
std::optional<UserFile::Error> UserFile::refuseTheDatabase(const QString& databasePath) const {
    namespace fs = std::filesystem;
    std::error_code absent;
    const fs::path file = fs::weakly_canonical(QFileInfo(m_name).filesystemAbsoluteFilePath(), absent);
    const fs::path database =
        fs::weakly_canonical(QFileInfo(databasePath).filesystemAbsoluteFilePath(), absent);
    for (const char* suffix : {"", "-wal", "-shm", "-journal"})
        if (const fs::path own = fs::path(database) += suffix;
            !file.empty() && (file == own || fs::equivalent(file, own, absent)))
            return Error{0, tr("This is Croupier’s own database. Choose another file.")};
    return {};
}

Result<QByteArray, UserFile::Error> UserFile::read(qint64 limit, const QString& databasePath,
                                                   bool (*startsWell)(const QByteArray&)) const {
    if (m_picked && !m_picked->whole)
        return Error{0, tr("The browser cannot read this file, or it is larger than 256 MiB.")};
    if (m_picked)
        return m_picked->bytes;
    if (const std::optional<Error> refused = refuseTheDatabase(databasePath))
        return *refused;
    QFile file(m_name);
    if (!file.exists())
        return Error{0, tr("There is no such file.")};
    if (QFileInfo(m_name).isDir())
        return Error{0, tr("This is a folder, not a file.")};
    if (!file.open(QIODevice::ReadOnly))
        return Error{0, tr("The file cannot be read (%1).").arg(file.errorString())};
    // In pieces, because a pipe has no size and may never end.
    QByteArray bytes;
    while (bytes.size() <= limit && (bytes.isEmpty() || !startsWell || startsWell(bytes))) {
        const QByteArray piece = file.read(1 << 20);
        if (piece.isEmpty())
            break;
        bytes += piece;
    }
    return bytes;
}

Verdict UserFile::write(const QByteArray& bytes, const QString& databasePath) const {
    Verdict verdict{{tr("Saved as %1").arg(m_name)}};
    if (m_way)
        return {m_way == OutgoingFile::Way::Download ? verdict.done : QStringList(),
                {},
                {{*m_way, {m_name, bytes}}}};
    if (const std::optional<Error> refused = refuseTheDatabase(databasePath))
        return failure(*refused);
    // Another data folder's is as precious as this one's.
    const QFileInfo target(QFileInfo(m_name).canonicalFilePath());
    if (const QString another = target.dir().filePath(QFileInfo(databasePath).fileName()); target.exists())
        if (const std::optional<Error> refused = refuseTheDatabase(another);
            refused && !files::isABackup(another))
            return failure(*refused);
    try {
        files::write(m_name, bytes);
    } catch (const StorageError& error) {
        return failure({0, wording::storageError(error)});
    }
    // A message would follow the file down the pipe.
    return files::isStream(m_name) && !m_name.startsWith("content:") ? Verdict() : verdict;
}

} // namespace croupier
