#include "db/club.h"

#include "db/catalogue.h"
#include "db/facts.h"

#include <QJsonDocument>

namespace croupier::club {
namespace {

using ChampionshipCodec = json::Object<season::Championship>;

constexpr auto eveningGames =
    " FROM facts CROSS JOIN games ON id = detail CROSS JOIN catalogue ON game = key "
    "CROSS JOIN progress USING (game) WHERE topic = ? AND +binned = 0 ";

} // namespace

QList<season::Championship> championships(Database& database) {
    QList<season::Championship> all;
    for (const facts::Fact& fact : facts::about(database, facts::topic::championship))
        if (season::Championship read{fact.subject};
            !ChampionshipCodec::errorReading(QJsonDocument::fromJson(fact.value.toUtf8()).object(), read))
            all.append(read);
    std::ranges::sort(all, std::greater(), [](const season::Championship& each) {
        return std::pair(each.period.section(u'/', 1), each.id);
    });
    return all;
}

void save(Database& database, season::Championship& championship) {
    const QString id = championship.id.isEmpty() ? facts::randomId() : championship.id;
    facts::set(database,
               {facts::topic::championship, id, {}, jsonLine(ChampionshipCodec::write(championship))});
    championship.id = id;
}

void removeChampionship(Database& database, const QString& id) {
    facts::set(database, {facts::topic::championship, id});
}

QList<EveningSummary> evenings(Database& database) {
    QList<EveningSummary> all;
    for (const Row& row : database.run(
             QString("SELECT facts.subject, min(started), max(updated_at), count(), sum(NOT finished)") +
                 eveningGames + "GROUP BY facts.subject ORDER BY 2 DESC, 1",
             {facts::topic::evening}))
        all.append({row[0].toString(), QDateTime::fromMSecsSinceEpoch(row[1].toLongLong()),
                    QDateTime::fromMSecsSinceEpoch(row[2].toLongLong()), row[3].toInt(), row[4].toInt()});
    return all;
}

QList<EveningTable> tablesOf(Database& database, const QString& eveningId) {
    QList<EveningTable> all;
    for (const Row& row :
         database.run(QString("SELECT id, key, value, finished") + eveningGames + "AND facts.subject = ?",
                      {facts::topic::evening, eveningId})) {
        const QString place = row[2].toString();
        all.append({row[0].toString(), row[1].toLongLong(), place.section(u' ', 0, 0).toInt(),
                    place.section(u' ', 1).toInt(), row[3].toBool()});
    }
    std::ranges::sort(
        all, {}, [](const EveningTable& table) { return std::tie(table.round, table.number, table.gameId); });
    return all;
}

QString addRound(GameStore& store, QString eveningId, const QList<Header>& tables, const Instant& now) {
    Database& database = store.database();
    if (eveningId.isEmpty())
        eveningId = facts::randomId();
    database.transaction([&] {
        const QList<EveningTable> earlier = tablesOf(database, eveningId);
        const int round = earlier.isEmpty() ? 1 : earlier.last().round + 1;
        int number = 0;
        for (const Header& header : tables) {
            StoredGame game{Session(header)};
            game.clocks.follow(game.session.position().clocks(), false, now);
            store.create(game, now);
            facts::set(database, {facts::topic::evening, eveningId, game.session.header().id,
                                  QString("%1 %2").arg(round).arg(++number)});
        }
    });
    return eveningId;
}

void storeResultFor(GameStore& store, const Header& table, StoredGame& result, const Instant& now) {
    Database& database = store.database();
    database.transaction([&] {
        Header& header = result.session.header();
        // Two devices that each take this table's result then hold one game.
        header.id = facts::idFrom("result of " + table.id);
        while (store.contains(header.id) || catalogue::isErased(database, header.id))
            header.id = facts::idFrom(header.id);
        header.started = table.started;
        store.create(result, now);
        for (const Row& row : database.run("SELECT subject, value FROM facts WHERE topic = ? AND detail = ?",
                                           {facts::topic::evening, table.id}))
            facts::set(database, {facts::topic::evening, row[0].toString(), header.id, row[1].toString()});
        catalogue::setBinned(database, table.id, true);
    });
}

} // namespace croupier::club
