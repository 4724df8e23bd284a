#include "app/shell/transfers/tasks.h"

#include "db/backups.h"

#include <QFileInfo>

namespace croupier::tasks {
namespace {

// lupdate loses the context of a function whose return type is qualified.
using Step = Work::Step;

} // namespace

Step save(const QByteArray& bytes, const UserFile& file) {
    return [bytes, file](Work& work) { return file.write(bytes, work.databasePath()); };
}

Step exportGame(Session session, exports::Format format, const UserFile& file) {
    return [session = std::move(session), format, file](Work& work) {
        return format == exports::Format::Pdf
                   ? print(exports::reportOf(session), file)(work)
                   : file.write(exports::bytesOf(session, format), work.databasePath());
    };
}

Step print(const Document& document, const UserFile& file) {
    return [document, file](Work& work) {
        const auto printing = std::make_shared<Printing>(document);
        work.repeat([printing] { return printing->advance(); });
        work.then(
            [printing, file](Work& later) { return file.write(printing->pdf(), later.databasePath()); });
        return Verdict();
    };
}

Step backUp(const UserFile& file) {
    return [file](Work& work) -> Verdict {
        const QString folder = QFileInfo(work.databasePath()).path();
        if (!QFile::exists(work.databasePath()))
            return {
                .failed = {
                    Tr::tr("There is no Croupier database in %1, so nothing was backed up.").arg(folder)}};
        Database& database = work.store().database();
        // Any command makes an empty database in a folder that was mistyped.
        if (QFileInfo(file.name()).size() > 0 && backups::wouldBeEmpty(database))
            return file.failure(
                {0, Tr::tr("No game was ever stored in %1. An empty backup does not replace a file.")
                        .arg(folder)});
        return file.write(backups::snapshot(database), work.databasePath());
    };
}

} // namespace croupier::tasks
