#pragma once

#include "app/cli/command_line.h"
#include "core/session/session.h"

namespace croupier::cli {

struct FileError {
    // 0 if the file could not be read at all.
    int line = 0;
    QString message;

    // With the file's name and the line.
    [[nodiscard]] QString describe(const QString& path) const;
};

Result<Session, FileError> readRecordFile(const QString& path);

// `croupier replay`. Returns the exit code.
int replay(const Request& request);

} // namespace croupier::cli
