#include "app/gatherings/club/evening_report.h"

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/table/season/championship_report.h"
#include "app/table/season/choices.h"
#include "db/players.h"
#include "db/season.h"

namespace croupier::club {
namespace {

using season::Championship;
using season::Contender;
using season::Outcome;

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(EveningReport)
};

// An evening's finished games, and the championships that they count in.
class Results {
public:
    Results(Database& database, const QString& eveningId)
        : m_database(database), m_people(players::all(database)), m_tables(tablesOf(database, eveningId)) {
        for (const EveningTable& table : std::as_const(m_tables))
            m_keys.insert(table.key);
        for (const Championship& championship : championships(database)) {
            QList<Outcome> games = season::outcomesOf(database, season::filterOf(championship));
            // As that evening left it, whatever was played later.
            games.erase(games.cbegin(), std::find_if(games.cbegin(), games.cend(),
                                                     [this](const Outcome& game) { return isOurs(game); }));
            if (!games.isEmpty())
                m_counted.append({championship, games});
        }
    }

    // On the scale of its championship, if it has one.
    [[nodiscard]] Championship scale() const {
        const Championship first = m_counted.value(0).first;
        return {.scales = first.scales, .tiesShare = first.tiesShare};
    }

    [[nodiscard]] QList<Contender> standings() const {
        QList<Outcome> games = season::outcomesOf(m_database, {});
        games.removeIf([this](const Outcome& game) { return !isOurs(game); });
        return standingsOf(scale(), m_people, games);
    }

    [[nodiscard]] Section results() const {
        Section section{.id = "results", .title = Tr::tr("Results")};
        section.grid = {{Tr::tr("Round"), Tr::tr("Table"), Tr::tr("From first to last")}, {}, {-3, 7, 16}};
        for (const EveningTable& table : m_tables) {
            const GameSummary game = catalogue::find(m_database, {.onlyKey = table.key}, 1).value(0);
            section.grid.rows.append(
                {wording::number(table.round),
                 tableTitle(table.number, choices::gameName(choices::gameValue(game.game, game.subject))),
                 finishOf(game)});
        }
        return section;
    }

    [[nodiscard]] QList<Section> movements() const {
        QList<Section> sections;
        for (auto [championship, games] : m_counted) {
            const QList<Contender> after = standingsOf(championship, m_people, games);
            games.removeIf([this](const Outcome& game) { return isOurs(game); });
            sections.append({.id = QString("championship-%1").arg(sections.size()),
                             .title = championship.name,
                             .paragraphs = {season::rulesOf(championship)},
                             .grid = movementOf(standingsOf(championship, m_people, games), after)});
        }
        return sections;
    }

private:
    [[nodiscard]] bool isOurs(const Outcome& game) const { return m_keys.contains(game.key); }

    // "1. Cy (40) · 2. Ana (20)".
    static QString finishOf(const GameSummary& game) {
        QList<std::pair<int, QString>> lines;
        for (qsizetype index = 0; index < game.ranking.seats.size(); ++index) {
            const Placing& seat = game.ranking.seats[index];
            const int place = seat.won ? 1 : seat.place;
            const QString name = wording::withReason(wording::isolated(game.players.value(index)),
                                                     seat.score ? wording::decimal(*seat.score) : QString());
            lines.append({place == 0 ? limits::entries : place,
                          place == 0 ? name : QString("%1.\u00a0").arg(place) + name});
        }
        std::ranges::stable_sort(lines, {}, &std::pair<int, QString>::first);
        QStringList names;
        for (const auto& line : std::as_const(lines))
            names.append(line.second);
        return names.isEmpty() ? wording::withReason(Tr::tr("No result"), wording::joined(game.players))
                               : names.join(" · ");
    }

    static Grid movementOf(const QList<Contender>& before, const QList<Contender>& after) {
        Grid grid{{Tr::tr("Rank"), Tr::tr("Player"), Tr::tr("Points"), Tr::tr("Gained"), Tr::tr("Moved")},
                  {},
                  {-3, 8, -4, -4, -5}};
        for (const Contender& now : after) {
            const auto found = std::ranges::find(before, now.person.id,
                                                 [](const Contender& each) { return each.person.id; });
            const Contender then = found == before.end() ? Contender() : *found;
            const int climbed = then.rank - now.rank;
            const QString moved = now.rank == 0 || climbed == 0 || before.isEmpty() ? QString()
                                  : then.rank == 0                                  ? Tr::tr("new")
                                  : climbed > 0 ? Tr::tr("up %1").arg(climbed)
                                                : Tr::tr("down %1").arg(-climbed);
            grid.rows.append(
                {now.rank == 0 ? "–" : wording::number(now.rank), now.person.name, wording::number(now.total),
                 now.awards.size() == then.awards.size() ? QString()
                                                         : wording::withSign(now.total - then.total),
                 moved});
        }
        return grid;
    }

    Database& m_database;
    QList<season::Person> m_people;
    QList<EveningTable> m_tables;
    QSet<qint64> m_keys;
    QList<std::pair<Championship, QList<Outcome>>> m_counted;
};

} // namespace

QString tableTitle(int number, const QString& game) {
    return wording::Tr::tr("Table %1").arg(number) + " · " + game;
}

QString eveningTitle(const QDateTime& started) {
    return Tr::tr("Evening of %1").arg(currentLocale().toString(started.date(), "d MMMM yyyy"));
}

QList<Section> reportOf(Database& database, const QString& eveningId) {
    const Results results(database, eveningId);
    const Section own{
        .id = "evening", .title = Tr::tr("This evening"), .grid = season::gridOf(results.standings(), false)};
    return (own.grid.rows.isEmpty() ? QList<Section>() : QList{own}) + QList{results.results()} +
           results.movements();
}

Document sheetOf(const QList<Section>& report, const QString& title) {
    Document document{title};
    // A championship's table says what each gained, so the evening's own is cut to its leaders.
    const bool inAChampionship = report.last().id.startsWith("championship");
    QStringList leaders;
    for (const QStringList& row :
         report.first().id == "evening" ? report.first().grid.rows : QList<QStringList>())
        if (row.first() == "1")
            leaders.append(row[1]);
    document.parts.append([title, leaders](Paper& paper) {
        paper.title(title);
        if (!leaders.isEmpty())
            paper.paragraph(wording::labelled(Tr::tr("Best of the evening"), wording::list(leaders)));
    });
    for (const Section& section : report)
        if (section.id != "evening" || !inAChampionship)
            document.add(section);
    return document;
}

QStringList namesByStanding(Database& database, const QString& eveningId, QDate today) {
    QStringList names;
    for (const Championship& championship : championships(database))
        if (const GameFilter filter = season::filterOf(championship);
            names.isEmpty() && filter.from <= today.startOfDay() && today.startOfDay() < filter.before)
            for (const Contender& contender : season::standingsIn(database, championship))
                names.append(contender.person.name);
    QList<Contender> tonight = Results(database, eveningId).standings();
    std::ranges::stable_sort(tonight, {}, [&](const Contender& each) {
        return std::pair(each.rank, static_cast<size_t>(names.indexOf(each.person.name)));
    });
    for (qsizetype index = 0; index < tonight.size(); ++index)
        names.insert(index, tonight[index].person.name);
    return names;
}

} // namespace croupier::club
