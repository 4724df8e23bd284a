#include "db/classes.h"

#include "core/values/word_set.h"
#include "db/catalogue.h"
#include "db/kit_store.h"
#include "db/roster.h"

namespace croupier::classes {
namespace {

SchoolClass classIn(const Row& row) {
    return {row.value(0).toString(), row.value(1).toString(), row.value(2).toString()};
}

void setListed(Database& database, const roster::Member& pupil, bool listed) {
    for (const QString& id : roster::idsOf(database, pupil))
        facts::set(database, {facts::topic::listed, id, {}, listed ? "1" : "0"});
    database.run("UPDATE players SET listed = ? WHERE id = ? AND NOT erased", {listed, pupil.id});
}

} // namespace

QList<SchoolClass> all(Database& database) {
    QList<SchoolClass> found;
    for (const Row& row : database.run("SELECT id, game, name FROM classes ORDER BY name COLLATE NOCASE, id"))
        found.append(classIn(row));
    return found;
}

SchoolClass find(Database& database, const QString& id) {
    return classIn(database.run("SELECT id, game, name FROM classes WHERE id = ?", {id}).value(0));
}

QString create(Database& database, const QString& game, const QString& name, const QStringList& pupils) {
    QString id = facts::randomId();
    database.transaction([&] {
        QStringList taken;
        for (const SchoolClass& other : all(database))
            taken.append(other.name);
        facts::set(database, {facts::topic::className, id, game, kits::freeName(name, taken)});
        for (const QString& pupil : pupils)
            enlist(database, id, pupil);
    });
    return id;
}

void rename(Database& database, const QString& id, const QString& name) {
    database.transaction([&] {
        facts::set(database, {facts::topic::className, id, find(database, id).game, name});
        database.run(
            "UPDATE games SET header = json_set(header, '$.class.name', ?) WHERE json_valid(header) AND "
            "key IN (SELECT game FROM class_tables WHERE class = ?)",
            {name, id});
    });
}

void remove(Database& database, const QString& id) {
    database.transaction([&] {
        for (const Row& table : database.run(
                 "SELECT id FROM class_tables JOIN games ON key = game WHERE class = ? AND version_of = ''",
                 {id}))
            catalogue::setBinned(database, table[0].toString(), true);
        facts::set(database, {facts::topic::classBin, id, {}, "1"});
    });
}

QList<Participant> pupils(Database& database, const QString& id) {
    QList<Participant> listed;
    for (const Row& row : database.run("SELECT name, id FROM players WHERE class = ? AND listed", {id}))
        listed.append({row[0].toString(), row[1].toString()});
    std::ranges::sort(listed, {},
                      [](const Participant& pupil) { return std::pair(folded(pupil.name), pupil.name); });
    return listed;
}

void enlist(Database& database, const QString& id, const QString& name) {
    database.transaction([&] { setListed(database, roster::enrol(database, {}, name, id), true); });
}

void unlist(Database& database, const QString& pupilId) {
    database.transaction([&] {
        if (const std::optional<roster::Member> pupil = roster::find(database, pupilId)) {
            setListed(database, *pupil, false);
            roster::forgetTheUnseated(database, pupil->id);
        }
    });
}

QList<Deal> deals(Database& database) {
    QList<Deal> found;
    QVariant lastNumber;
    for (const Row& row : database.run(
             "SELECT class, kind, name, dealt, games.id, number FROM class_tables "
             "JOIN catalogue USING (game) JOIN progress USING (game) JOIN games ON key = class_tables.game "
             "JOIN (SELECT id AS class, name FROM classes) USING (class) WHERE +binned = 0 "
             "ORDER BY dealt DESC, class, number, entries DESC, games.id")) {
        if (found.isEmpty() || found.last().schoolClass.id != row[0] || found.last().dealt != row[3])
            found.append({classIn(row), row[3].toLongLong()});
        if (std::exchange(lastNumber, row[5]) != row[5] || found.last().tables.isEmpty())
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

} // namespace croupier::classes
