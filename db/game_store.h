#pragma once

#include "core/session/record.h"
#include "db/database.h"

namespace croupier {

// A game with all that is kept beside its log.
struct StoredGame {
    Session session;
    Clocks clocks{};
    qint64 key = 0;
};

// What a list shows of a game, without replaying it.
struct GameSummary {
    QString id;
    QString game;
    QString title;
    QString note;
    QStringList players;
    QStringList winners;
    bool finished = false;
    qint64 played = 0;
    QDateTime updated;
};

class GameStore {
public:
    GameStore(Database& database, RulesFinder findRules)
        : m_database(database), m_findRules(std::move(findRules)) {}

    // Gives the game its key, and an id and a start time if it has none.
    void create(StoredGame& game, const Instant& now);
    [[nodiscard]] bool contains(const QString& id) const;
    [[nodiscard]] Result<StoredGame, RecordError> load(const QString& id) const;

    // Commits the entries after the first `alreadyStored`, with the clocks, all or nothing. If they
    // change who is at the table, the labels need saving too.
    void append(const StoredGame& game, int alreadyStored, const Instant& now);
    void saveClocks(const StoredGame& game);
    // The names, title, note and preferences.
    void saveLabels(StoredGame& game);

    // Latest first.
    [[nodiscard]] QList<GameSummary> list(bool finished, int limit) const;
    // The id of the game of this kind that was set up last, or of any kind if there is none.
    [[nodiscard]] QString latest(const QString& game) const;

    Database& database() { return m_database; }

private:
    Database& m_database;
    RulesFinder m_findRules;
};

} // namespace croupier
