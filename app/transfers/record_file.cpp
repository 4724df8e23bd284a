#include "app/transfers/record_file.h"

#include "app/transfers/tasks.h"
#include "app/wording/formats.h"
#include "app/wording/refusals.h"

#include <QFileInfo>

namespace croupier {

QString FileError::describe(const QString& path) const {
    return line == 0 ? wording::labelled(path, message)
                     : tasks::Tr::tr("%1, line %2: %3").arg(path, QString::number(line), message);
}

Result<QByteArray, FileError> readFile(const QString& path, qint64 limit) {
    QFile file(path);
    if (!file.exists())
        return FileError{0, tasks::Tr::tr("There is no such file.")};
    if (QFileInfo(path).isDir())
        return FileError{0, tasks::Tr::tr("This is a folder, not a file.")};
    if (!file.open(QIODevice::ReadOnly))
        return FileError{0, tasks::Tr::tr("The file cannot be read (%1).").arg(file.errorString())};
    // In pieces, because a pipe has no size and may never end.
    QByteArray bytes;
    while (bytes.size() <= limit) {
        const QByteArray piece = file.read(1 << 20);
        if (piece.isEmpty())
            break;
        bytes += piece;
    }
    return bytes;
}

Result<Session, FileError> readRecordFile(const QString& path) {
    const Result<QByteArray, FileError> bytes = readFile(path, limits::recordBytes);
    if (!bytes)
        return bytes.error();
    Result<Session, RecordError> session = readRecord(*bytes, findRules);
    if (!session)
        return FileError{session.error().line, wording::recordError(session.error())};
    return std::move(*session);
}

} // namespace croupier
