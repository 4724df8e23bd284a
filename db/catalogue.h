#pragma once

#include "db/game_store.h"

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
    // It has a version that nobody has yet chosen against.
    bool disputed = false;
    Ranking ranking{};
};

// Whatever is left empty lets every game through.
struct GameFilter {
    // Each of its words is looked for, whatever its case and accents.
    QString text{};
    // A game passes either: by its subject if it has one, whatever the case and spaces, or else by its kind.
    QStringList kinds{};
    QStringList subjects{};
    QString playerId{};
    QString onlyId{};
    qint64 onlyKey = 0;
    QString exceptId{};
    std::optional<bool> finished{};
    QDateTime from{};
    QDateTime before{};
    bool binned = false;
    bool disputed = false;

    // The condition on the catalogue for `kinds` and `subjects`, and its values.
    [[nodiscard]] QString gameCondition() const;
    [[nodiscard]] QVariantList gameValues() const;
};

namespace catalogue {

// Newest first. A negative limit is none.
QList<GameSummary> find(Database& database, const GameFilter& filter, int limit);
// Those played most recently first, without the tables of a class or of an evening.
QList<GameSummary> inProgress(Database& database, int limit);
// The first day of each month in which a game began, latest first.
QList<QDate> months(Database& database);
// Each once, in order, as it was last spelt.
QStringList subjects(Database& database);
// In order, so an id that is the whole of `start` comes first. At most a few.
QStringList idsStartingWith(Database& database, const QString& start);
// Indexes the games that have had entries since they last were.
void catchUp(GameStore& store);

// What the `binned` column holds. Only one version of a game is ever shown, even in the bin.
enum Shelf { Shown = 0, Binned = 1, OtherVersion = 2 };

// A table that is out of the bin keeps its class alive.
void setBinned(Database& database, const QString& id, bool binned);
// Puts it where the facts say. Returns whether that moved it.
bool followTheBin(Database& database, const QString& id);
bool isBinned(Database& database, const QString& id);
// It was emptied from this device's bin, and nobody has brought it back since.
bool isErased(Database& database, const QString& id);
// Only the ids of those games stay. Players who sat in no other go too, from the file and its automatic
// backups.
void emptyBin(Database& database, const QDateTime& now);

} // namespace catalogue
} // namespace croupier
