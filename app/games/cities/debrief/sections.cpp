#include "app/games/cities/debrief/sections.h"

#include "app/games/cities/classes/seating_a_class.h"
#include "app/games/cities/debrief/questions.h"
#include "app/games/cities/kit.h"
#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"

namespace croupier::cities {
namespace {

using wording::number;

QString shareText(Ems part, Ems whole) {
    return whole ? percentText(100.0 * static_cast<double>(part.value) / static_cast<double>(whole.value))
                 : unknown;
}

void addBar(Series& series, qsizetype category, Ems amount) {
    series.points.append({static_cast<qreal>(category), static_cast<qreal>(amount.value)});
}

bool any(const Figures& figures, const std::function<bool(const Options&)>& holds) {
    return std::ranges::any_of(figures.tables,
                               [&](const TableFigures& table) { return holds(*table.last().options); });
}

QStringList bankruptcies(const Figures& figures) {
    QStringList notes;
    for (const City city : bothCities) {
        const auto count = static_cast<int>(std::ranges::count_if(
            figures.tables, [&](const TableFigures& table) { return table.last()[city].bankrupt; }));
        if (count > 0 && figures.tables.size() == 1)
            notes.append(
                Tr::tr("%1 could not pay a bill: its bankruptcy ended the game.").arg(cityText(city)));
        else if (count > 0)
            notes.append(Tr::tr("%1 could not pay a bill: its bankruptcy ended %2 of the %3 games.")
                             .arg(cityText(city))
                             .arg(count)
                             .arg(figures.tables.size()));
    }
    return notes;
}

Section outcome(const Figures& figures) {
    QStringList uncounted;
    for (const TableFigures& table : figures.tables)
        for (const Seat seat : table.uncounted)
            uncounted.append(table.names[seat]);
    QStringList notes{Tr::tr("Each bar is an average, in Ems: cash less debts.")};
    if (!uncounted.isEmpty())
        notes.append(Tr::tr("Not counted, so left out: %1.").arg(wording::list(uncounted)));
    notes += bankruptcies(figures) + figures.caveats();
    if (std::ranges::none_of(figures.tables, [](const TableFigures& table) {
            return table.knowledge <= Knowledge::CashOnly || table.last()[City::A].fundsUnknown ||
                   table.last()[City::B].fundsUnknown;
        })) {
        std::array<Ems, 2> funds{};
        for (const TableFigures& table : figures.tables)
            funds = {funds[0] + table.last().funds(City::A), funds[1] + table.last().funds(City::B)};
        notes.first() +=
            u' ' + Tr::tr("The cities’ own money is in no bar: Equaland still holds %1, and Egoland %2.")
                       .arg(emsText(funds[0]), emsText(funds[1]));
    }
    return {"outcome", Tr::tr("Who has what"), notes, {outcomeChart(figures.totals)}};
}

// Totals would mislead, where more are unknown in one group than in another.
Chart meanTaxChart(const Totals& totals) {
    Chart chart = outcomeChart({});
    chart.title = Tr::tr("What a citizen paid in tax");
    for (const Group& group : totals.groups)
        if (const int known = group.citizens - group.taxUnknown; known > 0)
            addBar(chart.series[static_cast<int>(group.colour)], static_cast<int>(group.city),
                   Ems{qRound64(static_cast<double>(group.paid.value) / known)});
    return chart;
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
    section.grid = {{QString(), Tr::tr("Income"), Tr::tr("Tax paid"), Tr::tr("Share"),
                     figures.votes().isEmpty() ? Tr::tr("Rate") : Tr::tr("Mean rate"), Tr::tr("Due there")},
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
    int taxUnknown = 0;
    for (const Group& group : figures.totals.groups) {
        const qsizetype index = paid.categories.size();
        paid.categories.append(groupText(group));
        taxUnknown += group.taxUnknown;
        QStringList& row = section.grid.rows.emplace_back(
            QStringList{groupText(group), unknown, group.tax() ? number(group.paid.value) : unknown, unknown,
                        unknown, unknown});
        if (group.tax())
            addBar(paid.series[1], index, group.paid);
        // The tax of some against the income of others would mean nothing.
        if (group.unseen > 0)
            continue;
        addBar(paid.series[0], index, group.income);
        addBar(swapped.series[0], index, group.due);
        addBar(swapped.series[1], index, group.dueInTheOtherCity);
        row = {row[0],
               number(group.income.value),
               row[2],
               shareText(group.paid, group.income),
               shareText(group.due, group.assessed),
               number(group.dueInTheOtherCity.value)};
    }
    swapped.categories = paid.categories;
    section.charts = {paid, swapped};
    if (figures.onPaper() > 0) {
        section.charts = {meanTaxChart(figures.totals)};
        section.paragraphs = {Tr::tr("Each bar is an average, in Ems. The table has each group’s total."),
                              Tr::tr("A table that played on paper gives no income, so none is shown.")};
    }
    section.paragraphs += figures.votes();
    if (taxUnknown > 0)
        section.paragraphs.append(
            Tr::tr("The tax of %n citizen(s) is not known, and is left out.", nullptr, taxUnknown));
    return section;
}

QStringList rowOf(const CardUse& card) {
    const auto seen = [&](qint64 figure) {
        return !card.partly ? number(figure) : figure == 0 ? unknown : "≥ " + number(figure);
    };
    return {cityText(card.city) + " · " + retranslated(card.name), number(card.cost.value), seen(card.uses),
            seen(card.saved[0].value), seen(card.saved[1].value)};
}

Section cards(const Figures& figures) {
    Section section{"cards", Tr::tr("What it bought")};
    const int cashOnly = figures.count(Knowledge::CashOnly);
    const bool known = cashOnly < figures.tables.size();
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
            section.grid.rows.append(rowOf(card));
        }
        if (known)
            addBar(chart.series[0], chart.categories.size(), sum.cost);
        for (size_t colour = 0; colour < sum.saved.size() && known && !sum.partly; ++colour)
            addBar(chart.series[static_cast<qsizetype>(colour) + 1], chart.categories.size(),
                   sum.saved.at(colour));
        chart.categories.append(cityText(city));
        if (sum.contributed)
            section.paragraphs.append(Tr::tr("The citizens of %1 paid %2 of the cost themselves.")
                                          .arg(cityText(city), emsText(sum.contributed)));
    }
    chart.series.removeIf([&](const Series& series) { return known && series.points.isEmpty(); });
    section.charts = {chart};
    if (cashOnly > 0)
        section.paragraphs.append(
            Tr::tr("What %n table(s) bought is not known: only the cash was counted.", nullptr, cashOnly));
    else if (figures.totals.cards.isEmpty())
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
            "The Gini index is 0 when all have the same wealth. When one has it all, it is 0.5 among two, 0.75 among four, and nearer 1 among more. Debts beyond one’s cash count as no wealth.")}};
    if (std::ranges::any_of(totals.groups,
                            [](const Group& group) { return group.wealths.size() < group.citizens; }))
        section.paragraphs.append(Tr::tr("Whoever was not counted at the end is left out at the start too."));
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

} // namespace

QString TableFigures::described(Seat seat) const {
    return wording::withReason(names[seat], colourText(last()[seat].colour).toLower());
}

Figures::Figures(const QList<const Session*>& sessions, bool hideNames) {
    int citizens = 0;
    for (const Session* session : sessions) {
        const QList<Folio> folios = foliosOf(*session);
        tables.append({debriefOf(folios), folios, namesOf(*session), session});
    }
    if (count(Knowledge::NothingPlayed) < tables.size())
        idle = static_cast<int>(tables.removeIf(
            [](const TableFigures& table) { return table.knowledge == Knowledge::NothingPlayed; }));
    for (TableFigures& table : tables) {
        totals.add(table.totals);
        if (!hideNames)
            continue;
        // Not in seat order, which the class knows.
        QStringList& names = table.names.all;
        QStringList order = names;
        std::ranges::sort(order, {}, [](const QString& name) { return qHash(name, 1); });
        for (QString& name : names)
            name = Tr::tr("Citizen %1").arg(citizens + order.indexOf(name) + 1);
        citizens += static_cast<int>(names.size());
    }
}

QStringList Figures::caveats() const {
    QStringList said;
    const auto playing =
        std::ranges::count_if(tables, [](const TableFigures& table) { return !finished(table.last()); });
    if (playing > 0 && playing < tables.size())
        said.append(Tr::tr("%n table(s) have not finished, and count as they stand.", nullptr,
                           static_cast<int>(playing)));
    if (idle > 0)
        said.append(Tr::tr("%n table(s) did not play, and are left out.", nullptr, idle));
    return said;
}

QStringList Figures::votes() const {
    QStringList said;
    for (const TableFigures& table : tables)
        for (const City city : bothCities)
            if (const Brackets& first = table.last().options->taxes[city]; first != table.last().taxes[city])
                said.append(Tr::tr("%1 voted to change its rates. Before the vote, %2. After it, %3.")
                                .arg(cityText(city), ratesText(first).toLower(),
                                     ratesText(table.last().taxes[city]).toLower()));
    said.removeDuplicates();
    return said;
}

int Figures::count(Knowledge knowledge) const {
    return static_cast<int>(std::ranges::count(tables, knowledge, &TableFigures::knowledge));
}

QList<const Session*> addressesOf(const QList<Session>& games) {
    QList<const Session*> all;
    for (const Session& game : games)
        all.append(&game);
    return all;
}

QString groupText(const Group& group) {
    return groupText(group.city, group.colour);
}

QString taxText(const Group& group) {
    return group.tax() ? emsText(*group.tax()) : unknown;
}

QString giniText(std::optional<double> gini) {
    return gini ? currentLocale().toString(*gini, 'f', 2) : unknown;
}

QString meanText(const Group& group) {
    const std::optional<Ems> mean = group.meanWealth();
    return mean ? emsText(*mean) : unknown;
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

QList<Section> debriefSections(const Figures& figures, const QStringList& ownQuestions) {
    QList<Section> sections{outcome(figures), taxes(figures), cards(figures), fallsSection(figures)};
    if (figures.tables.size() == 1 && figures.onPaper() == 0)
        sections += timelineSections(figures.tables.first());
    sections.append({.id = "words",
                     .title = Tr::tr("Words"),
                     .paragraphs = wordsFor(figures.tables.first().last()),
                     .stepped = true});
    Section& asked =
        sections.emplace_back(Section{.id = "questions", .title = Tr::tr("To discuss"), .stepped = true});
    for (const Question& question : questionsFor(&figures, ownQuestions))
        asked.paragraphs.append(question.text);
    return sections << inequality(figures.totals);
}

} // namespace croupier::cities
