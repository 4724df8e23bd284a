#include "app/table/open_game.h"

#include "app/ground/lists/name_list.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "app/table/season/choices.h"
#include "core/session/labels.h"
#include "db/catalogue.h"
#include "db/classes.h"
#include "db/club.h"
#include "db/facts.h"
#include "db/roster.h"

namespace croupier {
namespace {

// Or the renamed games would stop counting.
void renameInChampionships(Database& database, const QString& before, const QString& after) {
    for (season::Championship& championship : club::championships(database))
        if (choices::followRenaming(championship.games, before, after))
            club::save(database, championship);
}

} // namespace

QString OpenGame::word(const Refusal& refusal) const {
    return wording::refusal(refusal, &game(), &session());
}

Failure OpenGame::enter(const QList<QJsonObject>& entries) {
    const Instant now = m_platform.now();
    const int alreadyStored = session().size();
    const auto forget = [&] {
        if (session().size() > alreadyStored)
            m_game.session = session().prefix(alreadyStored);
    };
    const QStringList namesBefore = playerNames(session());
    for (QJsonObject entry : entries) {
        entry.insert("at", clocks().played(now));
        Objection objection = m_game.session.append(entry);
        if (!objection && entry["do"] != "undo" && entry["do"] != "redo")
            objection = checkNewNames(namesBefore);
        if (objection) {
            QString message = word(*objection);
            forget();
            return message;
        }
    }
    return commit([&] {
        m_game.clocks.setStopped(false, now);
        m_game.clocks.follow(session().position().clocks(), session().position().finished(), now);
        try {
            m_store.database().transaction([&] {
                m_store.append(m_game, alreadyStored, now);
                if (playerNames(session()) != namesBefore)
                    relabel([](Header& /*unchanged*/) {});
            });
        } catch (const StorageError&) {
            forget();
            throw;
        }
        m_platform.startStoring();
    });
}

// A record may seat two latecomers of one name, but a table could not tell them apart.
Objection OpenGame::checkNewNames(const QStringList& before) const {
    const QStringList names = playerNames(session());
    for (qsizetype index = 0; index < names.size(); ++index)
        if (names[index] != before.value(index))
            if (Objection objection = checkName(names[index], names.first(index) + names.mid(index + 1)))
                return objection;
    return {};
}

Failure OpenGame::changeClocks(const std::function<void(Clocks&, const Instant&)>& change) {
    return commit([&] {
        change(m_game.clocks, m_platform.now());
        m_store.saveClocks(m_game);
    });
}

Failure OpenGame::rename(Seat seat, const QString& name) {
    catchUp();
    QStringList others = playerNames(session());
    if (seat.index() >= others.size())
        return word({.reason = Fault::NoSuchSeat, .text = QString::number(seat.number)});
    others.removeAt(seat.index());
    if (lists::namesTyped(name).size() > 1)
        return wording::Tr::tr("That is several people, and a seat has one.");
    if (const Objection objection = checkName(name, others))
        return word(*objection);
    return commit([&] {
        relabel([&](Header& header) {
            renameSeat(header, session().position().latecomers(), seat, name.trimmed());
        });
    });
}

Failure OpenGame::describe(const QString& title, const QString& note, QDate day) {
    Header header = session().header();
    if (const Objection objection = json::anyText.errorReading(title, header.title))
        return word(json::within("title", *objection));
    if (const Objection objection = json::anyText.errorReading(note, header.note))
        return word(json::within("note", *objection));
    // One that was left as it was shown keeps what another window has made of it.
    const Header shown = session().header();
    const qint64 daysMoved = this->day().daysTo(day);
    catchUp();
    return commit([&] {
        relabel([&](Header& stored) {
            stored.title = header.title == shown.title ? stored.title : header.title;
            stored.note = header.note == shown.note ? stored.note : header.note;
            if (daysMoved != 0)
                stored.started = shown.started.toLocalTime().addDays(daysMoved).toUTC();
        });
    });
}

// A table that cannot read them can still be played.
QStringList OpenGame::taught() const {
    try {
        return facts::taught(m_store.database(), session().rules().id());
    } catch (const StorageError&) {
        return {};
    }
}

Failure OpenGame::teach(const QString& lesson, bool kept) {
    return commit([&] {
        facts::set(m_store.database(),
                   {facts::topic::taught, session().rules().id(), lesson, kept ? "1" : ""});
    });
}

Failure OpenGame::nameGame(const QString& name, bool everywhere) {
    QString trimmed;
    if (const Objection objection = json::anyText.errorReading(name, trimmed))
        return word(json::within("name", *objection));
    Failure failure = commit([&] {
        m_store.database().transaction([&] {
            const QStringList others = namesakes();
            if (everywhere || others.isEmpty())
                renameInChampionships(m_store.database(), subjectOf(session().header()), trimmed);
            for (const QString& id :
                 QStringList{session().header().id} + (everywhere ? others : QStringList()))
                if (Result<StoredGame, RecordError> game = m_store.load(id)) {
                    game->session.header() =
                        m_store.edit(game->key, game->session.position().latecomers(), m_platform.now(),
                                     [&](Header& header) { setSubject(header, trimmed); });
                    m_store.index(*game);
                }
        });
    });
    reload();
    return failure;
}

QStringList OpenGame::namesakes() const {
    QStringList ids;
    if (const QString subject = subjectOf(session().header()); !subject.isEmpty())
        for (const GameSummary& game : catalogue::find(
                 m_store.database(), {.subjects = {subject}, .exceptId = session().header().id}, -1))
            ids.append(game.id);
    return ids;
}

QStringList OpenGame::knownPeople() const {
    const QString classId = session().header().inClass.classId;
    if (classId.isEmpty())
        return roster::names(m_store.database());
    QStringList names;
    for (const Participant& pupil : classes::pupils(m_store.database(), classId))
        names.append(pupil.name);
    return names;
}

Failure OpenGame::stopForToday(const QString& reminder) {
    QString trimmed;
    if (const Objection objection = json::anyText.errorReading(reminder, trimmed))
        return word(json::within("note", *objection));
    catchUp();
    return changeClocks([&](Clocks& clocks, const Instant& now) { clocks.stopForToday(trimmed, now); });
}

Failure OpenGame::playUntil(const QString& clockId, const QDateTime& bell) {
    catchUp();
    return changeClocks([&](Clocks& clocks, const Instant& now) {
        // A table that was prepared on the evening before is a game of today's.
        if (clocks.played(now) < 1000 && session().header().edited.contains("started"))
            m_game.session.header() =
                m_store.relabel(key(), session().position().latecomers(),
                                [&](Header& header) { labels::guessStart(header, now.wall); });
        clocks.ringAt(clockId, bell.toMSecsSinceEpoch(), now);
        clocks.setStopped(false, now);
    });
}

void OpenGame::index() {
    commit([&] { m_store.index(m_game); });
}

Failure OpenGame::setPreferences(const QJsonObject& preferences) {
    if (const Objection objection = checkPreferences(preferences))
        return word(*objection);
    const QJsonObject shown = this->preferences();
    catchUp();
    return commit([&] {
        relabel([&](Header& header) {
            for (auto each = preferences.begin(); each != preferences.end(); ++each)
                if (*each != shown[each.key()])
                    header.preferences.insert(each.key(), *each);
        });
    });
}

void OpenGame::relabel(const std::function<void(Header&)>& change) {
    m_game.session.header() =
        m_store.edit(key(), session().position().latecomers(), m_platform.now(), change);
}

Alert OpenGame::takeAlert() {
    const Alert alert = m_game.clocks.takeAlert(m_platform.now());
    if (alert != Alert::None)
        saveClocksUnasked();
    return alert;
}

void OpenGame::followTheDate() {
    constexpr qint64 tolerance = 1000;
    const Instant now = m_platform.now();
    if (m_dateFollowed && m_dateFollowed->bootId == now.bootId &&
        std::abs(now.wall - m_dateFollowed->wall - (now.sinceBoot - m_dateFollowed->sinceBoot)) < tolerance)
        return;
    // Tried once: a locked database must not hold the table up at every second. The next entry saves them
    // too.
    m_dateFollowed = now;
    if (clocks().stopped() || session().position().finished())
        return;
    m_game.clocks.setStopped(false, now);
    saveClocksUnasked();
}

// It never brings in another window's entries, which the screen would not know to show.
void OpenGame::saveClocksUnasked() {
    try {
        m_store.saveClocks(m_game);
    } catch (const StorageError&) {
        // The next entry meets the same obstacle, and names it.
        return;
    }
}

// Puts back what stands beside the log if the change cannot be stored.
Failure OpenGame::commit(const std::function<void()>& change) {
    const Header header = session().header();
    const Clocks clocksBefore = clocks();
    try {
        change();
        return {};
    } catch (const StorageError& error) {
        m_game.session.header() = header;
        m_game.clocks = clocksBefore;
        if (error.cause() == StorageError::Cause::ChangedElsewhere)
            reload();
        return wording::notSaved(m_erased ? StorageError(StorageError::Cause::Erased, {}) : error);
    }
}

bool OpenGame::catchUp() {
    bool changed = false;
    commit([&] { changed = m_store.doneElsewhere(m_game) != GameStore::Elsewhere::Nothing; });
    if (changed)
        reload();
    return changed;
}

void OpenGame::reload() {
    try {
        // Its id may be another game's by now.
        m_erased = m_store.doneElsewhere(m_game) == GameStore::Elsewhere::Erased;
        if (m_erased)
            return;
        if (Result<StoredGame, RecordError> stored = m_store.load(session().header().id))
            m_game = std::move(*stored);
    } catch (const StorageError&) {
        // The next entry finds the game changed again, and tries again.
        return;
    }
}

} // namespace croupier
