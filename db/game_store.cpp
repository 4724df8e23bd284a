#include "db/game_store.h"

#include "core/session/labels.h"
#include "core/session/unplayed.h"
#include "core/values/word_set.h"
#include "db/outcomes.h"
#include "db/roster.h"

#include <QJsonDocument>
#include <QSet>
#include <QUuid>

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
    QSet<QString> words{session.position().subject()};
    for (const int number : session.standingMoves()) {
        const QJsonObject entry = session.rules().write(session.currentMove(number));
        for (const Shape& field : session.rules().entryShapes().constFind(entry["do"].toString())->children)
            if (field.kind == Shape::Kind::Text)
                words.insert(entry[field.key].toString());
    }
    return folded(words.values().join(u'\n'));
}

} // namespace

void GameStore::create(StoredGame& game, const Instant& now) {
    Header& header = game.session.header();
    if (header.id.isEmpty())
        header.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    if (!header.started.isValid())
        header.started = QDateTime::fromSecsSinceEpoch(now.wall / 1000).toUTC();
    m_database.transaction([&] {
        m_database.run("UPDATE last_game SET key = key + 1");
        game.key = m_database.value("SELECT key FROM last_game").toLongLong();
        m_database.run("INSERT INTO games (key, id, header, copy_of) VALUES (?, ?, '', ?)",
                       {game.key, header.id, header.copyOf});
        m_database.run("INSERT INTO catalogue (game, kind, started) VALUES (?, ?, ?)",
                       {game.key, header.rules->id(), header.started.toMSecsSinceEpoch()});
        m_database.run("INSERT INTO progress (game, entries, finished, scores, played, updated_at, clocks) "
                       "VALUES (?, 0, 0, '', 0, 0, '')",
                       {game.key});
        if (const ClassTable& table = header.inClass; !table.classId.isEmpty())
            m_database.run("INSERT INTO class_tables VALUES (?, ?, ?, ?, ?)",
                           {game.key, table.classId, table.className, table.dealt, table.number});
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
    Clocks clocks;
    // Unreadable clocks are no reason to lose the game.
    if (json::Object<Clocks>::errorReading(QJsonDocument::fromJson(row[2].toByteArray()).object(), clocks))
        clocks = Clocks(row[3].toLongLong());
    return StoredGame{std::move(*session), clocks, row[0].toLongLong()};
}

GameStore::Elsewhere GameStore::doneElsewhere(const StoredGame& game) const {
    const QList<Row> rows = m_database.run(
        "SELECT entries = ? AND clocks = ?, header FROM progress JOIN games ON key = game WHERE key = ?",
        {game.session.size(), clocksText(game.clocks), game.key});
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
            const QString scores = wasPlayed(session) ? rankingText(session.position().ranking()) : "";
            m_database.run("UPDATE progress SET finished = ?, scores = ? WHERE game = ?",
                           {finished, scores, game.key});
            outcomes::refresh(m_database, game.key);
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
        change(header);
        saveLabels(key, header, latecomers);
    });
    return header;
}

Header GameStore::edit(qint64 key, const QList<Latecomer>& latecomers, const Instant& now,
                       const std::function<void(Header&)>& change) {
    return relabel(key, latecomers, [&](Header& header) {
        const Header before = header;
        change(header);
        const QList<Participant> earlier = participants(before, latecomers);
        QList<Participant> seated = participants(header, latecomers);
        for (qsizetype index = 0; index < seated.size(); ++index) {
            Participant& player = seated[index];
            // A pupil's name is corrected on their class's list too.
            if (player.name != earlier[index].name && (roster::classOf(m_database, player.id).isEmpty()
                                                           ? roster::sitsElsewhere(m_database, player.id, key)
                                                           : !roster::respell(m_database, player)))
                player.id.clear();
        }
        setParticipants(header, latecomers, seated);
        labels::date(header, before, now.wall);
    });
}

void GameStore::saveLabels(qint64 key, Header& header, const QList<Latecomer>& latecomers) {
    QList<Participant> seated = participants(header, latecomers);
    roster::seat(m_database, key, seated, header.inClass.classId);
    setParticipants(header, latecomers, seated);
    m_database.run("UPDATE games SET header = ? WHERE key = ?", {asText(writeHeader(header)), key});

    QStringList names;
    for (const Participant& participant : std::as_const(seated))
        names.append(participant.name);
    QStringList searched = names + QStringList{header.title, header.note};
    for (const QJsonValue preference : std::as_const(header.preferences))
        searched.append(preference.toString());
    const QJsonObject labels{
        {"players", QJsonArray::fromStringList(names)}, {"title", header.title}, {"note", header.note}};
    m_database.run("UPDATE catalogue SET started = ?, labels = ?, folded_labels = ? WHERE game = ?",
                   {header.started.toMSecsSinceEpoch(), asText(labels), folded(searched.join(u'\n')), key});
    outcomes::refresh(m_database, key);
}

void GameStore::index(const StoredGame& game) {
    const QString subject = game.session.position().subject().simplified();
    m_database.run("UPDATE catalogue SET words = ?, indexed = ?, subject = ?, subject_key = ? WHERE game = ?",
                   {wordsOf(game.session), game.session.size(), subject, nameKey(subject), game.key});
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
