#include "db/game_store.h"

#include "core/session/labels.h"
#include "core/session/unplayed.h"
#include "core/values/word_set.h"
#include "db/players.h"
#include "db/results.h"
#include "db/roster.h"
#include "db/seating.h"

#include <QJsonDocument>
#include <QSet>

namespace croupier {
namespace {

QString asText(const QJsonObject& object) {
    return QString::fromUtf8(jsonLine(object));
}

QString clocksText(const Clocks& clocks) {
    return asText(json::Object<Clocks>::write(clocks));
}

// Its subject, and whatever was typed into the entries that stand.
QString wordsOf(const Session& session) {
    QSet<QString> words{subjectOf(session.header())};
    for (const int number : session.standingMoves()) {
        const QJsonObject entry = session.rules().write(session.currentMove(number));
        for (const Shape& field : session.rules().entryShapes().constFind(entry["do"].toString())->children)
            if (field.kind == Shape::Kind::Text)
                words.insert(entry[field.key].toString());
    }
    return folded(words.values().join(u'\n'));
}

// Unreadable clocks are no reason to lose the game.
Clocks clocksIn(const QVariant& text, const QVariant& played) {
    Clocks clocks;
    const bool unreadable =
        json::Object<Clocks>::errorReading(QJsonDocument::fromJson(text.toByteArray()).object(), clocks)
            .has_value();
    return unreadable ? Clocks(played.toLongLong()) : clocks;
}

} // namespace

Copy Copy::of(const StoredGame& game) {
    Copy copy{writeHeader(game.session.header()), {}, game.clocks};
    for (int number = 1; number <= game.session.size(); ++number)
        copy.entries.append(game.session.entryJson(number));
    return copy;
}

void GameStore::create(StoredGame& game, const Instant& now) {
    Header& header = game.session.header();
    if (header.id.isEmpty())
        header.id = facts::randomId();
    if (!header.started.isValid())
        header.started = QDateTime::fromSecsSinceEpoch(now.wall / 1000).toUTC();
    m_database.transaction([&] {
        m_database.run("UPDATE last_game SET key = key + 1");
        game.key = m_database.value("SELECT key FROM last_game").toLongLong();
        m_database.run("INSERT INTO games (key, id, header, copy_of) VALUES (?, ?, '', ?)",
                       {game.key, header.id, header.copyOf});
        m_database.run("INSERT INTO catalogue (game, sequence, kind, started) VALUES (?, ?, ?, ?)",
                       {game.key, game.key, header.rules->id(), header.started.toMSecsSinceEpoch()});
        m_database.run("INSERT INTO progress (game, entries, finished, played, updated_at, clocks) "
                       "VALUES (?, 0, 0, 0, 0, '')",
                       {game.key});
        if (const ClassTable& table = header.inClass; !table.classId.isEmpty()) {
            m_database.run("INSERT INTO class_tables VALUES (?, ?, ?, ?)",
                           {game.key, table.classId, table.dealt, table.number});
            facts::merge(m_database,
                         {facts::topic::className, table.classId, header.rules->id(), table.className});
        }
        saveLabels(game.key, header, game.session.position().latecomers());
        append(game, 0, now);
        index(game);
    });
}

bool GameStore::contains(const QString& id) const {
    return m_database.value("SELECT 1 FROM games WHERE id = ?", {id}).isValid();
}

Result<StoredGame, RecordError> GameStore::load(const QString& id) const {
    const Row row =
        m_database
            .run("SELECT key, header, clocks, played FROM games JOIN progress ON game = key WHERE id = ?",
                 {id})
            .value(0, Row(4));
    QByteArrayList lines{row[1].toByteArray()};
    for (const Row& entry :
         m_database.run("SELECT CAST(entry AS BLOB) FROM entries WHERE game = ? ORDER BY number", {row[0]}))
        lines.append(entry[0].toByteArray());
    Result<Session, RecordError> session = restoreRecord(lines, m_findRules);
    if (!session)
        return session.error();
    return StoredGame{std::move(*session), clocksIn(row[2], row[3]), row[0].toLongLong()};
}

Copy GameStore::copyAt(qint64 key) const {
    const Row row =
        m_database
            .run("SELECT header, clocks, played FROM games JOIN progress ON game = key WHERE key = ?", {key})
            .value(0, Row(3));
    Copy copy{QJsonDocument::fromJson(row[0].toByteArray()).object(), {}, clocksIn(row[1], row[2])};
    for (const Row& entry :
         m_database.run("SELECT CAST(entry AS BLOB) FROM entries WHERE game = ? ORDER BY number", {key}))
        copy.entries.append(QJsonDocument::fromJson(entry[0].toByteArray()).object());
    return copy;
}

Result<StoredGame, RecordError> GameStore::read(const Copy& copy) const {
    QByteArrayList lines{jsonLine(copy.header)};
    for (const QJsonObject& entry : copy.entries)
        lines.append(jsonLine(entry));
    Result<Session, RecordError> session = restoreRecord(lines, m_findRules);
    if (!session)
        return session.error();
    return StoredGame{std::move(*session), copy.clocks};
}

void GameStore::overwrite(qint64 key, const Copy& copy) {
    m_database.transaction([&] {
        const Copy before = copyAt(key);
        m_database.run("UPDATE games SET header = ? WHERE key = ?", {asText(copy.header), key});
        if (copy.clocks != before.clocks)
            m_database.run("UPDATE progress SET clocks = ? WHERE game = ?", {clocksText(copy.clocks), key});
        for (int index = 0; index < copy.entries.size(); ++index)
            if (copy.entries[index] != before.entries.value(index))
                m_database.run("UPDATE entries SET entry = ? WHERE game = ? AND number = ?",
                               {asText(copy.entries[index]), key, index + 1});
        Result<StoredGame, RecordError> game = read(copy);
        if (!game) {
            m_database.run("UPDATE catalogue SET labels = '', folded_labels = '', words = '', subject = '', "
                           "subject_key = '' WHERE game = ?",
                           {key});
            return;
        }
        game->key = key;
        relabel(key, game->session.position().latecomers(), [](Header& /*written*/) {});
        index(*game);
    });
}

void GameStore::refresh(qint64 key) {
    const Row row = m_database.run("SELECT id, header FROM games WHERE key = ?", {key}).value(0, Row(2));
    const Result<Header> header =
        readHeader(QJsonDocument::fromJson(row[1].toByteArray()).object(), m_findRules);
    // Only the log says which latecomers still have a seat.
    if (header && header->aliases.isEmpty())
        relabel(key, {}, [](Header& /*unchanged*/) {});
    else if (const Result<StoredGame, RecordError> game = load(row[0].toString()))
        relabel(key, game->session.position().latecomers(), [](Header& /*unchanged*/) {});
}

GameStore::Elsewhere GameStore::doneElsewhere(const StoredGame& game) const {
    const QList<Row> rows = m_database.run(
        "SELECT entries = ? AND clocks = ?, header FROM progress JOIN games ON key = game WHERE key = ? AND id = ?",
        {game.session.size(), clocksText(game.clocks), game.key, game.session.header().id});
    if (rows.isEmpty())
        return Elsewhere::Erased;
    const Result<Header> stored =
        readHeader(QJsonDocument::fromJson(rows[0][1].toByteArray()).object(), m_findRules);
    const bool sameLabels = !stored || writeHeader(*stored) == writeHeader(game.session.header());
    return rows[0][0].toBool() && sameLabels ? Elsewhere::Nothing : Elsewhere::Changed;
}

void GameStore::append(const StoredGame& game, int alreadyStored, const Instant& now) {
    const Session& session = game.session;
    const bool finished = session.position().finished();
    m_database.transaction([&] {
        const Row before = m_database.run("SELECT entries, finished FROM progress WHERE game = ?", {game.key})
                               .value(0, {-1, false});
        if (before[0] != alreadyStored)
            throw StorageError(StorageError::Cause::ChangedElsewhere, {});
        for (int number = alreadyStored + 1; number <= session.size(); ++number)
            m_database.run("INSERT INTO entries VALUES (?, ?, ?, ?)",
                           {game.key, number, now.wall, asText(session.entryJson(number))});
        m_database.run(
            "UPDATE progress SET entries = ?, played = ?, updated_at = ?, clocks = ? WHERE game = ?",
            {session.size(), game.clocks.played(now), now.wall, clocksText(game.clocks), game.key});
        // Apart, because it writes a page of an index too.
        if (finished || before[1].toBool()) {
            m_database.run("UPDATE progress SET finished = ? WHERE game = ?", {finished, game.key});
            results::save(m_database, game.key,
                          finished && wasPlayed(session) ? session.position().ranking() : Ranking());
        }
    });
}

void GameStore::saveClocks(const StoredGame& game) {
    m_database.run("UPDATE progress SET clocks = ? WHERE game = ? AND entries = ?",
                   {clocksText(game.clocks), game.key, game.session.size()});
    if (m_database.value("SELECT changes()") == 0)
        throw StorageError(StorageError::Cause::ChangedElsewhere, {});
}

Header GameStore::relabel(qint64 key, const QList<Latecomer>& latecomers,
                          const std::function<void(Header&)>& change) {
    Header header;
    m_database.transaction([&] {
        const QVariant text = m_database.value("SELECT header FROM games WHERE key = ?", {key});
        Result<Header> stored = readHeader(QJsonDocument::fromJson(text.toByteArray()).object(), m_findRules);
        if (!stored)
            throw StorageError(StorageError::Cause::ChangedElsewhere, {});
        header = std::move(*stored);
        seating::bringUpToDate(m_database, header);
        change(header);
        saveLabels(key, header, latecomers);
    });
    return header;
}

Header GameStore::edit(qint64 key, const QList<Latecomer>& latecomers, const Instant& now,
                       const std::function<void(Header&)>& change) {
    Header edited;
    m_database.transaction([&] {
        const QList<Row> sitters = m_database.run("SELECT player FROM seats WHERE game = ?", {key});
        edited = relabel(key, latecomers, [&](Header& header) {
            const Header before = header;
            change(header);
            QList<Participant> seated = participants(header, latecomers);
            renameOrReplace(seated, participants(before, latecomers));
            setParticipants(header, latecomers, seated);
            labels::date(header, before, now.wall);
        });
        // A name that was only a slip is not kept.
        for (const Row& sitter : sitters)
            roster::forgetTheUnseated(m_database, sitter[0].toString());
    });
    return edited;
}

void GameStore::renameOrReplace(QList<Participant>& seated, const QList<Participant>& earlier) {
    for (qsizetype index = 0; index < seated.size(); ++index) {
        Participant& player = seated[index];
        if (player.name == earlier[index].name || player.id != earlier[index].id)
            continue;
        const std::optional<roster::Member> member = roster::find(m_database, std::exchange(player.id, {}));
        if (!member || member->erased)
            continue;
        const QString holder = players::called(m_database, player.name, member->classId);
        if (holder == member->id || (holder.isEmpty() && !member->classId.isEmpty()))
            if (!players::rename(*this, member->id, player.name))
                player = {earlier[index].name, member->id};
    }
}

void GameStore::saveLabels(qint64 key, Header& header, const QList<Latecomer>& latecomers) {
    seating::seat(m_database, key, header, latecomers);
    m_database.run("UPDATE games SET header = ? WHERE key = ?", {asText(writeHeader(header)), key});

    QStringList names;
    for (const Participant& participant : participants(header, latecomers))
        names.append(participant.name);
    QStringList searched = names + QStringList{header.title, header.note};
    for (const QJsonValue preference : std::as_const(header.preferences))
        searched.append(preference.toString());
    const QJsonObject labels{
        {"players", QJsonArray::fromStringList(names)}, {"title", header.title}, {"note", header.note}};
    const QString subject = subjectOf(header).simplified();
    m_database.run(
        "UPDATE catalogue SET started = ?, labels = ?, folded_labels = ?, subject = ?, subject_key = ? WHERE game = ?",
        {header.started.toMSecsSinceEpoch(), asText(labels), folded(searched.join(u'\n')), subject,
         nameKey(subject), key});
    results::reseat(m_database, key);
}

void GameStore::index(const StoredGame& game) {
    m_database.run("UPDATE catalogue SET words = ?, indexed = ? WHERE game = ?",
                   {wordsOf(game.session), game.session.size(), game.key});
}

QString GameStore::latest(const QString& game) const {
    for (const QString& kind : {game, QString()})
        if (const QVariant id = m_database.value(
                "SELECT id FROM catalogue JOIN games ON key = game "
                "WHERE +binned = 0 AND ? IN (kind, '') AND game NOT IN (SELECT game FROM class_tables) "
                "ORDER BY game DESC LIMIT 1",
                {kind});
            id.isValid())
            return id.toString();
    return {};
}

} // namespace croupier
