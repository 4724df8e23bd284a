#include "db/family.h"

#include "core/session/marks.h"
#include "db/identities.h"
#include "db/seating.h"

#include <QRegularExpression>

namespace croupier::versions {
namespace {

// Of two lines that the rules read alike, the one from which a name was erased wins.
auto weightOfLine(const QJsonObject& entry) {
    static const QRegularExpression label(erasedLabel);
    const QString line = QString::fromUtf8(jsonLine(entry));
    return std::pair(line.count(label), line);
}

void mergeTexts(Header& header, QList<QJsonObject>& ours, const QList<QJsonObject>& theirs) {
    for (qsizetype index = 0; index < std::min(ours.size(), theirs.size()); ++index) {
        if (ours[index] == theirs[index])
            continue;
        const QStringList joinedAs{ours[index].value("name").toString(), theirs[index]["name"].toString()};
        if (weightOfLine(theirs[index]) > weightOfLine(ours[index]))
            ours[index] = theirs[index];
        for (Alias& alias : header.aliases)
            if (alias.entry == index + 1 && joinedAs.contains(alias.joinedAs))
                alias.joinedAs = ours[index].value("name").toString();
    }
}

} // namespace

Version Version::of(const GameStore& store, const Copy& copy) {
    Result<Header> header = readHeader(copy.header, store.rulesFinder());
    if (!header)
        return {.copy = copy, .marks = {facts::idFrom(jsonLine(copy.header))}};
    seating::bringUpToDate(store.database(), *header);
    return {.copy = copy, .header = *header, .marks = marksOf(*header, copy.entries)};
}

Family::Family(const GameStore& store, const QString& firstId) {
    Database& database = store.database();
    root = facts::valueOf(database, facts::topic::twin, firstId);
    root = root.isEmpty() ? firstId : root;
    for (const Row& row :
         database.run("SELECT key, id FROM games WHERE id IN (?, ?) OR copy_of IN (?, ?) ORDER BY key",
                      {root, firstId, root, firstId})) {
        versions.append(Version::of(store, store.copyAt(row[0].toLongLong())));
        versions.last().key = row[0].toLongLong();
        versions.last().id = row[1].toString();
    }
    for (const facts::Fact& fact : facts::about(database, facts::topic::apart, root))
        m_apart.append(fact.detail);
}

QString Family::gameOf(const Version& version) const {
    const auto latest =
        std::find_first_of(version.marks.rbegin(), version.marks.rend(), m_apart.begin(), m_apart.end());
    return latest == version.marks.rend() ? root : facts::idFrom(root + *latest);
}

void Family::setApart(Database& database, const Version& version) {
    qsizetype shared = 0;
    for (const Version& other : std::as_const(versions))
        if (other.key != version.key)
            shared = std::max(shared, version.sharedMarks(other));
    if (shared == version.marks.size())
        return;
    m_apart.append(version.marks[shared]);
    facts::merge(database, {facts::topic::apart, root, m_apart.last()});
}

std::optional<labels::Merged> mergeInto(GameStore& store, Version& ours, const Version& theirs,
                                        const Instant& asOf) {
    if (!ours.header || !theirs.header)
        return labels::Merged();
    const qsizetype stored = ours.copy.entries.size();
    const qsizetype lead = theirs.copy.entries.size() - stored;
    Header header = *ours.header;
    Copy copy = ours.copy;
    const labels::Merged merged = labels::merge(header, *theirs.header, lead);
    mergeTexts(header, copy.entries, theirs.copy.entries);
    // Each side may have given one name to a different seat.
    seating::bringUpToDate(store.database(), header);
    if (writeHeader(header) != writeHeader(*ours.header))
        copy.header = writeHeader(header);
    if (lead > 0) {
        copy.entries += theirs.copy.entries.mid(stored);
        copy.clocks = theirs.copy.clocks;
        Result<StoredGame, RecordError> game = store.read(copy);
        if (!game)
            return {};
        game->key = ours.key;
        store.append(*game, static_cast<int>(stored), asOf);
        ours.marks = theirs.marks;
    }
    if (copy != ours.copy)
        store.overwrite(ours.key, copy);
    ours.copy = copy;
    ours.header = header;
    return merged;
}

} // namespace croupier::versions
