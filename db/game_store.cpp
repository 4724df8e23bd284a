#include "db/game_store.h"

#include "db/roster.h"

#include <QJsonDocument>
#include <QTimeZone>
#include <QUuid>

namespace croupier {
namespace {

QString asText(const QJsonObject& object) {
    return QString::fromUtf8(jsonLine(object));
}

QJsonObject asObject(const QVariant& text) {
    return QJsonDocument::fromJson(text.toByteArray()).object();
}

QString clocksText(const Clocks& clocks) {
    return asText(json::Object<Clocks>::write(clocks));
}

QString winnersText(const Position& position) {
    QStringList seats;
    for (const Seat seat : position.winners())
        seats.append(QString::number(seat.number));
    return seats.join(u' ');
}

} // namespace

void GameStore::create(StoredGame& game, const Instant& now) {
    Header& header = game.session.header();
    if (header.id.isEmpty())
        header.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    if (!header.started.isValid())
        header.started = QDateTime::fromSecsSinceEpoch(now.wall / 1000, QTimeZone::utc());
    m_database.transaction([&] {
        m_database.run("INSERT INTO games (id, game, header, names) VALUES (?, ?, '', '')",
                       {header.id, header.rules->id()});
        game.key = m_database.value("SELECT last_insert_rowid()").toLongLong();
        m_database.run("INSERT INTO progress (game, entries, finished, winners, played, updated_at, clocks) "
                       "VALUES (?, 0, 0, '', 0, 0, '')",
                       {game.key});
        saveLabels(game);
        append(game, 0, now);
    });
}

bool GameStore::contains(const QString& id) const {
    return m_database.value("SELECT 1 FROM games WHERE id = ?", {id}).isValid();
}

Result<StoredGame, RecordError> GameStore::load(const QString& id) const {
    const Row row = m_database
                        .run("SELECT key, header, clocks, played FROM games "
                             "JOIN progress ON progress.game = key WHERE id = ?",
                             {id})
                        .value(0, Row(4));
    QByteArray record = row[1].toByteArray();
    for (const Row& entry :
         m_database.run("SELECT entry FROM entries WHERE game = ? ORDER BY number", {row[0]}))
        record += '\n' + entry[0].toByteArray();
    Result<Session, RecordError> session = readRecord(record, m_findRules);
    if (!session)
        return session.error();
    Clocks clocks;
    // Unreadable clocks are no reason to lose the game.
    if (json::Object<Clocks>::read(asObject(row[2]), clocks))
        clocks = Clocks(row[3].toLongLong());
    return StoredGame{std::move(*session), clocks, row[0].toLongLong()};
}

void GameStore::append(const StoredGame& game, int alreadyStored, const Instant& now) {
    const Session& session = game.session;
    m_database.transaction([&] {
        if (m_database.value("SELECT entries FROM progress WHERE game = ?", {game.key}) != alreadyStored)
            throw StorageError(StorageError::Cause::ChangedElsewhere, {});
        for (int number = alreadyStored + 1; number <= session.size(); ++number)
            m_database.run("INSERT INTO entries VALUES (?, ?, ?, ?)",
                           {game.key, number, now.wall, asText(session.entryJson(number))});
        m_database.run(
            "UPDATE progress SET entries = ?, finished = ?, winners = ?, played = ?, updated_at = ?, "
            "clocks = ? WHERE game = ?",
            {session.size(), session.position().finished(), winnersText(session.position()),
             game.clocks.played(now), now.wall, clocksText(game.clocks), game.key});
    });
}

void GameStore::saveClocks(const StoredGame& game) {
    m_database.run("UPDATE progress SET clocks = ? WHERE game = ?", {clocksText(game.clocks), game.key});
}

void GameStore::saveLabels(StoredGame& game) {
    m_database.transaction([&] {
        Header& header = game.session.header();
        QList<Participant> seated = participants(header, game.session.position());
        roster::seat(m_database, game.key, seated);
        setParticipants(header, game.session.position(), seated);
        const QJsonObject names{{"players", QJsonArray::fromStringList(playerNames(game.session))},
                                {"title", header.title},
                                {"note", header.note}};
        m_database.run("UPDATE games SET header = ?, names = ? WHERE key = ?",
                       {asText(writeHeader(header)), asText(names), game.key});
    });
}

QList<GameSummary> GameStore::list(bool finished, int limit) const {
    QList<GameSummary> summaries;
    for (const Row& row :
         m_database.run("SELECT id, games.game, names, winners, played, updated_at FROM progress "
                        "JOIN games ON key = progress.game WHERE finished = ? "
                        "ORDER BY updated_at DESC, progress.game DESC LIMIT ?",
                        {finished, limit})) {
        const QJsonObject header = asObject(row[2]);
        const QStringList players = header["players"].toVariant().toStringList();
        QStringList winners;
        for (const QString& seat : row[3].toString().split(u' ', Qt::SkipEmptyParts))
            winners.append(players.value(Seat{seat.toInt()}.index()));
        summaries.append({row[0].toString(), row[1].toString(), header["title"].toString(),
                          header["note"].toString(), players, winners, finished, row[4].toLongLong(),
                          QDateTime::fromMSecsSinceEpoch(row[5].toLongLong())});
    }
    return summaries;
}

QString GameStore::latest(const QString& game) const {
    const QVariant id =
        m_database.value("SELECT id FROM games WHERE game = ? ORDER BY key DESC LIMIT 1", {game});
    return (id.isValid() ? id : m_database.value("SELECT id FROM games ORDER BY key DESC LIMIT 1"))
        .toString();
}

} // namespace croupier
