#include "db/roster.h"

#include "core/values/word_set.h"

#include <QUuid>

namespace croupier::roster {
namespace {

QString enrol(Database& database, qint64 gameKey, const Participant& participant, const QString& classId) {
    const QString key = keyOf(participant.name, classId);
    // A careless record may give two seats one id.
    QString id =
        database
            .value(
                "SELECT id FROM players WHERE id = ? AND id NOT IN (SELECT player FROM seats WHERE game = ?)",
                {participant.id, gameKey})
            .toString();
    if (id.isEmpty())
        id = database.value("SELECT id FROM players WHERE comparable = ?", {key}).toString();
    if (!id.isEmpty()) {
        database.run("UPDATE players SET last_game = max(last_game, ?) WHERE id = ?", {gameKey, id});
        return id;
    }
    id = participant.id;
    if (id.isEmpty() || database.value("SELECT 1 FROM players WHERE id = ?", {id}).isValid())
        id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    database.run("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?)",
                 {id, participant.name, key, gameKey, classId, !classId.isEmpty()});
    return id;
}

} // namespace

QString keyOf(const QString& name, const QString& classId) {
    return classId.isEmpty() ? nameKey(name) : nameKey(name) + u'\n' + classId;
}

QString classOf(Database& database, const QString& id) {
    return database.value("SELECT class FROM players WHERE id = ?", {id}).toString();
}

QStringList names(Database& database) {
    QStringList all;
    for (
        const Row& row : database.run(
            "SELECT name FROM players WHERE +class = '' AND EXISTS (SELECT 1 FROM seats JOIN catalogue USING (game) "
            "WHERE player = id AND +binned = 0) ORDER BY last_game DESC, comparable"))
        all.append(row[0].toString());
    return all;
}

void seat(Database& database, qint64 gameKey, QList<Participant>& participants, const QString& classId) {
    const QList<Row> before = database.run("SELECT player FROM seats WHERE game = ?", {gameKey});
    database.run("DELETE FROM seats WHERE game = ?", {gameKey});
    for (const Row& row : before)
        database.run(
            "DELETE FROM players WHERE id = ? AND class = '' AND NOT EXISTS (SELECT 1 FROM seats WHERE player = id)",
            row);
    int seatNumber = 0;
    for (Participant& participant : participants) {
        participant.id = enrol(database, gameKey, participant, classId);
        database.run("INSERT INTO seats VALUES (?, ?, ?)", {gameKey, ++seatNumber, participant.id});
    }
}

void forgetTheUnseated(Database& database) {
    database.run("DELETE FROM players WHERE id NOT IN (SELECT player FROM seats) "
                 "AND NOT (listed AND class IN (SELECT id FROM classes))");
}

bool sitsElsewhere(Database& database, const QString& id, qint64 gameKey) {
    return database.value("SELECT 1 FROM seats WHERE player = ? AND game != ?", {id, gameKey}).isValid();
}

bool respell(Database& database, const Participant& participant) {
    database.run(
        "UPDATE OR IGNORE players SET name = ?, comparable = ? WHERE id = ?",
        {participant.name, keyOf(participant.name, classOf(database, participant.id)), participant.id});
    return database.value("SELECT changes()").toBool();
}

} // namespace croupier::roster
