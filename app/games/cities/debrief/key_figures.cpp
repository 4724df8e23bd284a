// The figures by which two games, or two classes, are compared.
#include "app/games/cities/debrief/sections.h"

#include "app/ground/wording/formats.h"

namespace croupier::cities {
namespace {

using wording::number;

// Each once, however many tables have it.
QString everyOne(const Figures& figures, const std::function<QString(const TableFigures&)>& read) {
    QStringList all;
    for (const TableFigures& table : figures.tables)
        all.append(read(table));
    all.removeDuplicates();
    return all.join(" / ");
}

// What the tables played under, and not what came of it.
QList<Fact> termsOf(const Figures& figures) {
    QList<Fact> terms;
    for (const City city : bothCities)
        terms.append({cityText(city), everyOne(figures, [&](const TableFigures& table) {
                          const Brackets& first = table.last().options->taxes[city];
                          const Brackets& last = table.last().taxes[city];
                          return ratesText(first) + (last == first ? QString() : " → " + ratesText(last));
                      })});
    terms.append({Tr::tr("Salaries"), everyOne(figures, [](const TableFigures& table) {
                      const Salaries& salaries = table.last().options->salaries;
                      return wording::list({number(salaries.blue.value), number(salaries.red.value)});
                  })});
    return terms;
}

QList<Fact> cityFigures(const Figures& figures, City city) {
    const Group& blue = figures.totals.of(city, Colour::Blue);
    const Group& red = figures.totals.of(city, Colour::Red);
    Ems funds;
    qsizetype cards = 0;
    qsizetype arrivals = 0;
    const bool bought = figures.count(Knowledge::CashOnly) == 0;
    bool fundsKnown = bought;
    for (const TableFigures& table : figures.tables) {
        funds += table.last().funds(city);
        fundsKnown = fundsKnown && !table.last()[city].fundsUnknown;
        cards += table.last()[city].policies.size();
        arrivals += std::ranges::count(table.removals, city, &Removal::to);
    }
    const bool bankrupt = std::ranges::all_of(
        figures.tables, [&](const TableFigures& table) { return table.last()[city].bankrupt; });
    const bool seen = figures.onPaper() == 0;
    QList<Fact> facts{
        {Tr::tr("A blue citizen"), meanText(blue)},
        {Tr::tr("A red citizen"), meanText(red)},
        {Tr::tr("Tax paid"), blue.taxUnknown + red.taxUnknown > 0 ? unknown : emsText(blue.paid + red.paid)},
        {Tr::tr("City funds"), bankrupt     ? Tr::tr("bankrupt")
                               : fundsKnown ? emsText(funds)
                                            : unknown},
        {Tr::tr("Cards"), bought ? number(cards) : unknown},
        {Tr::tr("Falls into debt"), seen ? number(blue.falls + red.falls) : unknown},
        {Tr::tr("Arrivals"), seen ? number(arrivals) : unknown},
        {Tr::tr("Gini index now"), giniText(figures.totals.gini(&Group::wealths, city))}};
    for (Fact& fact : facts)
        fact.label.prepend(cityText(city) + " · ");
    return facts;
}

} // namespace

QList<Fact> keyFiguresOf(const Figures& figures) {
    int citizens = 0;
    for (const Group& group : figures.totals.groups)
        citizens += group.citizens;
    int laps = 0;
    for (const TableFigures& table : figures.tables)
        laps = std::max(laps, mostLaps(table.last()));
    // With paper money, bankers need not record salaries.
    const bool lapsKnown =
        figures.onPaper() == 0 && (laps > 0 || !figures.tables.first().last().options->paperMoney);
    return QList<Fact>{{Tr::tr("Citizens"), number(citizens)},
                       {Tr::tr("Laps run by the leader"), lapsKnown ? number(laps) : unknown}} +
           cityFigures(figures, City::A) + cityFigures(figures, City::B) +
           QList<Fact>{
               {Tr::tr("Gini index at the start"), giniText(figures.totals.gini(&Group::wealthsAtTheStart))},
               {Tr::tr("Gini index now"), giniText(figures.totals.gini(&Group::wealths))}} +
           termsOf(figures);
}

Section sideBySide(const QString& ourName, const Figures& ours, const QString& theirName,
                   const Figures& theirs) {
    Section section{"against", Tr::tr("Side by side")};
    for (const auto& [name, figures] : {std::pair(ourName, &ours), std::pair(theirName, &theirs)}) {
        if (figures->count(Knowledge::NothingPlayed) > 0)
            return {section.id,
                    section.title,
                    {Tr::tr("%1 has not played, so there is nothing to compare.").arg(name)}};
        section.charts.append(outcomeChart(figures->totals));
        section.charts.last().title = name;
    }
    shareScale(section.charts);
    const QList<Fact> theirTerms = termsOf(theirs);
    for (qsizetype index = 0; const Fact& term : termsOf(ours))
        if (const QString other = theirTerms[index++].value; other != term.value)
            section.paragraphs.append(term.label + ". " + wording::withReason(ourName, term.value) + ", " +
                                      wording::withReason(theirName, other) + u'.');
    section.paragraphs.prepend(section.paragraphs.isEmpty()
                                   ? Tr::tr("Both played with the same rates and salaries.")
                                   : Tr::tr("They did not play under the same rules:"));
    for (const auto& [name, figures] : {std::pair(ourName, &ours), std::pair(theirName, &theirs)})
        if (const QStringList caveats = figures->caveats(); !caveats.isEmpty())
            section.paragraphs.append(wording::labelled(name, caveats.join(u' ')));
    section.grid = {{QString(), ourName, theirName}, {}, {3, -2, -2}};
    const QList<Fact> others = keyFiguresOf(theirs);
    for (const Fact& fact : keyFiguresOf(ours))
        section.grid.rows.append({fact.label, fact.value, others[section.grid.rows.size()].value});
    return section;
}

} // namespace croupier::cities
