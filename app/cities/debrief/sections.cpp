#include "app/cities/debrief/sections.h"

#include "app/cities/kit.h"
#include "app/wording/formats.h"
#include "app/wording/language.h"

namespace croupier::cities {
namespace {

using wording::number;

QString giniText(std::optional<double> gini) {
    return gini ? currentLocale().toString(*gini, 'f', 2) : QString("–");
}

QString shareText(Ems part, Ems whole) {
    return whole ? percentText(100.0 * static_cast<double>(part.value) / static_cast<double>(whole.value))
                 : QString("–");
}

void addBar(Series& series, qsizetype category, Ems amount) {
    series.points.append({static_cast<qreal>(category), static_cast<qreal>(amount.value)});
}

bool any(const Figures& figures, const std::function<bool(const Options&)>& holds) {
    return std::ranges::any_of(figures.tables,
                               [&](const TableFigures& table) { return holds(*table.last().options); });
}

Section outcome(const Figures& figures) {
    QStringList uncounted;
    for (const TableFigures& table : figures.tables)
        for (const Seat seat : table.uncounted)
            uncounted.append(table.names[seat]);
    QStringList notes{Tr::tr("Each bar is an average, in Ems: cash less debts.")};
    if (!uncounted.isEmpty())
        notes.append(Tr::tr("Not counted, so left out: %1.").arg(wording::list(uncounted)));
    const auto idle = static_cast<int>(std::ranges::count_if(figures.tables, [](const TableFigures& table) {
        return std::ranges::all_of(table.folios.mid(1),
                                   [](const Folio& folio) { return folio.outcome.postings.isEmpty(); });
    }));
    if (idle > 0 && idle < figures.tables.size())
        notes.append(Tr::tr("%n table(s) did not play, and count with the money that they started with.",
                            nullptr, idle));
    return {"outcome", Tr::tr("Who has what"), notes, {outcomeChart(figures.totals)}};
}

Section taxes(const Figures& figures) {
    Section section{
        "taxes",
        Tr::tr("Who paid"),
        {Tr::tr("Each bar is a whole group’s total, in Ems."),
         any(figures, &Options::paperMoney)
             ? Tr::tr("With paper money, income is the salary at each pass on Tax.")
             : Tr::tr(
                   "Income is salaries and benefits, the first salary included. The share paid differs from the rate when citizens have drawn more salaries than they have paid taxes."),
         Tr::tr("“Due there” is what the same passes on Tax would have cost at the other city’s rates.")}};
    section.grid = {{QString(), Tr::tr("Income"), Tr::tr("Tax paid"), Tr::tr("Share"), Tr::tr("Rate"),
                     Tr::tr("Due there")},
                    {},
                    {6, -4, -4, -3, -3, -4}};
    Chart paid{Chart::Kind::Bars,
               Tr::tr("Tax paid against income"),
               {},
               {{Tr::tr("Income"), {}, Series::green, Series::Stroke::Dotted},
                {Tr::tr("Tax paid"), {}, Series::green}}};
    Chart swapped{Chart::Kind::Bars,
                  Tr::tr("At the other city’s rates"),
                  {},
                  {{Tr::tr("Due here"), {}, Series::ochre},
                   {Tr::tr("Due there"), {}, Series::ochre, Series::Stroke::Dotted}}};
    for (const Group& group : figures.totals.groups) {
        const qsizetype index = paid.categories.size();
        paid.categories.append(groupText(group));
        addBar(paid.series[0], index, group.income);
        addBar(paid.series[1], index, group.paid);
        addBar(swapped.series[0], index, group.due);
        addBar(swapped.series[1], index, group.dueInTheOtherCity);
        section.grid.rows.append({groupText(group), number(group.income.value), number(group.paid.value),
                                  shareText(group.paid, group.income), shareText(group.due, group.assessed),
                                  number(group.dueInTheOtherCity.value)});
    }
    swapped.categories = paid.categories;
    section.charts = {paid, swapped};
    return section;
}

Section cards(const Figures& figures) {
    Section section{"cards", Tr::tr("What it bought")};
    Chart chart{.kind = Chart::Kind::Bars,
                .title = Tr::tr("What the cards cost, and saved"),
                .series = {{Tr::tr("Cost"), {}, Series::ochre, Series::Stroke::Dotted},
                           {Tr::tr("Saved for blue"), {}, Series::blue},
                           {Tr::tr("Saved for red"), {}, Series::red, Series::Stroke::Dashed}}};
    section.grid = {
        {Tr::tr("Card"), chart.series[0].name, Tr::tr("Uses"), chart.series[1].name, chart.series[2].name},
        {},
        {9, -4, -4, -5, -5}};
    for (const City city : bothCities) {
        CardUse sum;
        for (const CardUse& card : figures.totals.cards) {
            if (card.city != city)
                continue;
            sum.add(card);
            section.grid.rows.append({cityText(city) + " · " + retranslated(card.name),
                                      number(card.cost.value), number(card.uses), number(card.saved[0].value),
                                      number(card.saved[1].value)});
        }
        addBar(chart.series[0], chart.categories.size(), sum.cost);
        addBar(chart.series[1], chart.categories.size(), sum.saved[0]);
        addBar(chart.series[2], chart.categories.size(), sum.saved[1]);
        chart.categories.append(cityText(city));
        if (sum.contributed)
            section.paragraphs.append(Tr::tr("The citizens of %1 paid %2 of the cost themselves.")
                                          .arg(cityText(city), emsText(sum.contributed)));
    }
    section.charts = {chart};
    if (figures.totals.cards.isEmpty())
        section.paragraphs.append(Tr::tr("Neither city has bought a card."));
    else if (any(figures, [](const Options& options) { return !options.guided; }))
        section.paragraphs.append(Tr::tr(
            "Without guided play, the app sees benefits and beggars’ finds, but not the bills that a card spared."));
    else
        section.paragraphs.append(Tr::tr(
            "Savings are bills spared and money received. A job or a bed counts as a use, without a price."));
    return section;
}

Section inequality(const Totals& totals) {
    Chart chart{.kind = Chart::Kind::Bars,
                .title = Tr::tr("Gini index of wealth"),
                .series = {{Tr::tr("At the start"), {}, Series::green, Series::Stroke::Dotted},
                           {Tr::tr("Now"), {}, Series::green}},
                .most = {0, 1},
                .decimals = 2};
    Section section{
        "inequality",
        Tr::tr("Inequality"),
        {Tr::tr(
            "The Gini index is 0 when all have the same wealth, and nears 1 when one person has it all. Debts beyond one’s cash count as no wealth.")}};
    section.grid = {{QString(), Tr::tr("At the start"), Tr::tr("Now")}, {}, {1, -1, -1}};
    for (const std::optional<City> city :
         {std::optional(City::A), std::optional(City::B), std::optional<City>()}) {
        const auto x = static_cast<qreal>(chart.categories.size());
        const std::optional<double> then = totals.gini(&Group::wealthsAtTheStart, city);
        const std::optional<double> now = totals.gini(&Group::wealths, city);
        if (then)
            chart.series[0].points.append({x, *then});
        if (now)
            chart.series[1].points.append({x, *now});
        chart.categories.append(city ? cityText(*city) : Tr::tr("Everybody"));
        section.grid.rows.append({chart.categories.last(), giniText(then), giniText(now)});
    }
    section.charts = {chart};
    return section;
}

QList<Fact> cityFigures(const Figures& figures, City city) {
    const Group& blue = figures.totals.of(city, Colour::Blue);
    const Group& red = figures.totals.of(city, Colour::Red);
    Ems funds;
    qsizetype cards = 0;
    qsizetype arrivals = 0;
    for (const TableFigures& table : figures.tables) {
        funds += table.last().funds(city);
        cards += table.last()[city].policies.size();
        arrivals += std::ranges::count(table.removals, city, &Removal::to);
    }
    const bool bankrupt = std::ranges::all_of(
        figures.tables, [&](const TableFigures& table) { return table.last()[city].bankrupt; });
    QList<Fact> facts{{Tr::tr("A blue citizen"), meanText(blue)},
                      {Tr::tr("A red citizen"), meanText(red)},
                      {Tr::tr("Tax paid"), emsText(blue.paid + red.paid)},
                      {Tr::tr("City funds"), bankrupt ? Tr::tr("bankrupt") : emsText(funds)},
                      {Tr::tr("Cards"), number(cards)},
                      {Tr::tr("Beggars"), number(blue.falls + red.falls)},
                      {Tr::tr("Arrivals"), number(arrivals)},
                      {Tr::tr("Gini index now"), giniText(figures.totals.gini(&Group::wealths, city))}};
    for (Fact& fact : facts)
        fact.label.prepend(cityText(city) + " · ");
    return facts;
}

} // namespace

QString TableFigures::described(Seat seat) const {
    return wording::withReason(names[seat], colourText(last()[seat].colour).toLower());
}

Figures::Figures(const QList<const Session*>& sessions, bool hideNames) {
    int citizens = 0;
    for (const Session* session : sessions) {
        const QList<Folio> folios = foliosOf(*session);
        tables.append({debriefOf(folios), folios, namesOf(*session)});
        totals.add(tables.last().totals);
        if (!hideNames)
            continue;
        // Not in seat order, which the class knows.
        QStringList& names = tables.last().names.all;
        QStringList order = names;
        std::ranges::sort(order, {}, [](const QString& name) { return qHash(name, 1); });
        for (QString& name : names)
            name = Tr::tr("Citizen %1").arg(citizens + order.indexOf(name) + 1);
        citizens += static_cast<int>(names.size());
    }
}

QString groupText(const Group& group) {
    return cityText(group.city) + " · " + colourText(group.colour);
}

QString meanText(const Group& group) {
    const std::optional<Ems> mean = group.meanWealth();
    return mean ? emsText(*mean) : QString("–");
}

Chart outcomeChart(const Totals& totals) {
    Chart chart{.kind = Chart::Kind::Bars,
                .title = Tr::tr("What a citizen ended with"),
                .series = {{Tr::tr("A blue citizen"), {}, Series::blue},
                           {Tr::tr("A red citizen"), {}, Series::red, Series::Stroke::Dashed}},
                .categories = {cityText(City::A), cityText(City::B)}};
    for (const Group& group : totals.groups)
        if (const std::optional<Ems> mean = group.meanWealth())
            addBar(chart.series[static_cast<int>(group.colour)], static_cast<int>(group.city), *mean);
    return chart;
}

QList<Section> debriefSections(const Figures& figures) {
    QList<Section> sections{outcome(figures), taxes(figures), cards(figures), fallsSection(figures)};
    if (figures.tables.size() == 1)
        sections += timelineSections(figures.tables.first());
    sections.append({.id = "questions",
                     .title = Tr::tr("To discuss"),
                     .paragraphs = questionsFor(figures.totals),
                     .stepped = true});
    return sections << inequality(figures.totals);
}

QList<Fact> keyFiguresOf(const Figures& figures) {
    int citizens = 0;
    for (const Group& group : figures.totals.groups)
        citizens += group.citizens;
    int laps = 0;
    for (const TableFigures& table : figures.tables)
        laps = std::max(laps, mostLaps(table.last()));
    return QList<Fact>{{Tr::tr("Citizens"), number(citizens)},
                       {Tr::tr("Laps run by the leader"), number(laps)}} +
           cityFigures(figures, City::A) + cityFigures(figures, City::B) +
           QList<Fact>{
               {Tr::tr("Gini index at the start"), giniText(figures.totals.gini(&Group::wealthsAtTheStart))},
               {Tr::tr("Gini index now"), giniText(figures.totals.gini(&Group::wealths))}};
}

Section sideBySide(const QString& ourName, const Figures& ours, const QString& theirName,
                   const Figures& theirs) {
    Section section{
        "against", Tr::tr("Side by side"), {}, {outcomeChart(ours.totals), outcomeChart(theirs.totals)}};
    section.charts[0].title = ourName;
    section.charts[1].title = theirName;
    shareScale(section.charts);
    section.grid = {{QString(), ourName, theirName}, {}, {3, -2, -2}};
    const QList<Fact> others = keyFiguresOf(theirs);
    for (const Fact& fact : keyFiguresOf(ours))
        section.grid.rows.append({fact.label, fact.value, others[section.grid.rows.size()].value});
    return section;
}

} // namespace croupier::cities
