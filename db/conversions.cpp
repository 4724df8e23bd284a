#include "db/conversions.h"

#include "core/values/word_set.h"

#include <QDataStream>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUuid>

namespace croupier::conversions {
namespace {

QJsonObject objectIn(const QVariant& column) {
    return QJsonDocument::fromJson(column.toByteArray()).object();
}

QString textOf(const QJsonObject& object) {
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QString hashedId(const QString& text) {
    return QUuid::createUuidV5(QUuid(), text).toString(QUuid::WithoutBraces);
}

// Until version 2, only its id told that a game had parted ways with another.
void markCopies(Database& database) {
    QHash<QString, QString> originals;
    for (const Row& row : database.run("SELECT id FROM games"))
        originals.insert(row[0].toString(), row[0].toString());
    for (const QString& id : originals.keys())
        for (QString copy = hashedId(id); originals.contains(copy); copy = hashedId(copy))
            originals[copy] = originals.value(id);
    for (auto game = originals.cbegin(); game != originals.cend(); ++game) {
        if (game.key() == game.value())
            continue;
        const QVariant text = database.value("SELECT header FROM games WHERE id = ?", {game.key()});
        QJsonObject header = objectIn(text);
        if (header.isEmpty())
            continue;
        header.insert("copy_of", game.value());
        database.run("UPDATE games SET copy_of = ?, header = ? WHERE id = ?",
                     {game.value(), textOf(header), game.key()});
    }
}

// Until version 2, a kind of space or of apostrophe made another person.
void joinNamesakes(Database& database) {
    for (const Row& row : database.run("SELECT id, name, comparable FROM players")) {
        const QString key = nameKey(row[1].toString());
        if (key == row[2])
            continue;
        if (const QVariant namesake = database.value("SELECT id FROM players WHERE comparable = ?", {key});
            namesake.isValid()) {
            database.run("UPDATE seats SET player = ? WHERE player = ?", {namesake, row[0]});
            database.run("DELETE FROM players WHERE id = ?", {row[0]});
        } else {
            database.run("UPDATE players SET comparable = ? WHERE id = ?", {key, row[0]});
        }
    }
}

struct OldSeat {
    int side = 0;
    int place = 0;
    bool won = false;
    double score = qQNaN();
};

// The `scores` column, up to version 4: the scores by seat, with "-" for none and "*" after that of a winner
// who was named. Then "|" may come before each of "lowest", the places, winners, sides and exact scores.
QList<OldSeat> seatsIn(const QString& column) {
    const auto part = [&](int index) {
        return column.section(u'|', index, index).split(u' ', Qt::SkipEmptyParts);
    };
    const QStringList scores = part(0);
    QList<OldSeat> seats;
    for (QString score : scores)
        seats.append({static_cast<int>(seats.size()), 0, false,
                      score == "-" ? qQNaN() : score.remove(u'*').toDouble()});
    for (OldSeat& seat : seats)
        if (!qIsNaN(seat.score))
            seat.place = 1 + static_cast<int>(std::ranges::count_if(
                                 seats, [&](const OldSeat& other) { return other.score > seat.score; }));
    const qsizetype named = scores.indexOf(QRegularExpression(R"(.*\*)"));
    const bool settled = seats.value(named).place == 1;
    for (qsizetype index = 0; index < seats.size(); ++index) {
        OldSeat& seat = seats[index];
        seat.place += seat.place == 1 && settled && index != named ? 1 : 0;
        seat.won = seat.place == 1;
        if (column.count(u'|') != 5)
            continue;
        const QString exact = part(5).value(index, "-");
        seat = {part(4).value(index).toInt(), part(2).value(index).toInt(),
                part(3).contains(QString::number(index + 1)), exact == "-" ? seat.score : exact.toDouble()};
    }
    return seats;
}

QSet<int> sidesAmong(const QList<OldSeat>& seats, bool winnersOnly) {
    QSet<int> sides;
    for (const OldSeat& seat : seats)
        if (seat.won || !winnersOnly)
            sides.insert(seat.side);
    return sides;
}

// A migration has no rules to replay with, so this follows the undos and the corrections alone.
bool holdsPlay(Database& database, const QVariant& gameKey) {
    const auto isPlay = [](const QJsonObject& entry) {
        static const QStringList arrangements{"end",       "join",   "leave",  "absent",
                                              "come_back", "reseat", "dealer", "opener"};
        return !entry.isEmpty() && !arrangements.contains(entry["do"].toString());
    };
    using Numbered = std::pair<int, QJsonObject>;
    QList<Numbered> done;
    QList<Numbered> undone;
    for (const Row& row :
         database.run("SELECT number, entry FROM entries WHERE game = ? ORDER BY number", {gameKey})) {
        const QJsonObject entry = objectIn(row[1]);
        if (entry["do"] == "undo" && !done.isEmpty())
            undone.append(done.takeLast());
        else if (entry["do"] == "redo" && !undone.isEmpty())
            done.append(undone.takeLast());
        else
            done.append({row[0].toInt(), entry});
    }
    QMap<int, bool> plays;
    for (const auto& [number, entry] : std::as_const(done)) {
        const QJsonArray changes = entry["do"] == "retract" || entry["do"] == "amend"
                                       ? QJsonArray{entry}
                                       : entry["changes"].toArray();
        if (changes.isEmpty())
            plays[number] = isPlay(entry);
        for (const QJsonValue change : changes)
            plays[change["entry"].toInt()] = isPlay(change["with"].toObject());
    }
    return plays.values().contains(true);
}

// A game that ended before any play loses its winners, and one that had only winners gains places.
void convertResults(Database& database) {
    for (const Row& game : database.run("SELECT game, scores FROM progress WHERE finished")) {
        const QList<OldSeat> seats = seatsIn(game[1].toString());
        if (seats.isEmpty() || !holdsPlay(database, game[0]))
            continue;
        const QSet<int> winners = sidesAmong(seats, true);
        const bool unplaced = !winners.isEmpty() && std::ranges::all_of(seats, [](const OldSeat& seat) {
            return seat.won ? seat.place <= 1 : seat.place == 0 && qIsNaN(seat.score);
        });
        const QList<Row> people = database.run(
            "SELECT number FROM seats JOIN players ON id = player WHERE game = ? ORDER BY seat", {game[0]});
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        for (qsizetype index = 0; index < seats.size(); ++index) {
            const OldSeat& seat = seats[index];
            const qsizetype place = !unplaced                     ? seat.place
                                    : winners.contains(seat.side) ? 1
                                                                  : 1 + winners.size();
            out << seat.score << people.value(index).value(0).toInt() << static_cast<qint16>(place)
                << static_cast<quint8>(seat.side)
                << static_cast<quint8>((seat.won ? 1 : 0) + (game[1].toString().contains("lowest") ? 2 : 0));
        }
        database.run("UPDATE catalogue SET result = ? WHERE game = ?", {bytes, game[0]});
    }
    database.run("ALTER TABLE progress DROP COLUMN scores");
}

// One kit on two devices gets one id.
void convertKits(Database& database) {
    QStringList ids;
    for (const Row& row : database.run("SELECT game, name, kit FROM kits ORDER BY name")) {
        QString id =
            hashedId(row[1].toString().remove(QRegularExpression(R"(( \d+)+$)")) + textOf(objectIn(row[2])));
        while (ids.contains(id))
            id = hashedId(id);
        ids.append(id);
        database.run("INSERT INTO facts VALUES ('kit', ?, ?, ?, 0)",
                     {row[0], id, textOf({{"name", row[1].toString()}, {"kit", objectIn(row[2])}})});
    }
    database.run("DROP TABLE kits");
}

void seatBankers(Database& database, const QVariant& gameKey, const QJsonObject& header) {
    const QString classId = header["class"]["id"].toString();
    int seat = 1000;
    for (const char* bank : {"banker_a", "banker_b", "banker_game"})
        for (const QString& name : header["preferences"][bank].toString().split(u',')) {
            if (name.trimmed().isEmpty())
                continue;
            const QString key = classId.isEmpty() ? nameKey(name) : nameKey(name) + u'\n' + classId;
            database.run(
                "INSERT OR IGNORE INTO players (id, name, comparable, last_game, class) VALUES (?, ?, ?, 0, ?)",
                {hashedId(header["id"].toString() + " banker " + QString::number(++seat)), name.trimmed(),
                 key, classId});
            database.run("INSERT INTO seats SELECT ?, ?, id FROM players WHERE comparable = ?",
                         {gameKey, seat, key});
        }
}

// A renaming dated each of the person's seats. The latest of those dates is that of their name.
void convertPeople(Database& database) {
    QList<Row> otherIds;
    for (const Row& game : database.run("SELECT key, header FROM games")) {
        const QJsonObject header = objectIn(game[1]);
        for (const Row& seat : database.run("SELECT seat, player FROM seats WHERE game = ?", {game[0]})) {
            database.run("UPDATE players SET named = max(named, ?) WHERE id = ?",
                         {header["edited"]["player " + seat[0].toString()].toInteger(), seat[1]});
            if (const QString id = header["players"][seat[0].toInt() - 1]["id"].toString();
                !id.isEmpty() && id != seat[1])
                otherIds.append({id, seat[1]});
        }
        seatBankers(database, game[0], header);
    }
    database.run(
        "UPDATE players SET number = rowid, claim = comparable || iif(class = '', char(10), '') || char(10) || '0'");
    // An erased person was known only by their label.
    const QRegularExpression label(R"(^Anonym(ous|e)\W\d+$)");
    for (const Row& row : database.run("SELECT id, name FROM players"))
        if (row[1].toString().contains(label))
            database.run(
                "UPDATE players SET erased = 1, listed = 0, claim = id || char(10) || class || char(10) || '0' WHERE id = ?",
                {row[0]});
    database.run("INSERT INTO person_ids SELECT id, id FROM players");
    for (const Row& row : std::as_const(otherIds))
        database.run("INSERT OR IGNORE INTO person_ids VALUES (?, ?)", row);
    database.run("INSERT INTO facts SELECT iif(erased, 'erased', 'name'), alias, claim, name, named "
                 "FROM person_ids JOIN players ON id = person");
}

} // namespace

void toSecond(Database& database) {
    markCopies(database);
    joinNamesakes(database);
}

// A seat's line is its place, its win and its side, one character each, then its person.
void toFourth(Database& database) {
    for (const Row& game : database.run("SELECT game, scores FROM progress WHERE finished")) {
        const QList<OldSeat> seats = seatsIn(game[1].toString());
        const int win = sidesAmong(seats, true).size() > 1 ? 1 : 2;
        const bool contested = sidesAmong(seats, false).size() > 1;
        QByteArray lines;
        for (const Row& row : database.run("SELECT seat, player FROM seats WHERE game = ? AND seat <= ?",
                                           {game[0], static_cast<int>(seats.size())})) {
            const OldSeat& seat = seats[row[0].toInt() - 1];
            for (const int figure : {contested ? seat.place : 0, seat.won ? win : 0, seat.side})
                lines += static_cast<char>('0' + std::clamp(figure, 0, '~' - '0'));
            lines += row[1].toByteArray().toPercentEncoding() + '\n';
        }
        database.run("UPDATE catalogue SET outcomes = ? WHERE game = ?",
                     {QString::fromLatin1(lines), game[0]});
    }
}

void toFifth(Database& database) {
    convertPeople(database);
    convertResults(database);
    convertKits(database);
}

} // namespace croupier::conversions
