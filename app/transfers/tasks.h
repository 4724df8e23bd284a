#pragma once

#include "app/exports/exports.h"
#include "db/backups.h"

#include <QCoreApplication>

// Work on stored games and files, the same from the terminal and from the screens. Any of it may throw
// StorageError.
namespace croupier::tasks {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tasks)
};

// In the user's language.
struct Verdict {
    QStringList done{};
    QStringList failed{};
};

struct Context {
    GameStore& store;
    Instant now;
    Progress progress;
};

// Each file stands alone: a bad one imports nothing, and does not stop the others.
Verdict importFiles(const Context& context, const QStringList& paths);
Verdict exportGame(const Context& context, const Session& session, exports::Format format,
                   const QString& path);
Verdict backUp(const Context& context, const QString& path);
Verdict restore(const Context& context, const QString& path);

// Replaces the file only once all of it is written.
Verdict saveFile(const QString& path, const QByteArray& bytes);

} // namespace croupier::tasks
