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

// A game as its lines, which can be compared and rewritten without playing them through.
struct Copy {
    QJsonObject header{};
    QList<QJsonObject> entries{};
    Clocks clocks{};

    static Copy of(const StoredGame& game);
    bool operator==(const Copy&) const = default;
};

class GameStore {
public:
    GameStore(Database& database, RulesFinder findRules)
        : m_database(database), m_findRules(std::move(findRules)) {}

    // Gives the game its key, and an id and a start time if it has none.
    void create(StoredGame& game, const Instant& now);
    [[nodiscard]] bool contains(const QString& id) const;
    [[nodiscard]] Result<StoredGame, RecordError> load(const QString& id) const;

    [[nodiscard]] Copy copyAt(qint64 key) const;
    [[nodiscard]] Result<StoredGame, RecordError> read(const Copy& copy) const;
    // For a copy with as many entries, which the rules read alike.
    void overwrite(qint64 key, const Copy& copy);
    // Gives its people, and its class, the names that they have now.
    void refresh(qint64 key);

    // What another program has done since it was loaded, to its entries, its clocks or its labels.
    enum class Elsewhere { Nothing, Changed, Erased };
    [[nodiscard]] Elsewhere doneElsewhere(const StoredGame& game) const;

    // Commits the entries after the first `alreadyStored`, with the clocks, all or nothing. If they
    // change who is at the table, the labels need saving too.
    void append(const StoredGame& game, int alreadyStored, const Instant& now);
    void saveClocks(const StoredGame& game);
    // Changes the names, title, note or preferences from what is stored, which another program may have
    // changed. Returns the header as it then stands.
    Header relabel(qint64 key, const QList<Latecomer>& latecomers,
                   const std::function<void(Header&)>& change);
    // The same for a change made by hand. It is dated, and a seat's new name makes it another person's. A new
    // spelling, or a pupil's new name, renames the person instead.
    Header edit(qint64 key, const QList<Latecomer>& latecomers, const Instant& now,
                const std::function<void(Header&)>& change);
    // The words of its entries, for searching. This stays out of `append`, so that the table never waits for
    // it.
    void index(const StoredGame& game);

    // The id of the game of this kind that was set up last, or of any kind if there is none. Not a class's.
    [[nodiscard]] QString latest(const QString& game) const;

    [[nodiscard]] Database& database() const { return m_database; }
    [[nodiscard]] const RulesFinder& rulesFinder() const { return m_findRules; }

private:
    void renameOrReplace(QList<Participant>& seated, const QList<Participant>& earlier);
    void saveLabels(qint64 key, Header& header, const QList<Latecomer>& latecomers);

    Database& m_database;
    RulesFinder m_findRules;
};

} // namespace croupier
