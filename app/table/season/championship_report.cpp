#include "app/table/season/championship_report.h"

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/table/season/choices.h"
#include "db/players.h"
#include "db/season.h"

namespace croupier::season {
namespace {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Championship)
};

QString plainFigure(Points points) {
    return QString::number(points.units(), 'f', QLocale::FloatingPointShortest)
        .replace(u'.', currentLocale().decimalPoint());
}

} // namespace

GameFilter filterOf(const Championship& championship) {
    GameFilter all = choices::filter({}, championship.period);
    for (const QString& game : championship.games) {
        const GameFilter one = choices::filter(game);
        all.kinds += one.kinds;
        all.subjects += one.subjects;
    }
    return all;
}

QList<Contender> standingsIn(Database& database, const Championship& championship) {
    return standingsOf(championship, players::all(database), outcomesOf(database, filterOf(championship)));
}

QString scaleText(const Championship& championship, int players) {
    const auto scale = std::ranges::find(championship.scales, players, &Scale::players);
    if (scale == championship.scales.end())
        return Tr::tr("1 point, plus 1 for each player beaten");
    QStringList figures;
    for (const Points points : scale->points)
        figures.append(wording::number(points));
    return figures.isEmpty() ? wording::number(0) : figures.join(" · ");
}

QString scopeOf(const Championship& championship) {
    QStringList games;
    for (const QString& game : championship.games)
        games.append(choices::gameName(game));
    return choices::periodName(championship.period) + " · " +
           (games.isEmpty() ? Tr::tr("All games") : wording::joined(games));
}

QString rulesOf(const Championship& championship) {
    QStringList rules{wording::labelled(Tr::tr("Points"), scaleText(championship, 0)) + u'.'};
    for (const Scale& scale : championship.scales)
        if (scale.players > 0)
            rules.append(wording::labelled(Tr::tr("At a table of %1").arg(scale.players),
                                           scaleText(championship, scale.players)) +
                         u'.');
    rules.append(championship.tiesShare ? Tr::tr("Equals and teammates share their places’ points.")
                                        : Tr::tr("Equals and teammates each get their best place’s points."));
    if (championship.best > 0)
        rules.append(Tr::tr("Each player’s %n best result(s) count.", nullptr, championship.best));
    if (championship.fewest > 1)
        rules.append(Tr::tr("It takes %1 games to be ranked.").arg(championship.fewest));
    return rules.join(u' ');
}

QString placeText(int place) {
    const QStringList first{Tr::tr("1st"), Tr::tr("2nd"), Tr::tr("3rd")};
    return first.value(place - 1, Tr::tr("%1th").arg(place));
}

Grid gridOf(const QList<Contender>& standings, bool itemised) {
    Grid grid{{Tr::tr("Rank"), Tr::tr("Player"), Tr::tr("Points"), Tr::tr("Games"), Tr::tr("Wins")},
              {},
              {-3, 10, -4, -4, -4, 10}};
    if (itemised)
        grid.header.append(Tr::tr("Points, game by game"));
    for (const Contender& contender : standings) {
        QStringList& row = grid.rows.emplace_back(
            QStringList{contender.rank == 0 ? QString() : QString::number(contender.rank),
                        contender.person.name, plainFigure(contender.total),
                        QString::number(contender.awards.size()), QString::number(contender.won)});
        QStringList results;
        for (const Award& award : itemised ? contender.awards : QList<Award>())
            results.prepend(award.counts ? plainFigure(award.points)
                                         : u'(' + plainFigure(award.points) + u')');
        if (itemised)
            row.append(results.join(" + "));
    }
    return grid;
}

QList<Section> championshipsAround(Database& database, const Session& session) {
    constexpr qsizetype mostOnADisplay = 20;
    QList<Section> sections;
    for (const Championship& championship : club::championships(database)) {
        GameFilter filter = filterOf(championship);
        filter.onlyId = session.header().id;
        if (!catalogue::find(database, filter, 1).isEmpty())
            sections.append(
                {.id = QString("championship-%1").arg(sections.size()),
                 .title = championship.name,
                 .grid = gridOf(standingsIn(database, championship).mid(0, mostOnADisplay), false)});
    }
    return sections;
}

} // namespace croupier::season
