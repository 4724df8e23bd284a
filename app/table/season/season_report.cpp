#include "app/table/season/season_report.h"

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/table/season/choices.h"

namespace croupier::season {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Season)
};

QString withClass(const players::Person& person) {
    return wording::withReason(wording::isolated(person.name), person.className);
}

QString formOf(const Tally& tally) {
    // In the order of Win.
    const QStringList letters = Words::tr("L S W", "lost, shared, won").split(u' ');
    QStringList form;
    for (const Win win : tally.form)
        form.append(letters.value(static_cast<int>(win)));
    return form.join(u' ');
}

QString formKey() {
    return Words::tr("Form is the last five games, the latest last: W won, S shared the win, L did not win.");
}

Chart leadersOf(const Table& table) {
    constexpr qsizetype leaders = 8;
    Chart chart{.kind = Chart::Kind::Bars, .title = Words::tr("Wins")};
    Series won{.name = Words::tr("Won"), .hue = Series::green};
    Series played{.name = Words::tr("Played"), .hue = Series::ochre, .stroke = Series::Stroke::Dotted};
    for (const Tally& tally : table.tallies.mid(0, leaders)) {
        if (tally.played == 0)
            break;
        const auto row = static_cast<qreal>(chart.categories.size());
        won.points.append(QPointF(row, tally.won));
        played.points.append(QPointF(row, tally.played));
        chart.categories.append(tally.person.name);
    }
    chart.series = {won, played};
    return chart;
}

} // namespace

QString titleOf(const QString& game, const QString& period) {
    return wording::joined(
        {game.isEmpty() ? Words::tr("All games") : choices::gameName(game), choices::periodName(period)},
        " · ");
}

QString rateOf(const Tally& tally) {
    return tally.played == 0 ? "–" : Words::tr("%1%").arg(qRound(100 * tally.rate()));
}

QString averagePlaceOf(const Tally& tally) {
    return tally.placed == 0 ? "–" : currentLocale().toString(tally.averagePlace(), 'f', 1);
}

Grid gridOf(const Table& table) {
    Grid grid{{Words::tr("Rank"), Words::tr("Player"), Words::tr("Played"), Words::tr("Won"),
               Words::tr("Of which shared"), Words::tr("Win rate (%)"), Words::tr("Average place"),
               Words::tr("Form")},
              {},
              {-3, 13, -4, -4, -5, -5, -5, 6}};
    for (const Tally& tally : table.tallies)
        if (tally.played > 0)
            grid.rows.append({tally.rank == 0 ? QString() : QString::number(tally.rank),
                              withClass(tally.person), QString::number(tally.played),
                              QString::number(tally.won), QString::number(tally.shared),
                              QString::number(qRound(100 * tally.rate())),
                              tally.placed == 0 ? QString() : averagePlaceOf(tally), formOf(tally)});
    return grid;
}

Document sheetOf(const Table& table, const QString& title) {
    Document document{title};
    document.parts.append([table, title](Paper& paper) {
        // For a row of several lines, and the notes below it.
        constexpr qreal reserve = 110;
        constexpr qreal noteSize = 11;
        constexpr qsizetype mostBesideAChart = 22;
        const Grid grid = gridOf(table);
        paper.title(title.simplified());
        paper.paragraph(Words::tr("%Ln finished game(s)", nullptr, table.games));
        if (grid.rowCount() > 0 && grid.rowCount() <= mostBesideAChart)
            paper.charts({leadersOf(table)});
        int shown = 0;
        while (shown < grid.rowCount() && paper.roomLeft() > reserve)
            paper.rows(grid, shown++, 1);
        if (shown < grid.rowCount())
            paper.paragraph(Words::tr("And %Ln more player(s).", nullptr, grid.rowCount() - shown), noteSize);
        paper.paragraph(formKey(), noteSize);
    });
    return document;
}

Section aroundGame(Database& database, const Session& session) {
    constexpr qsizetype mostOnADisplay = 20;
    const QString game = choices::gameValue(session.rules().id(), subjectOf(session.header()));
    const QString period = choices::clubSeasonOf(session.header().started.toLocalTime().date());
    Table leaders = table(database, choices::filter(game, period));
    leaders.tallies.removeIf([](const Tally& tally) { return !tally.person.classId.isEmpty(); });
    rank(leaders.tallies, Order::Won);
    leaders.tallies = leaders.tallies.mid(0, mostOnADisplay);
    return {.id = "season",
            .title = Words::tr("Season"),
            .paragraphs = {titleOf(game, period)},
            .grid = gridOf(leaders)};
}

Chart chartOf(const Story& story) {
    // More points than this add nothing to the eye.
    const qsizetype stride = 1 + (story.games.size() / 200);
    Series wins{Words::tr("Won"), {QPointF()}, Series::green};
    Series luck{Words::tr("By luck"), {QPointF()}, Series::ochre, Series::Stroke::Dashed};
    qreal won = 0;
    qreal expected = 0;
    for (qsizetype count = 1; count <= story.games.size(); ++count) {
        won += story.games[count - 1].won ? 1 : 0;
        expected += story.games[count - 1].chance;
        if ((story.games.size() - count) % stride == 0) {
            wins.points.append({static_cast<qreal>(count), won});
            luck.points.append({static_cast<qreal>(count), expected});
        }
    }
    return {.title = Words::tr("Wins, game by game"),
            .xLabel = Words::tr("Games played"),
            .series = {luck, wins}};
}

Grid headToHead(const Story& story) {
    constexpr qsizetype mostRivals = 30;
    Grid grid{{Words::tr("Against"), Words::tr("Played"), Words::tr("Ahead"), Words::tr("Level"),
               Words::tr("Behind")},
              {},
              {7, -4, -4, -4, -4}};
    for (const Rivalry& each : story.rivalries.mid(0, mostRivals))
        grid.rows.append({withClass(each.rival), wording::number(each.played), wording::number(each.ahead),
                          wording::number(each.level), wording::number(each.behind)});
    return grid;
}

} // namespace croupier::season
