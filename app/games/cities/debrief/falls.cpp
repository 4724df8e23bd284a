// Who fell into debt, for how long, and what helped.
#include "app/games/cities/debrief/sections.h"

#include "app/games/cities/kit.h"
#include "app/ground/wording/formats.h"

namespace croupier::cities {
namespace {

QList<Series> byColour() {
    return {{colourText(Colour::Blue), {}, Series::blue},
            {colourText(Colour::Red), {}, Series::red, Series::Stroke::Dashed}};
}

Chart fallsChart(const Figures& figures) {
    Chart chart{.kind = Chart::Kind::Bars,
                .title = Tr::tr("Falls into debt"),
                .series = byColour(),
                .categories = {cityText(City::A), cityText(City::B)}};
    for (const Group& group : figures.totals.groups)
        chart.series[static_cast<int>(group.colour)].points.append(
            QPoint(static_cast<int>(group.city), group.falls));
    return chart;
}

QString billOf(const Spell& spell, const TableFigures& table) {
    const Posting& cause = spell.cause;
    if (!cause.detail.isEmpty())
        return retranslated(cause.detail);
    // "Payment" would say that it was paid.
    return cause.purpose == Purpose::Payment ? Tr::tr("Bill") : purposeText(cause, *table.last().options);
}

QString helpOf(const Spell& spell) {
    return wording::joined({spell.gifts ? Tr::tr("%1 in gifts").arg(emsText(spell.gifts)) : QString(),
                            spell.finds ? Tr::tr("%1 in finds").arg(emsText(spell.finds)) : QString(),
                            spell.sheltered ? labelFor("shelter").toLower() : QString()},
                           ", ");
}

// A bar for each spell, from its fall to its end. Only the longest, where there are more than can be read.
Chart spellsChart(const Figures& figures) {
    constexpr qsizetype mostBars = 12;
    const auto length = [](const Spell* spell) { return spell->inTheStreet + spell->inTheShelter; };
    QList<std::pair<const Spell*, const TableFigures*>> spells;
    Chart chart{.kind = Chart::Kind::Bars, .title = Tr::tr("Time in debt"), .series = byColour()};
    const TimeUnit unit = std::ranges::max(figures.tables, {}, [](const TableFigures& table) {
                              return table.spells.size();
                          }).unit;
    chart.xLabel = unitText(unit);
    for (const TableFigures& table : figures.tables)
        for (const Spell& spell : table.spells) {
            if (table.unit != unit)
                continue;
            spells.append({&spell, &table});
            chart.most.setY(std::max(chart.most.y(), table.times.last()));
        }
    std::ranges::stable_sort(spells, std::greater(), [&](const auto& each) { return length(each.first); });
    spells.resize(std::min(spells.size(), mostBars));
    std::ranges::stable_sort(spells, {},
                             [](const auto& each) { return std::pair(each.first->city, each.first->began); });
    for (const auto& [spell, table] : std::as_const(spells)) {
        Series& series = chart.series[static_cast<int>(table->last()[spell->player].colour)];
        series.points.append({static_cast<qreal>(chart.categories.size()), spell->began + length(spell)});
        series.starts.append(spell->began);
        series.captions.append(billOf(*spell, *table));
        chart.categories.append(table->names[spell->player] + " · " + cityText(spell->city));
    }
    return chart;
}

} // namespace

Section fallsSection(const Figures& figures) {
    Section section{"lives", Tr::tr("Who fell")};
    section.grid = {
        {Tr::tr("Citizen"), Tr::tr("City"), Tr::tr("Could not pay"), Tr::tr("What helped"), Tr::tr("Status")},
        {},
        {5, 3, 6, 6, 3}};
    QStringList moves;
    qsizetype spells = 0;
    for (const TableFigures& table : figures.tables) {
        for (const Spell& spell : table.spells)
            section.grid.rows.append({table.described(spell.player), cityText(spell.city),
                                      wording::withReason(emsText(spell.cause.amount), billOf(spell, table)),
                                      helpOf(spell), spell.recovered ? Tr::tr("Repaid") : Tr::tr("In debt")});
        spells += table.spells.size();
        for (const Seat seat : inTheGame(table.last()))
            if (const Citizen& citizen = table.last()[seat];
                citizen.debt() && std::ranges::count(table.spells, seat, &Spell::player) == 0)
                section.grid.rows.append({table.described(seat), cityText(citizen.city),
                                          emsText(citizen.debt()), unknown, Tr::tr("In debt")});
        for (const Removal& removal : table.removals)
            moves.append(
                Tr::tr("%1 moved to %2.").arg(table.described(removal.player), cityText(removal.to)));
    }
    if (spells > 0)
        section.charts = {fallsChart(figures), spellsChart(figures)};
    if (figures.onPaper() > 0)
        section.paragraphs.append(
            Tr::tr("For %n table(s) that played on paper, only the debts at the end are known.", nullptr,
                   figures.onPaper()));
    else if (section.grid.rows.isEmpty())
        section.paragraphs.append(Tr::tr("Nobody has fallen into debt."));
    if (!moves.isEmpty())
        section.paragraphs.append(moves.join(u' '));
    return section;
}

} // namespace croupier::cities
