#include "app/games/cities/print/bankers_sheets.h"

#include "app/games/cities/kit.h"
#include "core/cities/banker.h"

namespace croupier::cities {
namespace {

void printGrid(Paper& paper, const Grid& grid) {
    paper.rows(grid, 0, grid.rows.size());
}

// With rows that are tall enough to write in.
void printBlank(Paper& paper, Grid grid, int rows, const std::function<QStringList(int)>& start = {}) {
    for (int row = 1; row <= rows; ++row) {
        grid.rows.append(start ? start(row) : QStringList(grid.header.size()));
        grid.rows.last()[1] += "\n ";
    }
    printGrid(paper, grid);
}

void printDuties(Paper& paper, const QString& title, const QStringList& duties) {
    paper.newPage();
    paper.title(title);
    for (qsizetype index = 0; index < duties.size(); ++index)
        paper.paragraph(QString::number(index + 1) + ". " + duties[index]);
}

void printCityBanker(Paper& paper, const State& opening, City city) {
    const Options& options = *opening.options;
    printDuties(
        paper, Tr::tr("%1’s banker").arg(cityText(city)),
        {Tr::tr("You keep your city’s money. It starts with %1.").arg(emsText(options.cityFunds)),
         Tr::tr("Collect the tax from each citizen who passes Tax, and write it in the register."),
         Tr::tr(
             "At every fifth pass, announce that the city may hold a council. Pay the game banker for the cards that it buys."),
         Tr::tr("Pay beggars what their die brings, and any benefit that your city has voted."),
         Tr::tr("If the city cannot pay, call an emergency council.")});
    paper.heading(ratesText(options.taxes[city]));
    Grid taxes{{Tr::tr("Colour"), Tr::tr("Salary"), Tr::tr("Rate"), Tr::tr("Tax")}, {}, {4, -3, -3, -3}};
    for (const Colour colour : bothColours) {
        const Assessment tax = reassess(opening, {citizenFor({{}, city, colour}, options).salary}, city);
        taxes.rows.append(
            {colourText(colour), emsText(tax.base), percentText(tax.percent), emsText(tax.amount())});
    }
    printGrid(paper, taxes);
    paper.heading(Tr::tr("A beggar’s die"));
    Grid die{{Tr::tr("Die"), Tr::tr("What")}, {}, {1, 9}};
    for (int face = 1; face <= 6; ++face)
        die.rows.append({QString::number(face), findRule(face)});
    printGrid(paper, die);
    paper.heading(Tr::tr("What the city spends"));
    printBlank(paper, {{Tr::tr("What"), Tr::tr("Amount"), Tr::tr("Balance")}, {}, {8, -3, -3}}, 7);
}

void printGameBanker(Paper& paper, const Options& options) {
    printDuties(
        paper, Tr::tr("Game banker"),
        {Tr::tr("Give each citizen one salary to start with: %1 for blue, %2 for red.")
             .arg(emsText(options.salaries.blue), emsText(options.salaries.red)),
         Tr::tr(
             "Pay a salary to each citizen who passes Start, unless they are out of work. Tick the lap below."),
         Tr::tr("Take the bills that go to the bank, and pay out the windfalls. The bank never runs out."),
         Tr::tr("Sell cards to the councils at the listed price, and buy them back for half.")});
    paper.heading(Tr::tr("Citizens"));
    printBlank(paper,
               {{Tr::tr("Citizen"), Tr::tr("City"), Tr::tr("Colour"), Tr::tr("Salary"), Tr::tr("Laps")},
                {},
                {5, 3, 3, 3, 7}},
               14);
}

void printRegister(Paper& paper, City city) {
    paper.newPage();
    paper.title(Tr::tr("Tax register") + " · " + cityText(city));
    printBlank(
        paper,
        {{Tr::tr("Pass"), Tr::tr("Citizen"), Tr::tr("Salary"), Tr::tr("Tax"), Tr::tr("Balance"), QString()},
         {},
         {2, 7, 3, 3, 3, -3}},
        5 * passesPerCouncil, [](int pass) {
            return QStringList{QString::number(pass),
                               {},
                               {},
                               {},
                               {},
                               pass % passesPerCouncil == 0 ? labelFor("open_council") : QString()};
        });
}

void printPrices(Paper& paper, QList<Policy> cards) {
    paper.newPage();
    paper.title(Tr::tr("The council’s price list"));
    std::ranges::stable_sort(cards, {}, [](const Policy& card) { return card.price.value; });
    Grid grid{
        {Tr::tr("Card"), Tr::tr("What it says"), Tr::tr("Price"), Tr::tr("Resale")}, {}, {5, 13, -3, -3}};
    for (const Policy& card : std::as_const(cards))
        grid.rows.append(
            {retranslated(card.name), policyDetail(card), emsText(card.price), emsText(resalePrice(card))});
    printGrid(paper, grid);
}

} // namespace

QList<Document::Part> bankersSheets(const State& opening) {
    QList<Document::Part> parts;
    for (const City city : bothCities)
        parts << [=](Paper& paper) { printCityBanker(paper, opening, city); }
              << [=](Paper& paper) { printRegister(paper, city); };
    parts.append([=](Paper& paper) { printGameBanker(paper, *opening.options); });
    if (!opening.options->policies.isEmpty())
        parts.append([=](Paper& paper) { printPrices(paper, opening.options->policies); });
    return parts;
}

} // namespace croupier::cities
