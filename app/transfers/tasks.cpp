#include "app/transfers/tasks.h"

#include "app/game/refusals.h"
#include "app/wording/formats.h"
#include "db/backups.h"
#include "db/catalogue.h"

#include <QFileInfo>

namespace croupier::tasks {
namespace {

// lupdate loses the context of a function whose return type is qualified.
using Step = Work::Step;
using MaybeForeign = std::optional<ForeignFile>;
using MaybeError = std::optional<UserFile::Error>;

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

QString labelsText(const labels::Merged& labels) {
    return wording::joined(
        {labels.tookTheirs ? Tr::tr("its newer title, date, note or names were taken") : QString(),
         labels.keptOurs ? Tr::tr("where its title, date, note or names differ, those here were kept")
                         : QString()},
        ", ");
}

Verdict summaryOf(const backups::Restoration& restored) {
    const QList<Imported>& games = restored.games();
    const auto known = static_cast<int>(std::count_if(
        games.begin(), games.end(), [](const Imported& game) { return game.as == Imported::As::Known; }));
    Verdict verdict{{Tr::tr("%Ln game(s) restored", nullptr, static_cast<int>(games.size()) - known) + ", " +
                     Tr::tr("%Ln game(s) already here", nullptr, known)}};
    const auto kept =
        std::count_if(games.begin(), games.end(), [](const Imported& game) { return game.labels.keptOurs; });
    if (kept > 0)
        verdict.done.append(
            Tr::tr("%Ln game(s) kept a title, a date, a note or a name that differs in the backup.", nullptr,
                   static_cast<int>(kept)));
    if (restored.unreadable() > 0)
        verdict.failed.append(
            Tr::tr("%Ln game(s) in the backup could not be read.", nullptr, restored.unreadable()));
    return verdict;
}

QString backupNotRecord() {
    return Tr::tr(
        "This is a backup, not the record of one game. Choose “Restore a backup” in the menu of All games, or run croupier restore.");
}

QString foreignNotRecord() {
    return Tr::tr(
        "This is another app’s export, not the record of one game. Choose “Import” in All games, or run croupier import.");
}

Verdict importRecord(Work& work, const UserFile& file, Result<Session, UserFile::Error>& session) {
    if (const std::optional<UserFile::Error> error = errorStoring(session))
        return file.failure(*error);
    const Imported imported = importGame(work.store(), arriving(std::move(*session), work.now()), work.now());
    catalogue::setBinned(work.store().database(), imported.id, false);
    return {{wording::labelled(QFileInfo(file.name()).fileName(),
                               wording::withReason(importText(imported.as), labelsText(imported.labels)))}};
}

// It stores a few games at each step, in one transaction. It goes through the file twice: the games that are
// here come first, since they tell who its players are.
class ForeignImport {
public:
    ForeignImport(Work& work, const UserFile& file, ForeignFile foreign)
        : m_work(work), m_name(QFileInfo(file.name()).fileName()), m_foreign(std::move(foreign)) {}

    double advance() {
        constexpr qsizetype gamesToAStep = 20;
        const qsizetype steps = 2 * m_foreign.count;
        const qsizetype end = std::min(m_next + gamesToAStep, steps);
        m_work.store().database().transaction([&] {
            for (; m_next < end; ++m_next) {
                if (m_next < m_foreign.count)
                    meet(m_foreign.game(m_next));
                else if (!m_settled[m_next - m_foreign.count])
                    take(m_foreign.game(m_next - m_foreign.count));
            }
        });
        return end == steps ? 1 : static_cast<double>(end) / static_cast<double>(steps);
    }

    [[nodiscard]] Verdict verdict() const {
        const auto unlessNone = [](int count, const QString& text) { return count > 0 ? text : QString(); };
        QStringList done{
            wording::labelled(
                m_name,
                wording::joined({Tr::tr("%Ln game(s) imported", nullptr, m_added),
                                 unlessNone(m_known, Tr::tr("%Ln game(s) already here", nullptr, m_known)),
                                 unlessNone(m_unread, Tr::tr("%Ln game(s) left out", nullptr, m_unread))})),
            unlessNone(m_setAside,
                       Tr::tr("%Ln game(s) marked as ignored went to the bin.", nullptr, m_setAside))};
        done.removeAll(QString());
        return {done + m_remarks, m_failures};
    }

private:
    void meet(ForeignFile::Game game) {
        m_settled.append(!game.session || m_work.store().contains(game.session->header().id));
        if (m_settled.last())
            take(std::move(game));
    }
    void take(ForeignFile::Game game) {
        if (!game.session) {
            ++m_unread;
            m_failures.append(game.problem);
            return;
        }
        const QDateTime started = game.session->header().started;
        const QString players = wording::list(playerNames(*game.session));
        const Instant& now = m_work.now();
        const Imported imported =
            importOnce(m_work.store(), arriving(std::move(*game.session), now), m_met, now);
        if (imported.as == Imported::As::Known) {
            ++m_known;
            if (imported.labels.keptOurs)
                m_remarks.append(Tr::tr("The game of %1 with %2 differs in the file. The one here was kept.")
                                     .arg(wording::date(started, {}), players));
            return;
        }
        ++m_added;
        if (!game.problem.isEmpty())
            m_remarks.append(game.problem);
        if (game.setAside) {
            ++m_setAside;
            catalogue::setBinned(m_work.store().database(), imported.id, true);
        }
    }

    Work& m_work;
    QString m_name;
    ForeignFile m_foreign;
    Acquaintances m_met;
    QList<bool> m_settled;
    qsizetype m_next = 0;
    int m_added = 0;
    int m_known = 0;
    int m_unread = 0;
    int m_setAside = 0;
    QStringList m_remarks;
    QStringList m_failures;
};

Verdict importForeign(Work& work, const UserFile& file, const ForeignFile& foreign) {
    if (!foreign.problem.isEmpty())
        return file.failure({0, foreign.problem});
    const auto importing = std::make_shared<ForeignImport>(work, file, foreign);
    work.repeat([importing] { return importing->advance(); });
    work.then([importing](Work& /*work*/) { return importing->verdict(); });
    return {};
}

MaybeForeign asForeign(const QByteArray& bytes) {
    if (bytes.size() > limits::recordBytes)
        return {};
    for (const GameModule* game : gameModules())
        if (std::optional<ForeignFile> foreign = game->extras.readForeign(bytes))
            return foreign;
    return {};
}

// Without `useForeign`, another program's file is refused.
Step readFile(const UserFile& file, const std::function<Verdict(Result<Session, UserFile::Error>&)>& use,
              Verdict (*useForeign)(Work&, const UserFile&, const ForeignFile&)) {
    return [file, use, useForeign](Work& work) {
        const Result<QByteArray, UserFile::Error> bytes = file.read(limits::recordBytes, work.databasePath());
        if (!bytes || files::looksLikeOurs(*bytes)) {
            Result<Session, UserFile::Error> unread =
                bytes ? UserFile::Error{1, backupNotRecord()} : bytes.error();
            return use(unread);
        }
        if (const std::optional<ForeignFile> foreign = asForeign(*bytes)) {
            Result<Session, UserFile::Error> unread = UserFile::Error{1, foreignNotRecord()};
            return useForeign ? useForeign(work, file, *foreign) : use(unread);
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

} // namespace

// Croupier writes every option and id out, and what it has stored it must be able to export and read again.
MaybeError errorStoring(const Result<Session, UserFile::Error>& session) {
    constexpr qint64 roomForLabels = 64LL * 1024;
    if (!session)
        return session.error();
    if (writeRecord(*session).size() > limits::recordBytes - roomForLabels)
        return UserFile::Error{0, Tr::tr("Written out in full, this record would pass the limit of %1 MiB.")
                                      .arg(limits::recordBytes / 1024 / 1024)};
    return {};
}

Step readRecordFile(const UserFile& file,
                    const std::function<Verdict(Result<Session, UserFile::Error>&)>& use) {
    return readFile(file, use, nullptr);
}

Step importFiles(const QList<UserFile>& files) {
    return [files](Work& work) {
        for (const UserFile& file : files)
            work.then(readFile(
                file,
                [&work, file](Result<Session, UserFile::Error>& session) {
                    return importRecord(work, file, session);
                },
                importForeign));
        return Verdict();
    };
}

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
        if (QFileInfo(file.name()).size() > 0 &&
            !database
                 .value(
                     "SELECT 1 FROM last_game WHERE key > 0 UNION SELECT 1 FROM kits UNION SELECT 1 FROM classes")
                 .isValid())
            return file.failure(
                {0, Tr::tr("No game was ever stored in %1. An empty backup does not replace a file.")
                        .arg(folder)});
        return file.write(backups::snapshot(database), work.databasePath());
    };
}

Step restore(const UserFile& file) {
    return [file](Work& work) {
        const Result<QByteArray, UserFile::Error> bytes =
            file.read(limits::wholeNumber, work.databasePath(), files::looksLikeOurs);
        if (!bytes)
            return file.failure(bytes.error());
        const auto restoration = std::make_shared<backups::Restoration>(work.store(), *bytes, work.now());
        work.repeat([restoration] { return restoration->advance(); });
        work.then([restoration](Work& /*work*/) { return summaryOf(*restoration); });
        return Verdict();
    };
}

} // namespace croupier::tasks
