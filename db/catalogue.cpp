#include "db/catalogue.h"

#include "core/values/word_set.h"
#include "db/backups.h"
#include "db/results.h"
#include "db/roster.h"

#include <QJsonDocument>

namespace croupier {
namespace {

constexpr int mostTerms = 8;
constexpr auto summaryColumns =
    "SELECT id, kind, labels, finished, result, played, started, updated_at, clocks, subject, disputed ";

QList<GameSummary> summaries(const QList<Row>& rows) {
    QList<GameSummary> found;
    for (const Row& row : rows) {
        const QJsonObject labels = QJsonDocument::fromJson(row[2].toByteArray()).object();
        const QStringList players = labels["players"].toVariant().toStringList();
        QStringList winners;
        const Ranking ranking = results::read(row[4]).ranking;
        for (const Seat seat : ranking.winners())
            winners.append(players.value(seat.index()));
        found.append({row[0].toString(), row[1].toString(), labels["title"].toString(),
                      labels["note"].toString(), players, winners, row[3].toBool(), row[5].toLongLong(),
                      QDateTime::fromMSecsSinceEpoch(row[6].toLongLong()),
                      QDateTime::fromMSecsSinceEpoch(row[7].toLongLong()),
                      QJsonDocument::fromJson(row[8].toByteArray())["reminder"].toString(), row[9].toString(),
                      ranking.shared(), row[3].toBool() && ranking.seats.isEmpty(), row[10].toBool(),
                      ranking});
    }
    return found;
}

} // namespace

QString GameFilter::gameCondition() const {
    return QString("(? OR iif(subject_key = '', kind IN (%1), subject_key IN (%2)))")
        .arg(QStringList(kinds.size(), "?").join(u','), QStringList(subjects.size(), "?").join(u','));
}

QVariantList GameFilter::gameValues() const {
    QVariantList values{kinds.isEmpty() && subjects.isEmpty()};
    for (const QString& kind : kinds)
        values.append(kind);
    for (const QString& subject : subjects)
        values.append(nameKey(subject));
    return values;
}

namespace catalogue {

QList<GameSummary> find(Database& database, const GameFilter& filter, int limit) {
    QString conditions = filter.gameCondition() + " AND binned = ?";
    QVariantList values = filter.gameValues() << filter.binned;
    const auto require = [&](bool wanted, const char* condition, const QVariant& value) {
        if (!wanted)
            return;
        conditions += QString(" AND ") + condition;
        values.append(value);
    };
    require(!filter.playerId.isEmpty(), "catalogue.game IN (SELECT game FROM seats WHERE player = ?)",
            filter.playerId);
    require(!filter.onlyId.isEmpty(), "id = ?", filter.onlyId);
    require(filter.onlyKey != 0, "key = ?", filter.onlyKey);
    require(!filter.exceptId.isEmpty(), "id != ?", filter.exceptId);
    require(filter.finished.has_value(), "finished = ?", filter.finished.value_or(false));
    require(filter.disputed, "disputed = ?", true);
    require(filter.from.isValid(), "started >= ?", filter.from.toMSecsSinceEpoch());
    require(filter.before.isValid(), "started < ?", filter.before.toMSecsSinceEpoch());
    for (const QString& term :
         folded(filter.text).simplified().split(u' ', Qt::SkipEmptyParts).mid(0, mostTerms))
        require(true, "instr(folded_labels || ' ' || words, ?)", term);
    // CROSS JOIN fixes the order, so that the date index can stop at the limit.
    return summaries(database.run(
        summaryColumns +
            QString("FROM catalogue CROSS JOIN progress USING (game) CROSS JOIN games ON key = game WHERE ") +
            conditions + " ORDER BY started DESC, sequence DESC, id LIMIT ?",
        values << limit));
}

QList<GameSummary> inProgress(Database& database, int limit) {
    return summaries(database.run(
        summaryColumns +
            QString("FROM progress CROSS JOIN catalogue USING (game) CROSS JOIN games ON key = game "
                    "WHERE finished = 0 AND binned = 0 AND key NOT IN (SELECT game FROM class_tables) "
                    "AND NOT EXISTS (SELECT 1 FROM facts WHERE topic = ? AND detail = id) "
                    "ORDER BY updated_at DESC, key DESC LIMIT ?"),
        {facts::topic::evening, limit}));
}

QList<QDate> months(Database& database) {
    QList<QDate> firstDays;
    for (qint64 before = std::numeric_limits<qint64>::max();;) {
        const QVariant started =
            database.value("SELECT max(started) FROM catalogue WHERE binned = 0 AND started < ?", {before});
        if (started.isNull())
            return firstDays;
        const QDate day = QDateTime::fromMSecsSinceEpoch(started.toLongLong()).date();
        firstDays.append(day.addDays(1 - day.day()));
        before = std::min(started.toLongLong(), firstDays.last().startOfDay().toMSecsSinceEpoch());
    }
}

QStringList subjects(Database& database) {
    QStringList names;
    for (const Row& row : database.run("SELECT subject, max(started) FROM catalogue WHERE subject_key != '' "
                                       "AND +binned = 0 GROUP BY subject_key"))
        names.append(row[0].toString());
    std::sort(names.begin(), names.end(),
              [](const QString& left, const QString& right) { return folded(left) < folded(right); });
    return names;
}

QStringList idsStartingWith(Database& database, const QString& start) {
    QStringList ids;
    for (const Row& row : database.run(
             "SELECT id FROM games WHERE instr(id, ?) = 1 AND version_of = '' ORDER BY id LIMIT 2", {start}))
        ids.append(row[0].toString());
    return ids;
}

void catchUp(GameStore& store) {
    for (
        const Row& row : store.database().run(
            "SELECT id FROM catalogue CROSS JOIN progress USING (game) CROSS JOIN games ON key = game WHERE indexed != entries"))
        if (const Result<StoredGame, RecordError> game = store.load(row[0].toString()))
            store.index(*game);
}

void setBinned(Database& database, const QString& id, bool binned) {
    database.transaction([&] {
        if (binned != (facts::valueOf(database, facts::topic::bin, id) == "1"))
            facts::set(database, {facts::topic::bin, id, {}, binned ? "1" : "0"});
        followTheBin(database, id);
    });
}

bool followTheBin(Database& database, const QString& id) {
    const bool binned = facts::valueOf(database, facts::topic::bin, id) == "1";
    if (!binned)
        database.run("DELETE FROM graves WHERE id = ?", {id});
    database.run(
        "UPDATE catalogue SET binned = ? WHERE +binned = ? AND game = (SELECT key FROM games WHERE id = ?)",
        {binned, !binned, id});
    return database.value("SELECT changes()").toBool();
}

bool isBinned(Database& database, const QString& id) {
    return database.value("SELECT binned FROM catalogue JOIN games ON key = game WHERE id = ?", {id})
               .toInt() == Binned;
}

bool isErased(Database& database, const QString& id) {
    return database.value("SELECT 1 FROM graves WHERE id = ?", {id}).isValid();
}

void emptyBin(Database& database, const QDateTime& now) {
    database.transaction([&] {
        const QString binned = "SELECT id FROM games JOIN catalogue ON game = key WHERE binned = 1";
        database.run("INSERT OR IGNORE INTO graves " + binned);
        database.run(
            QString("DELETE FROM games WHERE iif(version_of = '', id, version_of) IN (%1)").arg(binned));
        roster::forgetTheUnseated(database);
    });
    backups::replaceAutomatic(database, now);
}

} // namespace catalogue
} // namespace croupier
