#include "app/transfers/tasks.h"

#include "app/wording/formats.h"
#include "app/wording/refusals.h"
#include "db/backups.h"
#include "db/catalogue.h"

#include <QFileInfo>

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

Verdict summaryOf(const backups::Restoration& restored) {
    const QList<Imported>& games = restored.games();
    const auto known = static_cast<int>(std::count_if(
        games.begin(), games.end(), [](const Imported& game) { return game.as == Imported::As::Known; }));
    Verdict verdict{{Tr::tr("%Ln game(s) restored", nullptr, static_cast<int>(games.size()) - known) + ", " +
                     Tr::tr("%Ln game(s) already here", nullptr, known)}};
    if (restored.unreadable() > 0)
        verdict.failed.append(
            Tr::tr("%Ln game(s) in the backup could not be read.", nullptr, restored.unreadable()));
    return verdict;
}

Verdict importRecord(Work& work, const UserFile& file, Result<Session, UserFile::Error>& session) {
    if (!session)
        return file.failure(session.error());
    const Imported imported = importGame(work.store(), arriving(std::move(*session), work.now()), work.now());
    catalogue::setBinned(work.store().database(), imported.id, false);
    return {{wording::labelled(QFileInfo(file.name()).fileName(), importText(imported.as))}};
}

} // namespace

Work::Step readRecordFile(const UserFile& file,
                          const std::function<Verdict(Result<Session, UserFile::Error>&)>& use) {
    return [file, use](Work& work) {
        const Result<QByteArray, UserFile::Error> bytes = file.read(limits::recordBytes, work.databasePath());
        if (!bytes) {
            Result<Session, UserFile::Error> unread = bytes.error();
            return use(unread);
        }
        const auto reader = std::make_shared<RecordReader>(*bytes, findRules);
        work.repeat([reader] { return reader->advance(); });
        work.then([reader, use](Work& /*work*/) {
            Result<Session, RecordError> read = reader->takeResult();
            using Worded = Result<Session, UserFile::Error>;
            Worded worded = read ? Worded(std::move(*read))
                                 : UserFile::Error{read.error().line, wording::recordError(read.error())};
            return use(worded);
        });
        return Verdict();
    };
}

Work::Step importFiles(const QList<UserFile>& files) {
    return [files](Work& work) {
        for (const UserFile& file : files)
            work.then(readRecordFile(file, [&work, file](Result<Session, UserFile::Error>& session) {
                return importRecord(work, file, session);
            }));
        return Verdict();
    };
}

Work::Step exportGame(Session session, exports::Format format, const UserFile& file) {
    return [session = std::move(session), format, file](Work& work) {
        return format == exports::Format::Pdf
                   ? print(exports::reportOf(session), file)(work)
                   : file.write(exports::bytesOf(session, format), work.databasePath());
    };
}

Work::Step print(const Document& document, const UserFile& file) {
    return [document, file](Work& work) {
        const auto printing = std::make_shared<Printing>(document);
        work.repeat([printing] { return printing->advance(); });
        work.then(
            [printing, file](Work& later) { return file.write(printing->pdf(), later.databasePath()); });
        return Verdict();
    };
}

Work::Step backUp(const UserFile& file) {
    return [file](Work& work) {
        return file.write(backups::snapshot(work.store().database()), work.databasePath());
    };
}

Work::Step restore(const UserFile& file) {
    return [file](Work& work) {
        // Its start first, so that a film picked by mistake is not read whole.
        Result<QByteArray, UserFile::Error> bytes = file.read(0, work.databasePath());
        if (bytes && files::looksLikeOurs(*bytes))
            bytes = file.read(limits::wholeNumber, work.databasePath());
        if (!bytes)
            return file.failure(bytes.error());
        const auto restoration = std::make_shared<backups::Restoration>(work.store(), *bytes, work.now());
        work.repeat([restoration] { return restoration->advance(); });
        work.then([restoration](Work& /*work*/) { return summaryOf(*restoration); });
        return Verdict();
    };
}

} // namespace croupier::tasks
