#include "db/players.h"

#include "core/values/word_set.h"
#include "db/catalogue.h"
#include "db/roster.h"

namespace croupier::players {

QList<Person> all(Database& database) {
    QList<Person> people;
    for (const Row& row :
         database.run("SELECT id, name, (SELECT count(*) FROM seats WHERE player = id AND game NOT IN "
                      "(SELECT game FROM catalogue WHERE binned = 1)) AS games FROM players WHERE games > 0"))
        people.append({row[0].toString(), row[1].toString(), row[2].toInt()});
    std::sort(people.begin(), people.end(),
              [](const Person& left, const Person& right) { return folded(left.name) < folded(right.name); });
    return people;
}

QString called(Database& database, const QString& name) {
    return database.value("SELECT id FROM players WHERE comparable = ?", {nameKey(name)}).toString();
}

QMap<QString, Career> careers(Database& database, const QString& id) {
    QMap<QString, Career> byKind;
    QHash<QString, int> streaks;
    for (
        const Row& row : database.run(
            "SELECT kind, finished, scores, seat FROM seats JOIN catalogue USING (game) JOIN progress USING (game) "
            "WHERE player = ? AND +binned = 0 ORDER BY started, game",
            {id})) {
        Career& career = byKind[row[0].toString()];
        ++career.games;
        if (!row[1].toBool())
            continue;
        const QList<Score> scores = storedScores(row[2]);
        const Seat seat{row[3].toInt()};
        int& streak = streaks[row[0].toString()];
        streak = leaders(scores).contains(seat) ? streak + 1 : 0;
        career.wins += streak > 0 ? 1 : 0;
        career.longestStreak = std::max(career.longestStreak, streak);
        career.best = std::max(career.best, scores.value(seat.index()));
    }
    return byKind;
}

Renaming::Renaming(GameStore& store, QString id, const QString& name)
    : m_store(store), m_id(std::move(id)), m_name(name.trimmed()), m_seats(seats()) {}

QList<Row> Renaming::seats() const {
    return m_store.database().run(
        "SELECT key, id, entries, seat FROM seats JOIN progress USING (game) JOIN games ON key = game WHERE player = ?",
        {m_id});
}

QString Renaming::namesake() const {
    const QString other = called(m_store.database(), m_name);
    return other == m_id ? QString() : other;
}

Objection Renaming::check() const {
    if (m_store.database()
            .value("SELECT 1 FROM seats a JOIN seats b USING (game) WHERE a.player = ? AND b.player = ?",
                   {m_id, namesake()})
            .isValid())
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
                    seated[Seat{seat[3].toInt()}.index()] = {spelling, called(database, spelling)};
                    setParticipants(header, table->latecomers, seated);
                });
        }
    });
}

} // namespace croupier::players
