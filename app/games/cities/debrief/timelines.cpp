// One table's wealth and funds, as the game went on.
#include "app/games/cities/debrief/sections.h"

namespace croupier::cities {
namespace {

QPointF pointAt(const TableFigures& table, qsizetype step, Ems amount) {
    return {table.times[step], static_cast<qreal>(amount.value)};
}

QList<Chart> chartForEachCity(const TableFigures& table) {
    QList<Chart> charts;
    for (const City city : bothCities)
        charts.append({.kind = Chart::Kind::Steps,
                       .title = cityText(city),
                       .xLabel = unitText(table.unit),
                       .most = {table.times.last(), 0}});
    return charts;
}

// One line for each time that the citizen lived in that city.
QList<Series> stays(const TableFigures& table, Seat seat, City city) {
    const bool paper = table.last().options->paperMoney;
    const bool blue = table.last()[seat].colour == Colour::Blue;
    const Series::Stroke stroke = blue ? Series::Stroke::Solid : Series::Stroke::Dashed;
    QList<Series> lines;
    bool living = false;
    for (const WealthPoint& each : table.wealth[seat.index()]) {
        if (each.city == city && !living)
            lines.append({paper ? table.described(seat) : table.names[seat],
                          {},
                          blue ? Series::blue : Series::red,
                          paper ? Series::Stroke::PointsOnly : stroke});
        if (each.city == city || (living && !paper))
            lines.last().points.append(pointAt(table, each.step, each.wealth));
        if (living && each.city != city)
            lines.last().name += " →";
        living = each.city == city;
    }
    // A lone first salary says nothing of where its owner stands now.
    if (paper && table.wealth[seat.index()].size() == 1 && !lines.isEmpty())
        lines.first().name.clear();
    return lines;
}

Section wealthOverTime(const TableFigures& table) {
    Section section{
        "wealth",
        Tr::tr("Wealth"),
        {table.last().options->paperMoney
             ? Tr::tr("With paper money, the dots show only each first salary and each count, less debts.")
             : Tr::tr(
                   "Wealth is cash less debts, in Ems. Solid lines are blue citizens; dashed lines are red ones.")},
        chartForEachCity(table)};
    for (const City city : bothCities)
        for (qsizetype index = 0; index < table.wealth.size(); ++index)
            section.charts[static_cast<int>(city)].series += stays(table, Seat::at(index), city);
    shareScale(section.charts);
    return section;
}

Section fundsOverTime(const TableFigures& table) {
    const Options& options = *table.last().options;
    Section section{"funds", Tr::tr("City funds"), {}, chartForEachCity(table)};
    const auto fundsAt = [&](qsizetype step, City city) {
        return pointAt(table, step, table.folios[step].state->funds(city));
    };
    for (const City city : bothCities) {
        Series series{emsText(table.last().funds(city)), {}, city == City::A ? Series::green : Series::ochre};
        for (qsizetype step = 0; step < table.folios.size(); ++step)
            series.points.append(fundsAt(step, city));
        section.charts[static_cast<int>(city)].series = {series};
    }
    section.grid = {{Tr::tr("No."), Tr::tr("City"), Tr::tr("Card"), Tr::tr("Price")}, {}, {2, 5, 9, -6}};
    for (const Trade& trade : table.trades) {
        const QString label = QString::number(section.grid.rows.size() + 1);
        const Policy& policy = *findPolicy(options, trade.policy);
        section.charts[static_cast<int>(trade.city)].marks.append({fundsAt(trade.step, trade.city), label});
        section.grid.rows.append(
            {label, cityText(trade.city), policyText(options, trade.policy),
             trade.bought ? emsText(policy.price) : Tr::tr("sold for %1").arg(emsText(resalePrice(policy)))});
    }
    shareScale(section.charts);
    return section;
}

} // namespace

QString unitText(TimeUnit unit) {
    return unit == TimeUnit::Turns     ? Tr::tr("Turns")
           : unit == TimeUnit::Minutes ? Tr::tr("Minutes")
                                       : Tr::tr("Entries");
}

QList<Section> timelineSections(const TableFigures& table) {
    return {wealthOverTime(table), fundsOverTime(table)};
}

} // namespace croupier::cities
