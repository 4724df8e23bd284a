#include "db/players.h"

#include "core/values/word_set.h"
#include "db/identities.h"
#include "db/merging.h"
#include "db/results.h"
#include "db/roster.h"
#include "db/seating.h"

namespace croupier::players {
namespace {

// It comes from their id, so that two devices seldom give one number to two people.
QString freeLabel(Database& database, const QString& id, const QString& label) {
    constexpr uint numbers = 900;
    uint number = 100 + (facts::idFrom(id).left(7).toUInt(nullptr, 16) % numbers);
    while (database.value("SELECT 1 FROM players WHERE name = ?", {label.arg(number)}).isValid())
        ++number;
    return label.arg(number);
}

QString eraseOne(GameStore& store, const QString& id, const QString& label, const QList<Mention>& ticks) {
    Database& database = store.database();
    const std::optional<roster::Member> member = roster::find(database, id);
    if (!member || member->erased)
        return {};
    const QString first = roster::idsOf(database, *member).first();
    QString given = freeLabel(database, first, label);
    QList<facts::Fact> erasure{
        {facts::topic::erased, first, claimTo(first, member->classId, 0), given, database.clock()}};
    for (const Mention& mention : ticks)
        if (mention.ticked != mention.theirGame)
            erasure.append({facts::topic::text, first, mention.place, mention.ticked ? "1" : "0"});
    Changes changes;
    merging::absorb(store, erasure, changes);
    roster::forgetTheUnseated(database);
    return given;
}

} // namespace

QList<Person> all(Database& database) {
    QMap<std::tuple<QString, QString, QString, QString>, Person> people;
    for (
        const Row& row : database.run(
            "SELECT players.id, players.name, class, classes.name, number, erased FROM players "
            "LEFT JOIN classes ON classes.id = class WHERE (listed AND classes.name NOT NULL) OR EXISTS "
            "(SELECT 1 FROM seats CROSS JOIN catalogue USING (game) WHERE player = players.id AND +binned = 0 "
            "AND (class = '' OR NOT (SELECT instr(header, '\"' || ? || seat || '\"') FROM games WHERE key = game)))",
            {seating::household})) {
        const Person person{row[0].toString(), row[1].toString(), row[2].toString(),
                            row[3].toString(), row[4].toInt(),    row[5].toBool()};
        people.insert({folded(person.name), person.name, person.className, person.classId}, person);
    }
    return people.values();
}

QString called(Database& database, const QString& name, const QString& classId) {
    return roster::called(database, name, classId).value_or(roster::Member()).id;
}

bool sharedATable(Database& database, const QString& one, const QString& other) {
    return database
        .value("SELECT 1 FROM seats a JOIN seats b USING (game) JOIN games ON key = game "
               "WHERE a.player = ? AND b.player = ? AND max(a.seat, b.seat) <= ? AND version_of = ''",
               {other, one, seating::lastPlayer})
        .isValid();
}

QMap<QString, Career> careers(Database& database, const QString& id, const GameNamer& nameOf) {
    QMap<QString, Career> byGame;
    for (const Row& row :
         database.run("SELECT kind, subject, result, min(seat) FROM seats JOIN catalogue USING (game) "
                      "WHERE player = ? AND +binned = 0 AND result NOT NULL AND seat <= ? "
                      "GROUP BY game ORDER BY started, sequence",
                      {id, seating::lastPlayer})) {
        const Ranking ranking = results::read(row[2]).ranking;
        byGame[nameOf ? nameOf(row[0].toString(), row[1].toString()) : row[0].toString()].add(
            ranking.seats.value(Seat{row[3].toInt()}.index()), ranking.lowestWins);
    }
    return byGame;
}

Objection rename(GameStore& store, const QString& id, const QString& name) {
    Database& database = store.database();
    Objection objection = checkName(name, {});
    database.transaction([&] {
        const std::optional<roster::Member> member = roster::find(database, id);
        if (objection || !member)
            return;
        const roster::Member holder = roster::called(database, name, member->classId).value_or(*member);
        if (member->erased || holder.erased || isErasedLabel(name.trimmed()))
            objection =
                Refusal{.reason = Fault::Erased, .text = member->erased ? member->name : name.trimmed()};
        else if (holder.id != member->id && sharedATable(database, member->id, holder.id))
            objection = Refusal{.reason = Fault::SharedATable, .text = name.trimmed()};
        if (objection)
            return;
        const qint64 stamp = std::max({database.clock(), member->named + 1, holder.named + 1});
        facts::Fact fact = roster::naming(
            database, id, holder.id == member->id ? name.trimmed() : holder.name, member->classId, stamp);
        QList<facts::Fact> renamings;
        for (const QString& each : roster::idsOf(database, *member)) {
            fact.subject = each;
            renamings.append(fact);
        }
        Changes changes;
        merging::absorb(store, renamings, changes);
    });
    return objection;
}

QString erase(GameStore& store, const QString& id, const QString& label, const QList<Mention>& ticks) {
    QString given;
    store.database().transaction([&] { given = eraseOne(store, id, label, ticks); });
    merging::finish(store);
    return given;
}

void eraseClass(GameStore& store, const QString& classId, const QString& label) {
    store.database().transaction([&] {
        for (const Person& person : all(store.database()))
            if (person.classId == classId)
                eraseOne(store, person.id, label, {});
    });
    merging::finish(store);
}

} // namespace croupier::players
