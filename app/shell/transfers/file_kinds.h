#pragma once

#include <QString>

namespace croupier::tasks {

// What a file is, by how it starts. Whoever reads that kind says what is wrong inside it.
struct FileKind {
    enum Is { Record, Backup, OwnJson, List, Other };
    Is is = Other;
    // For OwnJson, its "format". For Other, what it seems to be and what would work instead.
    QString detail{};
};

FileKind kindOf(const QString& name, const QByteArray& bytes);

} // namespace croupier::tasks
