#include "db/roster.h"

#include "db/identities.h"

#include <QMap>

namespace croupier::roster {
namespace {

QList<Member> members(Database& database, const QString& condition, const QVariantList& values = {}) {
    QList<Member> found;
    for (const Row& row :
         database.run("SELECT id, name, class, claim, named, erased FROM players WHERE " + condition, values))
        found.append({row[0].toString(), row[1].toString(), row[2].toString(), row[3].toString(),
                      row[4].toLongLong(), row[5].toBool()});
    return found;
}

std::optional<Member> firstOf(const QList<Member>& found) {
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QString claimant(Database& database, const QString& claim) {
    return database
        .value("SELECT subject FROM facts INDEXED BY facts_by_detail WHERE topic = ? AND detail = ?",
               {facts::topic::name, claim})
        .toString();
}

void writeRow(Database& database, const QString& id, const Identity& identity) {
    database.run(
        "INSERT INTO players (id, name, comparable, class, listed, claim, named, erased, last_game, number) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, (SELECT coalesce(max(number), 0) + 1 FROM players)) "
        "ON CONFLICT (id) DO UPDATE SET name = excluded.name, comparable = excluded.comparable, "
        "listed = excluded.listed, claim = excluded.claim, named = excluded.named, erased = excluded.erased",
        {id, identity.name, personKey(identity.name, identity.classId()), identity.classId(), identity.listed,
         identity.latest.detail, identity.latest.stamp, identity.erased()});
    for (const QString& each : identity.ids)
        database.run("INSERT OR REPLACE INTO person_ids VALUES (?, ?)", {each, id});
}

// Returns whether it changes what their games show.
bool follow(Database& database, const Member& before, const QString& id, const Identity& identity,
            Changes& changes) {
    if (!identity.erased() && before.name != identity.name)
        changes.renamed.append({before.name, identity.name});
    if (before.id == id)
        return before.name != identity.name;
    database.run("UPDATE seats SET player = ? WHERE player = ?", {id, before.id});
    database.run("UPDATE players SET last_game = (SELECT max(last_game) FROM players WHERE id IN (?, ?)) "
                 "WHERE id = ?",
                 {id, before.id, id});
    database.run("DELETE FROM players WHERE id = ?", {before.id});
    return true;
}

} // namespace

std::optional<Member> find(Database& database, const QString& id) {
    return firstOf(members(database, "id = (SELECT person FROM person_ids WHERE alias = ?)", {id}));
}

std::optional<Member> called(Database& database, const QString& name, const QString& classId) {
    return firstOf(members(database, "comparable = ?", {personKey(name, classId)}));
}

std::optional<Member> onceCalled(Database& database, const QString& name, const QString& classId) {
    if (called(database, name, classId))
        return {};
    QString last;
    for (int era = 0; !claimant(database, claimTo(name, classId, era)).isEmpty(); ++era)
        last = claimant(database, claimTo(name, classId, era));
    return find(database, last);
}

QStringList idsOf(Database& database, const Member& member) {
    QStringList ids;
    for (const Row& row :
         database.run("SELECT alias FROM person_ids WHERE person = ? ORDER BY alias", {member.id}))
        ids.append(row[0].toString());
    return ids;
}

QStringList names(Database& database) {
    QStringList all;
    for (const Member& member :
         members(database, "+class = '' AND NOT erased AND last_game > 0 AND EXISTS (SELECT 1 FROM seats "
                           "JOIN catalogue USING (game) WHERE player = id AND +binned = 0) "
                           "ORDER BY last_game DESC, comparable"))
        all.append(member.name);
    return all;
}

facts::Fact naming(Database& database, const QString& id, const QString& name, const QString& classId,
                   qint64 stamp) {
    if (const std::optional<Member> holder = called(database, name, classId); holder && !holder->erased)
        return {facts::topic::name, id, holder->claim, name, stamp};
    const std::optional<Member> member = find(database, id);
    for (int era = 0;; ++era) {
        const QString claim = claimTo(name, classId, era);
        const std::optional<Member> earlier = find(database, claimant(database, claim));
        if (!earlier || (member && member->id == earlier->id))
            return {facts::topic::name, id, claim, name, stamp};
    }
}

Member enrol(Database& database, QString id, const QString& name, const QString& classId, qint64 stamp) {
    if (const std::optional<Member> known = find(database, id))
        return *known;
    if (const std::optional<Member> holder = called(database, name, classId)) {
        if (!id.isEmpty())
            adopt(database, *holder, id);
        return *holder;
    }
    id = id.isEmpty() ? facts::randomId() : id;
    const facts::Fact fact = naming(database, id, name, classId, stamp);
    facts::merge(database, fact);
    writeRow(database, id, {{id}, fact, name, {}, facts::valueOf(database, facts::topic::listed, id) == "1"});
    return {id, name, classId, fact.detail, stamp};
}

void adopt(Database& database, const Member& member, const QString& id) {
    facts::merge(database, member.sharedWith(id));
    database.run("INSERT INTO person_ids VALUES (?, ?)", {id, member.id});
}

QStringList rebuild(Database& database, Changes& changes) {
    QHash<QString, Member> before;
    for (const Member& member : members(database, "1"))
        before.insert(member.id, member);
    // Two people may have swapped names.
    database.run("UPDATE players SET comparable = char(10) || id");
    QStringList changed;
    for (const Identity& identity : identitiesIn(facts::about(database, facts::topic::name) +
                                                 facts::about(database, facts::topic::erased) +
                                                 facts::about(database, facts::topic::listed))) {
        QStringList here = identity.ids;
        here.removeIf([&](const QString& id) { return !before.contains(id); });
        const QString id = here.value(0, identity.ids.first());
        writeRow(database, id, identity);
        changes.erased += identity.erased() && !here.isEmpty() && !before[id].erased ? 1 : 0;
        for (const QString& each : std::as_const(here))
            if (follow(database, before[each], id, identity, changes))
                changed.append(id);
    }
    return changed;
}

void forgetTheUnseated(Database& database, const QString& id) {
    for (const Member& member : members(
             database,
             (id.isEmpty() ? "? = ''" : "id = ?") +
                 QString(
                     " AND NOT erased AND NOT EXISTS (SELECT 1 FROM seats WHERE player = id) AND NOT "
                     "(listed AND class IN (SELECT id FROM classes UNION SELECT class FROM class_tables))"),
             {id})) {
        database.run(
            "DELETE FROM facts WHERE topic = ? AND subject IN (SELECT alias FROM person_ids WHERE person = ?)",
            {facts::topic::name, member.id});
        database.run("DELETE FROM players WHERE id = ?", {member.id});
    }
}

} // namespace croupier::roster
