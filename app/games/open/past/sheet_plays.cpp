#include "app/games/open/past/sheet_plays.h"

#include "app/games/open/past/sheet_rows.h"
#include "app/games/open/past/sheet_twins.h"
#include "app/games/open/setup/evening_tables.h"
#include "app/games/open/wording.h"
#include "app/ground/wording/formats.h"
#include "app/interfaces/refusals.h"
#include "core/open/typed_sum.h"
#include "core/session/labels.h"
#include "db/roster.h"

namespace croupier::open {
namespace {

using lists::DateOrder;

// The one that every date allows. If there is none, `doubtful` is a date to ask about.
std::optional<DateOrder> orderOf(const QList<WrittenPlay>& plays, QString& doubtful) {
    bool dayOnly = false;
    bool monthOnly = false;
    for (const WrittenPlay& play : plays) {
        const QDate dayFirst = dateIn(play.date, DateOrder::DayFirst);
        const QDate monthFirst = dateIn(play.date, DateOrder::MonthFirst);
        dayOnly = dayOnly || (dayFirst.isValid() && !monthFirst.isValid());
        monthOnly = monthOnly || (monthFirst.isValid() && !dayFirst.isValid());
        if (doubtful.isEmpty() && dayFirst.isValid() && monthFirst.isValid() && dayFirst != monthFirst)
            doubtful = play.date;
    }
    if (dayOnly == monthOnly)
        return {};
    doubtful.clear();
    return dayOnly ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

// The winners may show which score wins.
std::optional<bool> lowestWonIn(const SheetPlay& play) {
    QList<double> winners;
    QList<double> losers;
    for (const SheetPlay::Player& player : play.players)
        if (const std::optional<double> score = valueOf(player.finish.score))
            (player.finish.won ? winners : losers).append(*score);
    if (winners.isEmpty() || losers.isEmpty() || winners.first() == losers.first())
        return {};
    return std::ranges::max(winners) <= std::ranges::min(losers);
}

PastResult resultIn(const SheetPlay& play) {
    PastResult result{.byScore = play.byScore};
    for (const SheetPlay::Player& player : play.players)
        result.players.append(player.finish);
    return result;
}

class PlayMaker {
public:
    PlayMaker(const SheetAnswers& answers, DateOrder order, Database& database)
        : m_answers(answers), m_order(order), m_database(database) {}

    SheetPlay make(const WrittenPlay& written) {
        SheetPlay play{.day = written.date.isEmpty() ? m_answers.day : dayIn(written.date),
                       .game =
                           spelt(m_games, written.game.isEmpty() ? m_answers.game.trimmed() : written.game),
                       .players = written.players};
        // So that a sheet which is sorted afresh gives the same games.
        std::ranges::sort(play.players, {},
                          [](const SheetPlay::Player& player) { return folded(player.written); });
        QStringList identity{written.date.isEmpty() ? QString() : play.day.toString(Qt::ISODate),
                             folded(m_values.of(play.game))};
        for (SheetPlay::Player& player : play.players) {
            identity.append(folded(player.written));
            player.written = spelt(m_names, player.written);
            player.name = whoIs(player.written);
        }
        const QString text = "Sheet " + identity.join(u'\n');
        play.id = facts::idFrom(text + QString::number(++m_alike[text]));
        settle(play);
        play.problem = problemWith(play, written.date);
        return play;
    }

    // With its accents, if the sheet ever gives them.
    void learnSpellings(const QList<WrittenPlay>& plays) {
        for (const WrittenPlay& play : plays)
            for (const SheetPlay::Player& player : play.players)
                if (player.written.toLower() != folded(player.written))
                    spelt(m_names, player.written);
    }

private:
    // One that can be read only the other way is taken so.
    [[nodiscard]] QDate dayIn(const QString& cell) const {
        const QDate day = dateIn(cell, m_order);
        return day.isValid() ? day
                             : dateIn(cell, m_order == DateOrder::DayFirst ? DateOrder::MonthFirst
                                                                           : DateOrder::DayFirst);
    }

    // As the sheet first spells it, whatever its capitals and accents.
    static QString spelt(QHash<QString, QString>& spellings, const QString& text) {
        QString& first = spellings[folded(text)];
        return first = first.isEmpty() ? text : first;
    }

    // Somebody may have been renamed here since the sheet was written.
    QString whoIs(const QString& written) {
        if (!m_people.contains(written)) {
            std::optional<roster::Member> member = roster::called(m_database, written);
            member = member ? member : roster::onceCalled(m_database, written, {});
            m_people.insert(written,
                            m_answers.people.value(nameKey(written), member ? member->name : written));
        }
        return m_people[written];
    }

    void settle(SheetPlay& play) {
        for (SheetPlay::Player& player : play.players)
            player.finish.won = player.finish.won || player.finish.place == 1;
        play.byScore = std::ranges::none_of(play.players, [](const SheetPlay::Player& player) {
            return player.finish.won || player.finish.place;
        });
        if (!m_lowest.contains(play.game))
            m_lowest.insert(play.game, m_answers.lowestWins.contains(nameKey(play.game))
                                           ? m_answers.lowestWins[nameKey(play.game)]
                                           : lowestWinsAt(play.game, m_database));
        play.lowestWins = lowestWonIn(play).value_or(m_lowest[play.game]);
        const QList<Finish> finishes =
            finishesOf({.wins = play.lowestWins ? Wins::Lowest : Wins::Highest}, resultIn(play));
        for (qsizetype index = 0; index < finishes.size(); ++index)
            play.players[index].finish = finishes[index];
    }

    static QString problemWith(const SheetPlay& play, const QString& date) {
        QStringList names;
        QString problem;
        for (const SheetPlay::Player& player : play.players) {
            if (checkName(player.name, names))
                problem = Tr::tr("%1 is in it twice, or is too long a name.")
                              .arg(wording::quoted(player.name.left(limits::idLength)));
            names.append(player.name);
        }
        if (play.byScore && std::ranges::none_of(play.players, [](const SheetPlay::Player& player) {
                return player.finish.won;
            }))
            problem = Tr::tr("it has no winner, place or score.");
        if (names.size() > maxPlayers)
            problem = Tr::tr("it has %1 players, and a table seats %2. Add a column that numbers the tables.")
                          .arg(names.size())
                          .arg(maxPlayers);
        if (!date.isEmpty() && !play.day.isValid())
            problem = Tr::tr("its date cannot be read. Write it as 2026-10-02.");
        const QString which = wording::joined({date.left(limits::idLength), play.game.left(limits::idLength),
                                               wording::list(names.mid(0, 4)).left(limits::textLength)},
                                              " · ");
        return problem.isEmpty() ? problem : Tr::tr("“%1” is left out: %2").arg(which, problem);
    }

    const SheetAnswers& m_answers;
    DateOrder m_order;
    Database& m_database;
    QHash<QString, QString> m_games;
    QHash<QString, QString> m_names;
    GameValues m_values;
    QHash<QString, QString> m_people;
    QHash<QString, bool> m_lowest;
    QHash<QString, int> m_alike;
};

Result<Session> sessionFor(const SheetPlay& play, qsizetype index) {
    QJsonArray players;
    QMap<QString, QList<Seat>> teams;
    for (const SheetPlay::Player& player : play.players) {
        teams[player.team.isEmpty() ? u'\n' + player.name : player.team].append(Seat::at(players.size()));
        players.append(QJsonObject{{"name", player.name}});
    }
    const Options options{.name = play.game,
                          .wins = play.lowestWins ? Wins::Lowest : Wins::Highest,
                          .teams =
                              teams.size() < players.size() ? std::optional(teams.values()) : std::nullopt};
    Result<Header> header = newHeader(rules(), players, json::Object<Options>::write(options));
    if (!header)
        return header.error();
    header->id = play.id;
    // A second apart, so that a day's games keep the sheet's order.
    constexpr qsizetype secondsToSpare = 10LL * 3600;
    labels::guessStart(*header,
                       QDateTime(play.day, QTime(12, 0)).addSecs(index % secondsToSpare).toMSecsSinceEpoch());
    Session session(std::move(*header));
    PastResult result = resultIn(play);
    for (Finish& finish : result.players)
        finish.won = finish.won && !play.byScore;
    if (const Objection objection = session.append(rules().write(GameMove(result))))
        return *objection;
    return session;
}

} // namespace

SheetReading readPlays(const ClubSheet& sheet, const SheetAnswers& answers, Database& database) {
    const QList<WrittenPlay> written = playsWrittenIn(sheet);
    SheetReading reading{.lacksGame = std::ranges::any_of(written, &QString::isEmpty, &WrittenPlay::game),
                         .lacksDates = std::ranges::any_of(written, &QString::isEmpty, &WrittenPlay::date)};
    const std::optional<DateOrder> order = orderOf(written, reading.doubtfulDate);
    PlayMaker maker(answers, order.value_or(answers.order.value_or(DateOrder::DayFirst)), database);
    maker.learnSpellings(written);
    for (const WrittenPlay& play : written)
        reading.plays.append(maker.make(play));
    findThoseHere(reading.plays, database);
    return reading;
}

ForeignFile foreignFileOf(const QList<SheetPlay>& plays) {
    return {.count = plays.size(), .game = [plays](qsizetype index) -> ForeignFile::Game {
                const SheetPlay& play = plays[index];
                if (play.hasTwin || !play.problem.isEmpty())
                    return {.problem = play.problem, .known = play.problem.isEmpty()};
                Result<Session> session = sessionFor(play, index);
                if (!session)
                    return {.problem = wording::refusal(session.error(), findModule(Game::id), nullptr)};
                return {
                    .session = std::move(*session), .versionOf = play.differsFrom, .seenBefore = play.stored};
            }};
}

ForeignFile playsForTheTerminal(const QByteArray& bytes, const QString& game, const QString& dates,
                                Database& database) {
    const Result<QList<ClubSheet>, QString> sheets = readClubSheets(bytes);
    if (!sheets)
        return {sheets.error()};
    SheetAnswers answers{game};
    if (!dates.isEmpty())
        answers.order = dates == "mdy" ? DateOrder::MonthFirst : DateOrder::DayFirst;
    QList<SheetPlay> plays;
    for (const ClubSheet& sheet : *sheets) {
        const SheetReading reading =
            sheet.holdsResults() ? readPlays(sheet, answers, database) : SheetReading();
        if (reading.lacksGame && game.trimmed().isEmpty())
            return {Tr::tr("Which game was played? This sheet does not say. Add --game NAME.")};
        if (reading.lacksDates)
            return {Tr::tr(
                "This sheet does not say when each game was played. Add a column of dates, or import it in the app.")};
        if (!reading.doubtfulDate.isEmpty() && !answers.order)
            return {Tr::tr("Does %1 begin with the day or the month? Add --dates dmy or --dates mdy.")
                        .arg(wording::quoted(reading.doubtfulDate))};
        plays += reading.plays;
    }
    return foreignFileOf(plays);
}

} // namespace croupier::open
