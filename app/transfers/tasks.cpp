#include "app/transfers/tasks.h"

#include "app/transfers/record_file.h"
#include "app/wording/formats.h"
#include "app/wording/refusals.h"
#include "db/catalogue.h"

#include <QFileInfo>
#include <QSaveFile>

namespace croupier::tasks {
namespace {

QString importText(Imported::As as) {
    switch (as) {
    case Imported::As::New:
        break;
    case Imported::As::Known:
        return Tr::tr("already here");
    case Imported::As::Longer:
        return Tr::tr("added to the game that was here");
    case Imported::As::Divergent:
        return Tr::tr("differs from the game that was here, and is kept beside it");
    }
    return Tr::tr("imported");
}

Verdict failure(const QString& path, const QString& message) {
    return {.failed = {FileError{0, message}.describe(path)}};
}

Verdict saved(const QString& path) {
    return {{Tr::tr("Saved as %1").arg(path)}};
}

// The write-ahead log's files are as much the database as its own is.
std::optional<Verdict> refuseTheDatabase(const Context& context, const QString& path) {
    const QString own = QFileInfo(context.store.database().path()).canonicalFilePath();
    if (QStringList{own, own + "-wal", own + "-shm"}.contains(QFileInfo(path).canonicalFilePath()))
        return failure(path, Tr::tr("This is Croupier’s own database. Choose another file."));
    return {};
}

} // namespace

Verdict importFiles(const Context& context, const QStringList& paths) {
    Verdict verdict;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        context.progress(index, paths.size());
        Result<Session, FileError> session = readRecordFile(paths[index]);
        if (!session) {
            verdict.failed.append(session.error().describe(paths[index]));
            continue;
        }
        const Imported imported =
            importGame(context.store, arriving(std::move(*session), context.now), context.now);
        catalogue::setBinned(context.store.database(), imported.id, false);
        verdict.done.append(wording::labelled(QFileInfo(paths[index]).fileName(), importText(imported.as)));
    }
    return verdict;
}

Verdict exportGame(const Context& context, const Session& session, exports::Format format,
                   const QString& path) {
    if (const std::optional<Verdict> refused = refuseTheDatabase(context, path))
        return *refused;
    return saveFile(path, exports::bytesOf(session, format));
}

Verdict backUp(const Context& context, const QString& path) {
    if (const std::optional<Verdict> refused = refuseTheDatabase(context, path))
        return *refused;
    backups::write(context.store.database(), path);
    return saved(path);
}

Verdict restore(const Context& context, const QString& path) {
    if (const Result<QByteArray, FileError> start = readFile(path, 0); !start)
        return {.failed = {start.error().describe(path)}};
    if (const std::optional<Verdict> refused = refuseTheDatabase(context, path))
        return *refused;
    const backups::Restored restored = backups::restore(context.store, path, context.now, context.progress);
    const auto known =
        static_cast<int>(std::count_if(restored.games.begin(), restored.games.end(),
                                       [](const Imported& game) { return game.as == Imported::As::Known; }));
    Verdict verdict{
        {Tr::tr("%Ln game(s) restored", nullptr, static_cast<int>(restored.games.size()) - known) + ", " +
         Tr::tr("%Ln game(s) already here", nullptr, known)}};
    if (restored.unreadable > 0)
        verdict.failed.append(
            Tr::tr("%Ln game(s) in the backup could not be read.", nullptr, restored.unreadable));
    return verdict;
}

Verdict saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // An Android document cannot be replaced by renaming.
    file.setDirectWriteFallback(path.startsWith("content:"));
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return saved(path);
    return failure(path, wording::storageError({StorageError::Cause::FileNotWritten, file.errorString()}));
}

} // namespace croupier::tasks
