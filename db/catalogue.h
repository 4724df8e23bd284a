#pragma once

#include "db/game_store.h"
#include "db/outcomes.h"

// Finding stored games without replaying them, and the bin.
namespace croupier {

struct GameSummary {
    QString id;
    QString game;
    QString title;
    QString note;
    QStringList players;
    QStringList winners;
    bool finished = false;
    qint64 played = 0;
    QDateTime started;
    QDateTime updated;
    QString reminder;
    // The game that its table was named after, if any.
    QString subject;
    // More than one side won.
    bool sharedWin = false;
    // It ended before any play.
    bool unplayed = false;
};

// Whatever is left empty lets every game through.
struct GameFilter {
    // Each of its words is looked for, whatever its case and accents.
    QString text{};
    // A game passes either: by its subject if it has one, whatever the case and spaces, or else by its kind.
    QString game{};
    QString subject{};
    QString playerId{};
    QString onlyId{};
    QString exceptId{};
    std::optional<bool> finished{};
    QDateTime from{};
    QDateTime before{};
    bool binned = false;

    // The condition on the catalogue for `game` and `subject`, and its values.
    static constexpr auto gameCondition = "(? OR iif(subject_key = '', kind = ?, subject_key = ?))";
    [[nodiscard]] QVariantList gameValues() const;
};

namespace catalogue {

// Newest first. A negative limit is none.
QList<GameSummary> find(Database& database, const GameFilter& filter, int limit);
// Those played most recently first, without the tables of a class.
QList<GameSummary> inProgress(Database& database, int limit);
// The first day of each month in which a game began, latest first.
QList<QDate> months(Database& database);
// Each once, in order, as it was last spelt.
QStringList subjects(Database& database);
// In order, so an id that is the whole of `start` comes first. At most a few.
QStringList idsStartingWith(Database& database, const QString& start);
// Indexes the games that have had entries since they last were.
void catchUp(GameStore& store);

// A table that arrives, or comes out of the bin, brings its class with it.
void setBinned(Database& database, const QString& id, bool binned);
bool isBinned(Database& database, const QString& id);
// Leaves no trace of those games, or of players who sat in no other, in the file or its automatic backups.
void emptyBin(Database& database, const QDateTime& now);

} // namespace catalogue
} // namespace croupier
