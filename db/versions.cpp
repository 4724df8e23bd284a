#include "db/versions.h"

#include "db/catalogue.h"
#include "db/facts.h"
#include "db/family.h"
#include "db/seating.h"

#include <QJsonDocument>
#include <QUuid>

namespace croupier::versions {
namespace {

using Rivals = QList<Version>;

QMap<QString, Rivals> byGame(const Family& family) {
    QMap<QString, Rivals> games;
    for (const Version& version : family.versions)
        games[family.gameOf(version)].append(version);
    return games;
}

// The last mark of the one that was chosen, then those of all that the chooser saw.
facts::Fact choiceOf(const Family& family, const Version& chosen, bool othersSeen) {
    QStringList marks{chosen.marks.last()};
    for (const Version& version : othersSeen ? family.versions : Rivals())
        marks.append(version.marks.last());
    return {facts::topic::choice, family.root, family.gameOf(chosen), marks.join(u' ')};
}

void dropThoseThatAnotherContinues(GameStore& store, QList<Version>& versions) {
    for (qsizetype index = versions.size() - 1; index >= 0; --index) {
        const Version shorter = versions[index];
        const auto longer = std::ranges::find_if(versions, [&](const Version& other) {
            return other.key != shorter.key && other.continues(shorter);
        });
        if (longer == versions.end())
            continue;
        mergeInto(store, *longer, shorter, {});
        store.database().run("DELETE FROM games WHERE key = ?", {shorter.key});
        versions.removeAt(index);
    }
}

void shareChangedLabels(GameStore& store, Rivals& rivals) {
    for (Version& ours : rivals) {
        if (!ours.header)
            continue;
        const QJsonObject before = writeHeader(*ours.header);
        for (const Version& theirs : std::as_const(rivals))
            // Those that part at their first entry may be two accounts of a result, with the seats in two
            // orders.
            if (theirs.header && theirs.key != ours.key)
                labels::mergeChanges(*ours.header, *theirs.header,
                                     ours.sharedMarks(theirs) >
                                         (ours.copy.entries.value(0)["do"] == "result" ? 1 : 0));
        seating::bringUpToDate(store.database(), *ours.header);
        if (writeHeader(*ours.header) != before) {
            ours.copy.header = writeHeader(*ours.header);
            store.overwrite(ours.key, ours.copy);
        }
    }
}

struct Part {
    const Version* version = nullptr;
    QString id;
    // Empty for the one that counts.
    QString versionOf;
    bool disputed = false;
};

// Without a choice the longest counts, so playing on never changes which one does.
QList<Part> partsOf(GameStore& store, const QString& root, const QString& game, const Rivals& rivals) {
    const QStringList choice = facts::valueOf(store.database(), facts::topic::choice, root, game).split(u' ');
    const auto counting = std::ranges::max_element(rivals, {}, [&](const Version& version) {
        return std::tuple(bool(store.read(version.copy)), version.marks.contains(choice.first()),
                          version.marks.size(), version.marks.last());
    });
    QList<Part> parts{{&*counting, game, {}}};
    for (const Version& version : rivals)
        if (version.key != counting->key) {
            parts.first().disputed = parts.first().disputed || !choice.contains(version.marks.last());
            parts.append({&version, facts::idFrom(root + version.marks.last() + "other"), game});
        }
    return parts;
}

void give(Database& database, const Part& part, const QString& root) {
    const qint64 key = part.version->key;
    const QString copyOf = part.id == root ? QString() : root;
    QJsonObject header =
        QJsonDocument::fromJson(database.value("SELECT header FROM games WHERE key = ?", {key}).toByteArray())
            .object();
    header.insert("id", part.id);
    header.insert("copy_of", copyOf.isEmpty() ? QJsonValue(QJsonValue::Undefined) : copyOf);
    database.run("UPDATE games SET id = ?, copy_of = ?, version_of = ?, header = ? WHERE key = ?",
                 {part.id, copyOf, part.versionOf, QString::fromUtf8(jsonLine(header)), key});
    database.run("UPDATE catalogue SET binned = ?, disputed = ? WHERE game = ?",
                 {static_cast<int>(part.versionOf.isEmpty() ? catalogue::Shown : catalogue::OtherVersion),
                  part.disputed, key});
    catalogue::followTheBin(database, part.id);
}

Imported addRow(GameStore& store, Family& family, Version theirs, const Arrival& arrival) {
    using As = Imported::As;
    Database& database = store.database();
    if (arrival.ifParted == Arrival::IfParted::StandApart && !family.versions.isEmpty())
        family.setApart(database, theirs);
    const QString id = family.gameOf(theirs);
    if (!arrival.wanted && catalogue::isErased(database, id))
        return {id, As::Deleted};
    const auto rival = std::ranges::find(family.versions, id, &Version::id);
    const bool parted = rival != family.versions.end();
    theirs.header->id = parted ? facts::randomId() : id;
    theirs.header->copyOf = theirs.header->id == family.root ? QString() : family.root;
    theirs.copy.header = writeHeader(*theirs.header);
    Result<StoredGame, RecordError> game = store.read(theirs.copy);
    if (!game)
        return {id, As::Unreadable};
    store.create(*game, arrival.asOf);
    if (arrival.sequence > 0)
        database.run("UPDATE catalogue SET sequence = ? WHERE game = ?", {arrival.sequence, game->key});
    database.run("DELETE FROM graves WHERE id = ?", {id});
    catalogue::followTheBin(database, id);
    if (parted && arrival.ifParted == Arrival::IfParted::Wait)
        facts::merge(database, choiceOf(family, *rival, false));
    return {id, parted ? As::Divergent : As::New};
}

// The row with that id, among its family.
std::pair<Family, Version> rowOf(const GameStore& store, const QString& id) {
    const Family family(store,
                        store.database()
                            .value("SELECT iif(copy_of = '', id, copy_of) FROM games WHERE id = ?", {id})
                            .toString());
    const auto version = std::ranges::find(family.versions, id, &Version::id);
    if (version == family.versions.end())
        throw StorageError(StorageError::Cause::Erased, {});
    return {family, *version};
}

// Records without an id share one if their first lines are alike. A play from another program is never one.
bool cameWithoutAnId(const Version& first, const Version& other) {
    const QJsonObject entry = other.copy.entries.value(0);
    const bool fromAPlayLog = entry["do"] == "result" && entry.contains("at");
    return QUuid::fromString(first.header->root()).version() == QUuid::Sha1 && !fromAPlayLog &&
           (first.sharedMarks(other) < 2 || first.header->started != other.header->started) &&
           !first.header->edited.contains("date") && !other.header->edited.contains("date");
}

void sortOldCopies(GameStore& store, const QString& root) {
    Database& database = store.database();
    Family family(store, root);
    family.versions.removeIf([](const Version& version) { return !version.header; });
    for (Version other : family.versions.mid(1)) {
        if (labels::twoTables(*family.versions.first().header, *other.header)) {
            give(database, {&other, other.id, {}}, other.id);
            family.versions.removeIf([&](const Version& each) { return each.key == other.key; });
        } else if (cameWithoutAnId(family.versions.first(), other)) {
            family.setApart(database, other);
        }
    }
    // Whoever put one copy in the bin chose the other.
    const QMap<QString, Rivals> games = byGame(family);
    for (auto game = games.begin(); game != games.end(); ++game) {
        Rivals shown = *game;
        if (shown.removeIf([&](const Version& each) { return catalogue::isBinned(database, each.id); }) == 0)
            continue;
        facts::merge(database, {facts::topic::bin, game.key(), {}, shown.isEmpty() ? "1" : "0", 1});
        if (shown.size() == 1)
            facts::merge(database, choiceOf(family, shown.first(), true));
    }
}

Imported::As outcomeOf(bool merged, bool longer) {
    return !merged ? Imported::As::Unreadable : longer ? Imported::As::Longer : Imported::As::Known;
}

} // namespace

Imported arrive(GameStore& store, const Arrival& arrival) {
    using As = Imported::As;
    const Version theirs = Version::of(store, arrival.copy);
    if (!theirs.header)
        return {{}, As::Unreadable};
    Imported imported;
    store.database().transaction([&] {
        Family family(store, theirs.header->root());
        const bool hasKin = family.versions.size() > 1 || family.root != theirs.header->root();
        for (Version& ours : family.versions) {
            if (!ours.continues(theirs) && !theirs.continues(ours))
                continue;
            const bool longer = theirs.marks.size() > ours.marks.size();
            const std::optional<labels::Merged> merged = mergeInto(store, ours, theirs, arrival.asOf);
            if (imported.id.isEmpty())
                imported = {family.gameOf(ours), outcomeOf(merged.has_value(), longer),
                            merged.value_or(labels::Merged())};
            if (arrival.sequence > 0)
                store.database().run("UPDATE catalogue SET sequence = ? WHERE game = ? AND sequence > ?",
                                     {arrival.sequence, ours.key, arrival.sequence});
        }
        if (imported.id.isEmpty())
            imported = addRow(store, family, theirs, arrival);
        if (hasKin || imported.as == As::Divergent || !store.contains(imported.id))
            settle(store, theirs.header->root());
    });
    return imported;
}

bool settle(GameStore& store, const QString& root) {
    Database& database = store.database();
    bool changed = false;
    database.transaction([&] {
        Family family(store, root);
        dropThoseThatAnotherContinues(store, family.versions);
        QMap<QString, Rivals> games = byGame(family);
        QList<Part> parts;
        for (auto game = games.begin(); game != games.end(); ++game) {
            shareChangedLabels(store, *game);
            parts += partsOf(store, family.root, game.key(), *game);
        }
        // Two rows may swap their ids.
        for (const Part& part : std::as_const(parts))
            if (part.id != part.version->id) {
                database.run("UPDATE games SET id = ? WHERE key = ?", {facts::randomId(), part.version->key});
                changed = true;
            }
        for (const Part& part : std::as_const(parts))
            give(database, part, family.root);
    });
    return changed;
}

void settleOldCopies(GameStore& store) {
    Database& database = store.database();
    const QList<Row> roots = database.run("SELECT root FROM unsettled WHERE root != ''");
    if (roots.isEmpty())
        return;
    database.transaction([&] {
        for (const Row& root : database.run("SELECT root FROM unsettled WHERE root != ''")) {
            sortOldCopies(store, root[0].toString());
            settle(store, root[0].toString());
        }
        database.run("DELETE FROM unsettled WHERE root != ''");
    });
}

void join(GameStore& store, const QString& playId, const QString& root) {
    const Family family(store, root);
    for (const Version& version : family.versions)
        if (version.id == family.gameOf(version))
            facts::merge(store.database(), choiceOf(family, version, false));
    facts::merge(store.database(), {facts::topic::twin, playId, {}, root});
    settle(store, playId);
}

QStringList of(Database& database, const QString& id) {
    QStringList ids;
    for (const Row& row :
         database.run("SELECT id FROM games WHERE id = ? OR (copy_of > '' AND version_of = ?) "
                      "ORDER BY version_of, id",
                      {id, id}))
        ids.append(row[0].toString());
    return ids;
}

qsizetype sharedEntries(GameStore& store, const QString& one, const QString& other) {
    return std::max<qsizetype>(0, rowOf(store, one).second.sharedMarks(rowOf(store, other).second) - 1);
}

void keep(GameStore& store, const QString& versionId) {
    store.database().transaction([&] {
        const auto [family, version] = rowOf(store, versionId);
        facts::set(store.database(), choiceOf(family, version, true));
        settle(store, family.root);
    });
}

void setApart(GameStore& store, const QString& versionId) {
    store.database().transaction([&] {
        auto [family, version] = rowOf(store, versionId);
        family.setApart(store.database(), version);
        settle(store, family.root);
    });
}

QString replace(GameStore& store, const StoredGame& game, const Instant& now) {
    QString id;
    store.database().transaction([&] {
        const Version wanted = Version::of(store, Copy::of(game));
        Family family = rowOf(store, game.session.header().id).first;
        // A game that was set apart is known by its old set-up, so the new one must be set apart as well.
        const bool apart = game.session.header().id != family.root;
        id = arrive(store, {wanted.copy, now, 0, true,
                            apart ? Arrival::IfParted::StandApart : Arrival::IfParted::Compete})
                 .id;
        if (id != game.session.header().id)
            catalogue::setBinned(store.database(), game.session.header().id, true);
        family = Family(store, family.root);
        for (const Version& version : std::as_const(family.versions))
            if (version.continues(wanted))
                facts::set(store.database(), choiceOf(family, version, true));
        settle(store, family.root);
    });
    return id;
}

} // namespace croupier::versions
