#pragma once

#include "db/game_store.h"

// People across their games. Games in the bin count for nothing.
namespace croupier::players {

struct Person {
    QString id;
    QString name;
    // Empty unless they are a pupil.
    QString classId{};
    QString className{};
};

// In order of name.
QList<Person> all(Database& database);
// The id of whoever has this name, however it is capitalised, in that class or in none. Empty if nobody does.
QString called(Database& database, const QString& name, const QString& classId = {});

// Two who did cannot be one person.
bool sharedATable(Database& database, const QString& one, const QString& other);

struct Career {
    // With those that are not finished.
    int games = 0;
    int wins = 0;
    int longestStreak = 0;
    std::optional<double> best{};
};

// By kind of game, or by what `nameOf` makes of a game's kind and subject.
using GameNamer = std::function<QString(const QString& kind, const QString& subject)>;
QMap<QString, Career> careers(Database& database, const QString& id, const GameNamer& nameOf = {});

// A new name in every game. If somebody else has it, the two become one.
class Renaming {
public:
    Renaming(GameStore& store, QString id, const QString& name);

    // Also refuses to make one person of two who shared a table.
    [[nodiscard]] Objection check() const;
    // Optional: reads one of their games ahead, so that `commit` is brief. Returns how far that has got.
    double prepare();
    // All or nothing.
    void commit(const Instant& now);

private:
    struct Table {
        int entries = 0;
        QList<Latecomer> latecomers;
    };

    [[nodiscard]] QList<Row> seats() const;
    [[nodiscard]] QString namesake() const;
    void read(const Row& seat);

    GameStore& m_store;
    QString m_id;
    QString m_classId;
    QString m_name;
    QList<Row> m_seats;
    qsizetype m_prepared = 0;
    // By the game's key.
    QHash<qint64, Table> m_tables;
};

// Their games stay, under `label` with a number for its "%1". Their name is then nowhere in the file or its
// automatic backups.
void erase(GameStore& store, const QString& id, const QString& label, const Instant& now);

} // namespace croupier::players
