#include "db/players.h"

#include "core/values/word_set.h"
#include "db/catalogue.h"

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
    return database.value("SELECT id FROM players WHERE comparable = ?", {comparable(name)}).toString();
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

Objection rename(GameStore& store, const QString& id, const QString& name, const Progress& progress) {
    Database& database = store.database();
    if (Objection objection = checkName(name, {}))
        return objection;
    const QString namesake = called(database, name);
    const bool merges = !namesake.isEmpty() && namesake != id;
    if (merges &&
        database
            .value("SELECT 1 FROM seats a JOIN seats b USING (game) WHERE a.player = ? AND b.player = ?",
                   {id, namesake})
            .isValid())
        return Refusal{.reason = Fault::SharedATable, .text = name.trimmed()};
    const QString spelling =
        merges ? database.value("SELECT name FROM players WHERE id = ?", {namesake}).toString()
               : name.trimmed();
    database.transaction([&] {
        if (!merges)
            database.run("UPDATE players SET name = ?, comparable = ? WHERE id = ?",
                         {spelling, comparable(spelling), id});
        const QList<Row> seats =
            database.run("SELECT id, seat FROM seats JOIN games ON key = game WHERE player = ?", {id});
        for (qsizetype index = 0; index < seats.size(); ++index) {
            progress(index, seats.size());
            Result<StoredGame, RecordError> game = store.load(seats[index][0].toString());
            if (!game)
                continue;
            QList<Participant> seated = participants(game->session.header(), game->session.position());
            seated[Seat{seats[index][1].toInt()}.index()].name = spelling;
            setParticipants(game->session.header(), game->session.position(), seated);
            store.saveLabels(*game);
        }
    });
    return {};
}

} // namespace croupier::players
