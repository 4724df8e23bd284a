#include "db/merging.h"

#include "db/backups.h"
#include "db/catalogue.h"
#include "db/identities.h"
#include "db/roster.h"
#include "db/versions.h"

#include <QSet>

namespace croupier::merging {
namespace {

using facts::Fact;
namespace topic = facts::topic;
using Spellings = QHash<QString, QStringList>;

QList<Fact> on(const char* wanted, QList<Fact> all) {
    all.removeIf([&](const Fact& fact) { return fact.topic != wanted; });
    return all;
}

// An erasure covers every id that either side took for that person. The sides are not joined first, or
// somebody new who was given the name afterwards would be erased too.
Spellings spread(QList<Fact>& erasures, const std::array<QList<Fact>, 2>& sides) {
    Spellings spellings;
    QSet<QString> covered;
    for (const Fact& fact : std::as_const(erasures))
        covered.insert(fact.subject + fact.detail);
    const auto cover = [&](const Identity& identity) {
        for (const QString& id : identity.ids) {
            (spellings[id] += identity.spellings).removeDuplicates();
            if (!covered.contains(id + identity.latest.detail)) {
                covered.insert(id + identity.latest.detail);
                erasures.append(identity.latest);
                erasures.last().subject = id;
            }
        }
    };
    for (qsizetype before = 0; std::exchange(before, erasures.size()) != erasures.size();)
        for (const QList<Fact>& names : sides)
            for (const Identity& identity : identitiesIn(names + erasures))
                if (identity.erased())
                    cover(identity);
    return spellings;
}

void refreshGames(GameStore& store, const char* query, const QStringList& ids) {
    QSet<qint64> keys;
    for (const QString& id : ids)
        for (const Row& row : store.database().run(query, {id}))
            keys.insert(row[0].toLongLong());
    for (const qint64 key : std::as_const(keys))
        store.refresh(key);
}

void followForGames(GameStore& store, const QList<Fact>& taken, Changes& changes) {
    Database& database = store.database();
    QStringList roots;
    QStringList classIds;
    for (const Fact& fact : taken) {
        if (fact.topic == topic::bin && catalogue::followTheBin(database, fact.subject))
            ++(fact.value == "1" ? changes.binned : changes.unbinned);
        else if (fact.topic == topic::choice || fact.topic == topic::apart || fact.topic == topic::twin)
            roots.append(fact.subject);
        else if (fact.topic == topic::className)
            classIds.append(fact.subject);
        changes.championships += static_cast<int>(fact.topic == topic::championship);
        changes.kits += fact.topic == topic::kit ? 1 : 0;
    }
    roots.removeDuplicates();
    for (const QString& root : std::as_const(roots))
        changes.decided += versions::settle(store, root) ? 1 : 0;
    refreshGames(store, "SELECT game FROM class_tables WHERE class = ?", classIds);
}

} // namespace

QList<Erasure> absorb(GameStore& store, const QList<Fact>& theirs, Changes& changes) {
    Database& database = store.database();
    QList<Erasure> erased;
    database.transaction([&] {
        QList<Fact> erasures = facts::about(database, topic::erased) + on(topic::erased, theirs);
        const Spellings spellings =
            spread(erasures, {facts::about(database, topic::name), on(topic::name, theirs)});
        QList<Fact> taken;
        for (const Fact& fact : theirs + erasures)
            if (!(fact.topic == topic::name && spellings.contains(fact.subject)) &&
                facts::merge(database, fact))
                taken.append(fact);
        database.run(
            "DELETE FROM facts WHERE topic = ? AND subject IN (SELECT subject FROM facts WHERE topic = ?)",
            {topic::name, topic::erased});
        const bool lostAName = database.value("SELECT changes()").toBool();

        const QStringList renamed = taken.isEmpty() ? QStringList() : roster::rebuild(database, changes);
        erased = mentions::erasures(database, spellings);
        if (mentions::scrubStored(store, erased) || lostAName)
            database.run("INSERT OR IGNORE INTO unsettled VALUES ('')");
        refreshGames(store, "SELECT game FROM seats WHERE player = ?", renamed);
        followForGames(store, taken, changes);
    });
    return erased;
}

void finish(GameStore& store) {
    Database& database = store.database();
    versions::settleOldCopies(store);
    if (!database.value("SELECT 1 FROM unsettled").isValid())
        return;
    backups::replaceAutomatic(database, QDateTime::fromMSecsSinceEpoch(database.clock()));
    database.run("DELETE FROM unsettled");
}

} // namespace croupier::merging
