#include "db/outcomes.h"

#include "core/session/unplayed.h"

#include <QJsonDocument>
#include <QLocale>

namespace croupier {
namespace {

QString spaced(const QList<int>& numbers) {
    QStringList words;
    for (const int number : numbers)
        words.append(QString::number(number));
    return words.join(u' ');
}

QList<int> numbersIn(const QString& text) {
    QList<int> numbers;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts))
        numbers.append(word.toInt());
    return numbers;
}

} // namespace

// The scores by seat, with "-" for none, and "*" after that of a winner who was named. Where a game has more
// to say, "|" comes before each of: "lowest" or nothing, then the places, winners, sides and exact
// scores that it states.
QString rankingText(const Ranking& ranking) {
    QStringList scores;
    for (const Score& score : ranking.scores)
        scores.append(score ? QString::number(*score) : QString("-"));
    if (ranking.named)
        scores[ranking.named.index()] += u'*';
    QStringList parts{scores.join(u' ')};
    if (ranking.lowestWins || ranking.stated)
        parts.append(ranking.lowestWins ? "lowest" : "");
    if (ranking.stated) {
        QList<int> winners;
        for (const Seat seat : ranking.stated->winners)
            winners.append(seat.number);
        parts << spaced(ranking.stated->places) << spaced(winners) << spaced(ranking.stated->sides);
        QStringList exact;
        for (const std::optional<double> score : ranking.stated->exactScores)
            exact.append(score ? QString::number(*score, 'g', QLocale::FloatingPointShortest) : QString("-"));
        parts << exact.join(u' ');
    }
    return parts.join(u'|');
}

Ranking storedRanking(const QVariant& text) {
    const QStringList parts = text.toString().split(u'|');
    Ranking ranking;
    for (QString& score : parts[0].split(u' ', Qt::SkipEmptyParts)) {
        if (score.endsWith(u'*'))
            ranking.named = Seat::at(ranking.scores.size());
        ranking.scores.append(score == "-" ? Score() : score.remove(u'*').toLongLong());
    }
    ranking.lowestWins = parts.value(1) == "lowest";
    if (parts.size() == 6) {
        auto& stated = ranking.stated.emplace();
        stated.places = numbersIn(parts[2]);
        for (const int number : numbersIn(parts[3]))
            stated.winners.append(Seat{number});
        stated.sides = numbersIn(parts[4]);
        for (const QString& score : parts[5].split(u' ', Qt::SkipEmptyParts))
            stated.exactScores.append(score == "-" ? std::nullopt : std::optional(score.toDouble()));
    }
    return ranking;
}

namespace outcomes {
namespace {

// A seat's line is its place, its win and its side, one character each counted from this one, then its tag.
constexpr char zero = '0';
constexpr qsizetype figures = 3;

// A migration has no rules to replay with, so this follows the undos and the corrections alone.
bool holdsPlay(Database& database, qint64 gameKey) {
    using Numbered = std::pair<int, QJsonObject>;
    QList<Numbered> done;
    QList<Numbered> undone;
    for (const Row& row :
         database.run("SELECT number, entry FROM entries WHERE game = ? ORDER BY number", {gameKey})) {
        const QJsonObject entry = QJsonDocument::fromJson(row[1].toByteArray()).object();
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
            plays[change["entry"].toInt()] = change["with"].isObject() && isPlay(change["with"].toObject());
    }
    return plays.values().contains(true);
}

} // namespace

QByteArray tagOf(const QString& playerId) {
    return playerId.toUtf8().toPercentEncoding();
}

void refresh(Database& database, qint64 gameKey) {
    const Ranking ranking =
        storedRanking(database.value("SELECT scores FROM progress WHERE game = ? AND finished", {gameKey}));
    const QList<Seat> winners = ranking.winners();
    const Win win = ranking.shared() ? Win::Shared : Win::Outright;
    // Without a rival, a place says nothing.
    const bool oneSide = ranking.stated && ranking.stated->sides.count(0) == ranking.stated->sides.size();
    QByteArray lines;
    for (const Row& row : database.run("SELECT seat, player FROM seats WHERE game = ? AND seat <= ?",
                                       {gameKey, static_cast<int>(ranking.scores.size())})) {
        const Seat seat{row[0].toInt()};
        for (const int figure :
             {oneSide ? 0 : ranking.place(seat), static_cast<int>(winners.contains(seat) ? win : Win::None),
              ranking.side(seat)})
            lines += static_cast<char>(zero + std::clamp(figure, 0, '~' - zero));
        lines += tagOf(row[1].toString()) + '\n';
    }
    database.run("UPDATE catalogue SET outcomes = ? WHERE game = ?", {QString::fromLatin1(lines), gameKey});
}

void forgetTheUnplayed(Database& database) {
    for (const Row& row : database.run("SELECT game FROM progress WHERE finished")) {
        if (holdsPlay(database, row[0].toLongLong()))
            continue;
        database.run("UPDATE progress SET scores = '' WHERE game = ?", {row[0]});
        refresh(database, row[0].toLongLong());
    }
}

QList<Finish> read(const QByteArray& column) {
    QList<Finish> finishes;
    finishes.reserve(column.count('\n'));
    for (qsizetype start = 0, end = 0; (end = column.indexOf('\n', start + figures)) >= 0; start = end + 1) {
        const QByteArrayView line = QByteArrayView(column).sliced(start, end - start);
        finishes.append({line.sliced(figures), line[0] - zero,
                         static_cast<Win>(std::clamp(line[1] - zero, 0, 2)), line[2] - zero});
    }
    return finishes;
}

} // namespace outcomes
} // namespace croupier
