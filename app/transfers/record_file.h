#pragma once

#include "core/session/session.h"

namespace croupier {

struct FileError {
    // 0 if the file could not be read at all.
    int line = 0;
    QString message;

    // With the file's name and the line.
    [[nodiscard]] QString describe(const QString& path) const;
};

// Stops soon after `limit` bytes, so the caller can tell a file that is too large.
Result<QByteArray, FileError> readFile(const QString& path, qint64 limit);
Result<Session, FileError> readRecordFile(const QString& path);

} // namespace croupier
