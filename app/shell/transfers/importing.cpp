#include "app/shell/transfers/importing.h"

#include "app/ground/lists/name_list.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "app/shell/transfers/file_kinds.h"
#include "app/shell/transfers/merge_report.h"
#include "app/shell/transfers/revising.h"
#include "db/backups.h"
#include "db/catalogue.h"
#include "db/merging.h"
#include "db/roster.h"

#include <QFileInfo>

namespace croupier::tasks {
namespace {

// lupdate loses the context of a function whose return type is qualified.
using Step = Work::Step;
using MaybeForeign = std::optional<ForeignFile>;
using MaybeError = std::optional<UserFile::Error>;
using ReadRecord = Result<Session, UserFile::Error>;

QString shortName(const UserFile& file) {
    return QFileInfo(file.name()).fileName();
}

Verdict importRecord(Work& work, const UserFile& file, ReadRecord& session) {
    if (const MaybeError error = errorStoring(session))
        return file.failure(*error);
    Changes changes;
    const Imported imported =
        importGame(work.store(), arriving(std::move(*session), work.now()), work.now(), &changes);
    changes.unbinned = static_cast<int>(catalogue::isBinned(work.store().database(), imported.id));
    catalogue::setBinned(work.store().database(), imported.id, false);
    merging::finish(work.store());
    return {QStringList{wording::labelled(shortName(file), outcomeOf(imported))} + linesOf(changes)};
}

// It stores a few games at each step, in one transaction. It goes through the file twice: the games that are
// here come first, since they tell who its players are.
class ForeignImport {
public:
    ForeignImport(Work& work, const UserFile& file, ForeignFile foreign)
        : m_work(work), m_name(shortName(file)), m_foreign(std::move(foreign)),
          m_members(roster::names(work.store().database())) {}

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
        const int known = m_changes.known;
        const int unread = m_changes.unreadable;
        QStringList done{
            wording::labelled(
                m_name,
                wording::joined({Tr::tr("%Ln game(s) imported", nullptr, m_changes.added),
                                 unlessNone(m_revised, Tr::tr("%Ln game(s) updated", nullptr, m_revised)),
                                 unlessNone(known, Tr::tr("%Ln game(s) already here", nullptr, known)),
                                 unlessNone(unread, Tr::tr("%Ln game(s) left out", nullptr, unread))})),
            unlessNone(m_setAside,
                       Tr::tr("%Ln game(s) marked as ignored went to the bin.", nullptr, m_setAside))};
        done.removeAll(QString());
        return {done + linesOf(m_changes) + newcomers() + m_remarks, m_failures};
    }

private:
    // Only a user can tell whether one of them is somebody who was here already.
    [[nodiscard]] QStringList newcomers() const {
        constexpr qsizetype mostNamed = 20;
        QStringList names = roster::names(m_work.store().database());
        names.removeIf([this](const QString& name) { return m_members.contains(name); });
        if (m_members.isEmpty() || names.isEmpty())
            return {};
        QStringList lines{
            wording::labelled(Tr::tr("%Ln new player(s)", nullptr, static_cast<int>(names.size())),
                              names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? "…" : ""))};
        for (const QString& name : std::as_const(names))
            if (const QString like = lists::lookalike(name, m_members); !like.isEmpty())
                lines.append(
                    Tr::tr(
                        "“%1” is counted apart from “%2”. If they are one person, merge them in All games › Players.")
                        .arg(name, like));
        return lines;
    }
    void meet(ForeignFile::Game game) {
        m_settled.append(!game.session || m_work.store().contains(game.session->header().id));
        if (m_settled.last())
            take(std::move(game));
    }
    void take(ForeignFile::Game game) {
        if (game.known) {
            ++m_changes.known;
            return;
        }
        if (!game.session) {
            ++m_changes.unreadable;
            m_failures.append(game.problem);
            return;
        }
        const Instant& now = m_work.now();
        const QString ownId = game.session->header().id;
        if (!game.versionOf.isEmpty() && !game.seenBefore)
            versions::join(m_work.store(), ownId, game.versionOf);
        const Imported imported = importPlay(m_work.store(), arriving(*game.session, now), now);
        if (!game.versionOf.isEmpty() &&
            (followTheSheet(m_work.store(), imported.id, *game.session, game.seenBefore, now) ||
             imported.labels.tookTheirs)) {
            ++m_revised;
            return;
        }
        Database& database = m_work.store().database();
        if (imported.as != Imported::As::New) {
            ++(imported.as == Imported::As::Deleted ? m_changes.deletedHere : m_changes.known);
            m_changes.relabelled += static_cast<int>(imported.labels.tookTheirs);
            if (imported.as == Imported::As::Divergent)
                for (const GameSummary& ours : catalogue::find(database, {.onlyId = imported.id}, 1))
                    m_remarks.append(
                        (imported.id == ownId || !game.versionOf.isEmpty()
                             ? Tr::tr(
                                   "The game of %1 with %2 differs in the file. The one here still counts: open it to choose.")
                             : Tr::tr(
                                   "The game of %1 with %2 was already kept by Croupier, and counts once. If these are two games, open it and say so."))
                            .arg(wording::withReason(wording::date(ours.started, {}), ours.subject),
                                 wording::list(ours.players)));
            return;
        }
        ++m_changes.added;
        if (!game.problem.isEmpty())
            m_remarks.append(game.problem);
        // Undated, so that whoever brings it back on any device has the last word.
        if (game.setAside && facts::merge(database, {facts::topic::bin, imported.id, {}, "1"}))
            m_setAside += static_cast<int>(catalogue::followTheBin(database, imported.id));
    }

    Work& m_work;
    QString m_name;
    ForeignFile m_foreign;
    QStringList m_members;
    QList<bool> m_settled;
    qsizetype m_next = 0;
    Changes m_changes;
    int m_revised = 0;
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
    if (bytes.size() > limits::recordBytes || files::looksLikeOurs(bytes))
        return {};
    for (const GameModule* game : gameModules())
        if (MaybeForeign foreign = game->extras.readForeign(bytes))
            return foreign;
    return {};
}

Verdict replay(Work& work, const QByteArray& bytes, const std::function<Verdict(ReadRecord&)>& use) {
    const auto reader = std::make_shared<RecordReader>(bytes, findRules);
    work.repeat([reader] { return reader->advance(); });
    work.then([reader, use](Work& /*work*/) {
        Result<Session, RecordError> read = reader->takeResult();
        ReadRecord worded = read ? ReadRecord(std::move(*read))
                                 : UserFile::Error{read.error().line, wording::recordError(read.error())};
        return use(worded);
    });
    return {};
}

// A merge may have changed which version counts, and so who won.
QStringList disputedGames(Database& database) {
    QStringList lines;
    for (const GameSummary& game : catalogue::find(database, {.disputed = true}, -1)) {
        const QString name = wording::joined(
            {game.title, game.subject, wording::date(game.started, {}), wording::list(game.players)}, " · ");
        lines.append(game.winners.isEmpty() ? name
                                            : Tr::tr("%1. In the version that counts, the win goes to %2.")
                                                  .arg(name, wording::list(game.winners)));
    }
    return lines;
}

Verdict merge(Work& work, const UserFile& file, const QByteArray& backup, bool undelete) {
    std::shared_ptr<backups::Restoration> restoration;
    try {
        restoration = std::make_shared<backups::Restoration>(work.store(), backup, work.now(), undelete);
    } catch (const StorageError& error) {
        if (error.cause() != StorageError::Cause::NotABackup)
            throw;
        return file.failure({0, wording::storageError(error)});
    }
    work.repeat([restoration] { return restoration->advance(); });
    work.then([restoration, file](Work& later) {
        const Changes& changes = restoration->changes();
        Verdict verdict{{Tr::tr("%Ln game(s) restored", nullptr, changes.added) + ", " +
                         Tr::tr("%Ln game(s) already here", nullptr, changes.known)}};
        verdict.done += linesOf(changes);
        if (changes.parted > 0)
            verdict.done += QStringList{Tr::tr("In two versions:")} + disputedGames(later.store().database());
        if (changes.unreadable > 0)
            verdict.failed.append(
                Tr::tr("%Ln game(s) in the backup could not be read.", nullptr, changes.unreadable));
        if (changes.deletedHere > 0)
            verdict.undelete = restore(file, true);
        return verdict;
    });
    return {};
}

Verdict keepOwn(Work& work, const UserFile& file, const QByteArray& bytes, const QString& format) {
    for (const GameModule* game : gameModules())
        if (const std::optional<OwnFile> own = game->extras.keepOwn(format, bytes, work.store().database()))
            return own->problem.isEmpty() ? Verdict{{wording::labelled(shortName(file), own->done)}}
                                          : file.failure({own->line, own->problem});
    return file.failure({0, Tr::tr("This file comes from a newer Croupier. Update the app.")});
}

Verdict importAny(Work& work, const UserFile& file) {
    const Result<QByteArray, UserFile::Error> bytes = file.read(limits::recordBytes, work.databasePath());
    if (!bytes)
        return file.failure(bytes.error());
    const FileKind kind = kindOf(file.name(), *bytes);
    // Only a backup may be larger than a record, and then it has not been read to its end.
    if (kind.is == FileKind::Backup)
        return bytes->size() > limits::recordBytes ? restore(file)(work) : merge(work, file, *bytes, false);
    if (kind.is == FileKind::OwnJson)
        return keepOwn(work, file, *bytes, kind.detail);
    if (const MaybeForeign foreign = asForeign(*bytes))
        return importForeign(work, file, *foreign);
    if (kind.is == FileKind::List)
        return {.lists = {{file.name(), *bytes}}};
    if (kind.is == FileKind::Other)
        return file.failure({0, kind.detail});
    return replay(work, *bytes,
                  [&work, file](ReadRecord& session) { return importRecord(work, file, session); });
}

} // namespace

// Croupier writes every option and id out, and what it has stored it must be able to export and read again.
MaybeError errorStoring(const ReadRecord& session) {
    constexpr qint64 roomForLabels = 64LL * 1024;
    if (!session)
        return session.error();
    if (writeRecord(*session).size() > limits::recordBytes - roomForLabels)
        return UserFile::Error{0, Tr::tr("Written out in full, this record would pass the limit of %1 MiB.")
                                      .arg(limits::recordBytes / 1024 / 1024)};
    return {};
}

Step readRecordFile(const UserFile& file, const std::function<Verdict(ReadRecord&)>& use) {
    return [file, use](Work& work) {
        const Result<QByteArray, UserFile::Error> bytes = file.read(limits::recordBytes, work.databasePath());
        const auto refuse = [&](const UserFile::Error& error) {
            ReadRecord unread = error;
            return use(unread);
        };
        if (!bytes)
            return refuse(bytes.error());
        if (files::looksLikeOurs(*bytes))
            return refuse({1, Tr::tr("This is a backup, not the record of one game: run croupier restore.")});
        if (asForeign(*bytes))
            return refuse(
                {1,
                 Tr::tr("This is another app’s export, not the record of one game: run croupier import.")});
        return replay(work, *bytes, use);
    };
}

Step importFiles(const QList<UserFile>& files) {
    return [files](Work& work) {
        for (const UserFile& file : files)
            work.then([file](Work& later) { return importAny(later, file); });
        return Verdict();
    };
}

Step importPlays(const UserFile& file, const ForeignFile& plays) {
    return [file, plays](Work& work) { return importForeign(work, file, plays); };
}

Step restore(const UserFile& file, bool undelete) {
    return [file, undelete](Work& work) {
        const Result<QByteArray, UserFile::Error> bytes =
            file.read(limits::wholeNumber, work.databasePath(), files::looksLikeOurs);
        return bytes ? merge(work, file, *bytes, undelete) : file.failure(bytes.error());
    };
}

} // namespace croupier::tasks
