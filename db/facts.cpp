#include "db/facts.h"

#include <QUuid>

namespace croupier::facts {
namespace {

QList<Fact> selected(Database& database, const QString& condition, const QVariantList& values) {
    QList<Fact> found;
    for (const Row& row : database.run("SELECT topic, subject, detail, value, stamp FROM facts " + condition +
                                           " ORDER BY topic, subject, detail",
                                       values))
        found.append({row[0].toString(), row[1].toString(), row[2].toString(), row[3].toString(),
                      row[4].toLongLong()});
    return found;
}

Fact standing(Database& database, const QString& topic, const QString& subject, const QString& detail) {
    return selected(database, "WHERE topic = ? AND subject = ? AND detail = ?", {topic, subject, detail})
        .value(0);
}

} // namespace

QList<Fact> all(Database& database) {
    return selected(database, {}, {});
}

QList<Fact> about(Database& database, const QString& topic) {
    return selected(database, "WHERE topic = ?", {topic});
}

QList<Fact> about(Database& database, const QString& topic, const QString& subject) {
    return selected(database, "WHERE topic = ? AND subject = ?", {topic, subject});
}

QString valueOf(Database& database, const QString& topic, const QString& subject, const QString& detail) {
    return standing(database, topic, subject, detail).value;
}

QStringList taught(Database& database, const QString& game) {
    QStringList details;
    for (const Fact& fact : about(database, topic::taught, game))
        if (!fact.value.isEmpty())
            details.append(fact.detail);
    return details;
}

bool merge(Database& database, const Fact& fact) {
    database.run("INSERT INTO facts VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
                 "SET value = excluded.value, stamp = excluded.stamp "
                 "WHERE (excluded.stamp, excluded.value) > (stamp, value)",
                 {fact.topic, fact.subject, fact.detail, fact.value, fact.stamp});
    return database.value("SELECT changes()").toBool();
}

void set(Database& database, Fact fact) {
    database.transaction([&] {
        fact.stamp =
            std::max(database.clock(), standing(database, fact.topic, fact.subject, fact.detail).stamp + 1);
        merge(database, fact);
    });
}

QString randomId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString idFrom(const QString& text) {
    return QUuid::createUuidV5(QUuid(), text).toString(QUuid::WithoutBraces);
}

} // namespace croupier::facts
