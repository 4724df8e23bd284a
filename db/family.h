#pragma once

#include "core/session/labels.h"
#include "db/game_store.h"

// The rows that began as one game, for versions.h to work on.
namespace croupier::versions {

struct Version {
    // 0 for one that is arriving.
    qint64 key = 0;
    QString id{};
    Copy copy{};
    // None if it cannot be read.
    std::optional<Header> header{};
    // Never empty.
    QStringList marks{};

    static Version of(const GameStore& store, const Copy& copy);
    [[nodiscard]] bool continues(const Version& other) const {
        return marks.value(other.marks.size() - 1) == other.marks.last();
    }
    [[nodiscard]] qsizetype sharedMarks(const Version& other) const {
        return std::ranges::mismatch(marks, other.marks).in1 - marks.begin();
    }
};

struct Family {
    QString root;
    QList<Version> versions{};

    // Follows a play log's id to the game that it turned out to be.
    Family(const GameStore& store, const QString& firstId);

    // The id of the game that it is a version of. It is the root's, unless somebody set it apart.
    [[nodiscard]] QString gameOf(const Version& version) const;
    // From the entry at which it parts from all the others.
    void setApart(Database& database, const Version& version);

private:
    QStringList m_apart;
};

// For two copies of one log: `ours` takes the labels, texts and entries that win. None if it then cannot be
// read.
std::optional<labels::Merged> mergeInto(GameStore& store, Version& ours, const Version& theirs,
                                        const Instant& asOf);

} // namespace croupier::versions
