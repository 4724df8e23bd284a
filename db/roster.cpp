#include "db/roster.h"

#include "core/values/word_set.h"

#include <QUuid>

namespace croupier::roster {
namespace {

QString enrol(Database& database, qint64 gameKey, const Participant& participant) {
    const QString key = nameKey(participant.name);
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
    database.run("INSERT INTO players VALUES (?, ?, ?, ?)", {id, participant.name, key, gameKey});
    return id;
}

} // namespace

QStringList names(Database& database) {
    QStringList all;
    for (const Row& row : database.run(
             "SELECT name FROM players WHERE EXISTS (SELECT 1 FROM seats JOIN catalogue USING (game) "
             "WHERE player = id AND +binned = 0) ORDER BY last_game DESC, comparable"))
        all.append(row[0].toString());
    return all;
}

void seat(Database& database, qint64 gameKey, QList<Participant>& participants) {
    const QList<Row> before = database.run("SELECT player FROM seats WHERE game = ?", {gameKey});
    database.run("DELETE FROM seats WHERE game = ?", {gameKey});
    for (const Row& row : before)
        database.run(
            "DELETE FROM players WHERE id = ? AND NOT EXISTS (SELECT 1 FROM seats WHERE player = id)", row);
    int seatNumber = 0;
    for (Participant& participant : participants) {
        participant.id = enrol(database, gameKey, participant);
        database.run("INSERT INTO seats VALUES (?, ?, ?)", {gameKey, ++seatNumber, participant.id});
    }
}

bool sitsElsewhere(Database& database, const QString& id, qint64 gameKey) {
    return database.value("SELECT 1 FROM seats WHERE player = ? AND game != ?", {id, gameKey}).isValid();
}

void respell(Database& database, const Participant& participant) {
    database.run("UPDATE OR IGNORE players SET name = ?, comparable = ? WHERE id = ?",
                 {participant.name, nameKey(participant.name), participant.id});
}

} // namespace croupier::roster
