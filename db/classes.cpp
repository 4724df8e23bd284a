#include "db/classes.h"

#include "core/values/word_set.h"
#include "db/kit_store.h"
#include "db/roster.h"

#include <QUuid>

namespace croupier::classes {
namespace {

SchoolClass classIn(const Row& row) {
    return {row.value(0).toString(), row.value(1).toString(), row.value(2).toString()};
}

QString newId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace

QList<SchoolClass> all(Database& database) {
    QList<SchoolClass> found;
    for (const Row& row : database.run("SELECT id, game, name FROM classes ORDER BY name COLLATE NOCASE"))
        found.append(classIn(row));
    return found;
}

SchoolClass find(Database& database, const QString& id) {
    return classIn(database.run("SELECT id, game, name FROM classes WHERE id = ?", {id}).value(0));
}

QString create(Database& database, const QString& game, const QString& name, const QStringList& pupils) {
    QString id = newId();
    database.transaction([&] {
        QStringList taken;
        for (const SchoolClass& other : all(database))
            taken.append(other.name);
        database.run("INSERT INTO classes VALUES (?, ?, ?)", {id, game, kits::freeName(name, taken)});
        for (const QString& pupil : pupils)
            enlist(database, id, pupil);
    });
    return id;
}

void rename(Database& database, const QString& id, const QString& name) {
    database.run("UPDATE classes SET name = ? WHERE id = ?", {name, id});
}

void remove(Database& database, const QString& id) {
    database.transaction([&] {
        database.run(
            "UPDATE catalogue SET binned = 1 WHERE game IN (SELECT game FROM class_tables WHERE class = ?)",
            {id});
        database.run("DELETE FROM classes WHERE id = ?", {id});
    });
}

QList<Participant> pupils(Database& database, const QString& id) {
    QList<Participant> listed;
    for (const Row& row : database.run("SELECT name, id FROM players WHERE class = ? AND listed", {id}))
        listed.append({row[0].toString(), row[1].toString()});
    std::ranges::sort(listed, {}, [](const Participant& pupil) { return folded(pupil.name); });
    return listed;
}

void enlist(Database& database, const QString& id, const QString& name) {
    database.run(
        "INSERT INTO players VALUES (?, ?, ?, 0, ?, 1) ON CONFLICT (comparable) DO UPDATE SET listed = 1",
        {newId(), name, roster::keyOf(name, id), id});
}

void unlist(Database& database, const QString& pupilId) {
    database.transaction([&] {
        database.run("UPDATE players SET listed = 0 WHERE id = ?", {pupilId});
        database.run("DELETE FROM players WHERE id = ? AND id NOT IN (SELECT player FROM seats)", {pupilId});
    });
}

QList<Deal> deals(Database& database) {
    QList<Deal> found;
    // Beside max(), SQLite takes the other columns from the row that has it.
    for (const Row& row : database.run(
             "SELECT class, kind, name, dealt, games.id, max(entries) FROM class_tables "
             "JOIN catalogue USING (game) JOIN progress USING (game) JOIN games ON key = class_tables.game "
             "JOIN (SELECT id AS class, name FROM classes) USING (class) WHERE +binned = 0 "
             "GROUP BY dealt, class, number ORDER BY dealt DESC, class, number")) {
        if (found.isEmpty() || found.last().schoolClass.id != row[0] || found.last().dealt != row[3])
            found.append({classIn(row), row[3].toLongLong()});
        found.last().tables.append(row[4].toString());
    }
    return found;
}

Deal dealOf(Database& database, const QString& id, std::optional<qint64> dealt) {
    for (const Deal& deal : deals(database))
        if (deal.schoolClass.id == id && (!dealt || deal.dealt == dealt))
            return deal;
    return {find(database, id)};
}

void merge(Database& from, Database& into) {
    into.transaction([&] {
        for (const Row& row : from.run("SELECT id, game, name FROM classes"))
            into.run("INSERT OR IGNORE INTO classes VALUES (?, ?, ?)", row);
        for (const Row& row :
             from.run("SELECT id, name, comparable, class, listed FROM players WHERE class != ''"))
            into.run("INSERT OR IGNORE INTO players VALUES (?, ?, ?, 0, ?, ?)", row);
    });
}

} // namespace croupier::classes
