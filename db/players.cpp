#include "db/players.h"

#include "core/values/word_set.h"
#include "db/backups.h"
#include "db/catalogue.h"
#include "db/classes.h"
#include "db/mentions.h"
#include "db/roster.h"

namespace croupier::players {

QList<Person> all(Database& database) {
    QMultiMap<QString, Person> people;
    for (const Row& row : database.run(
             "SELECT id, name, class, (SELECT name FROM classes WHERE classes.id = class) AS school "
             "FROM players WHERE (listed AND school NOT NULL) OR EXISTS (SELECT 1 FROM seats "
             "CROSS JOIN catalogue USING (game) WHERE player = id AND +binned = 0) ORDER BY rowid DESC"))
        people.insert(folded(row[1].toString()),
                      {row[0].toString(), row[1].toString(), row[2].toString(), row[3].toString()});
    return people.values();
}

QString called(Database& database, const QString& name, const QString& classId) {
    return database.value("SELECT id FROM players WHERE comparable = ?", {roster::keyOf(name, classId)})
        .toString();
}

bool sharedATable(Database& database, const QString& one, const QString& other) {
    return database
        .value("SELECT 1 FROM seats a JOIN seats b USING (game) WHERE a.player = ? AND b.player = ?",
               {other, one})
        .isValid();
}

QMap<QString, Career> careers(Database& database, const QString& id, const GameNamer& nameOf) {
    QMap<QString, Career> byGame;
    QHash<QString, int> streaks;
    for (const Row& row : database.run("SELECT kind, finished, scores, seat, subject FROM seats "
                                       "JOIN catalogue USING (game) JOIN progress USING (game) "
                                       "WHERE player = ? AND +binned = 0 AND NOT (finished AND scores = '') "
                                       "ORDER BY started, game",
                                       {id})) {
        const QString game = nameOf ? nameOf(row[0].toString(), row[4].toString()) : row[0].toString();
        Career& career = byGame[game];
        ++career.games;
        if (!row[1].toBool())
            continue;
        const Ranking ranking = storedRanking(row[2]);
        const Seat seat{row[3].toInt()};
        int& streak = streaks[game];
        streak = ranking.winners().contains(seat) ? streak + 1 : 0;
        career.wins += streak > 0 ? 1 : 0;
        career.longestStreak = std::max(career.longestStreak, streak);
        std::optional<double> score = ranking.scores.value(seat.index());
        if (!score && ranking.stated)
            score = ranking.stated->exactScores.value(seat.index());
        if (score && career.best)
            career.best =
                ranking.lowestWins ? std::min(*score, *career.best) : std::max(*score, *career.best);
        else if (score)
            career.best = score;
    }
    return byGame;
}

Renaming::Renaming(GameStore& store, QString id, const QString& name)
    : m_store(store), m_id(std::move(id)), m_classId(roster::classOf(store.database(), m_id)),
      m_name(name.trimmed()), m_seats(seats()) {}

QList<Row> Renaming::seats() const {
    return m_store.database().run(
        "SELECT key, id, entries, seat FROM seats JOIN progress USING (game) JOIN games ON key = game WHERE player = ?",
        {m_id});
}

QString Renaming::namesake() const {
    const QString other = called(m_store.database(), m_name, m_classId);
    return other == m_id ? QString() : other;
}

Objection Renaming::check() const {
    if (sharedATable(m_store.database(), m_id, namesake()))
        return Refusal{.reason = Fault::SharedATable, .text = m_name};
    return checkName(m_name, {});
}

void Renaming::read(const Row& seat) {
    if (m_tables.value(seat[0].toLongLong(), {-1, {}}).entries == seat[2])
        return;
    m_tables.remove(seat[0].toLongLong());
    if (const Result<StoredGame, RecordError> game = m_store.load(seat[1].toString()))
        m_tables.insert(game->key, {game->session.size(), game->session.position().latecomers()});
}

double Renaming::prepare() {
    if (m_prepared == m_seats.size())
        return 1;
    read(m_seats[m_prepared++]);
    return static_cast<double>(m_prepared) / static_cast<double>(m_seats.size());
}

void Renaming::commit(const Instant& now) {
    Database& database = m_store.database();
    database.transaction([&] {
        // A pupil may be a banker, whom only a label names.
        if (!m_classId.isEmpty())
            mentions::replace(m_store, m_id, m_name, mentions::Reach::Labels, now);
        QString spelling = m_name;
        if (const QString other = namesake(); other.isEmpty())
            roster::respell(database, {m_name, m_id});
        else
            spelling = database.value("SELECT name FROM players WHERE id = ?", {other}).toString();
        for (const Row& seat : seats()) {
            read(seat);
            if (const auto table = m_tables.constFind(seat[0].toLongLong()); table != m_tables.cend())
                m_store.edit(table.key(), table->latecomers, now, [&](Header& header) {
                    QList<Participant> seated = participants(header, table->latecomers);
                    seated[Seat{seat[3].toInt()}.index()] = {spelling, called(database, spelling, m_classId)};
                    setParticipants(header, table->latecomers, seated);
                });
        }
        if (!namesake().isEmpty())
            classes::unlist(database, m_id);
    });
}

void erase(GameStore& store, const QString& id, const QString& label, const Instant& now) {
    Database& database = store.database();
    database.transaction([&] {
        int number = 1;
        while (database.value("SELECT 1 FROM players WHERE name = ? COLLATE NOCASE", {label.arg(number)})
                   .isValid())
            ++number;
        mentions::replace(store, id, label.arg(number), mentions::Reach::Everywhere, now);
        roster::respell(database, {label.arg(number), id});
        // The row stays, so that nobody else is given the same label.
        database.run("UPDATE players SET listed = 0 WHERE id = ?", {id});
    });
    backups::replaceAutomatic(database, QDateTime::fromMSecsSinceEpoch(now.wall));
}

} // namespace croupier::players
