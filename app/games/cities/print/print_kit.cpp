#include "app/games/cities/print/print_kit.h"

#include "app/games/cities/kit.h"
#include "app/games/cities/print/bankers_sheets.h"
#include "app/games/cities/print/board_sheets.h"
#include "app/games/cities/print/class_pack.h"
#include "app/games/cities/print/cutouts.h"
#include "app/games/cities/print/facilitator.h"
#include "app/games/cities/print/rules_sheet.h"
#include "app/ground/reports/paper.h"
#include "app/ground/wording/formats.h"
#include "app/shell/terminal_work.h"
#include "app/shell/transfers/tasks.h"

namespace croupier::cities {
namespace {

void printFacilitatorPage(Paper& paper, const State& opening, int councilSeconds, const QString& pages) {
    paper.title(Tr::tr("A Tale of Two Cities"));
    paper.heading(Tr::tr("For the facilitator"));
    for (
        const QString& text :
        {Tr::tr(
             "Allow one class period, for ages 12 and up: 5 minutes to explain, 30 to play, 15 to discuss. Up to ten citizens and three bankers share a game; the app deals a larger class into several tables, and each needs its own copy of this kit."),
         Tr::tr(
             "This file holds the players’ rules, the boards and their cards, pawns, a sheet for each banker, the tax registers, the price list, a closing sheet and banknotes. Bring a die, and something to stick cards down with.") +
             pages,
         Tr::tr(
             "Banknotes are optional, since Croupier keeps every account. If you use them, print their pages twice, and choose paper money at set-up. With guided play, you need print nothing at all."),
         Tr::tr(
             "Deal cities and colours at random, and do not say which city you prefer. Keep councils to %1. Being poor in a game can sting: let anybody swap with a banker, and end with everybody out of role.")
             .arg(wording::timeAllowed(councilSeconds))})
        paper.paragraph(text);
    printFigures(paper, opening);
    printAssumptions(paper);
    paper.heading(Tr::tr("To discuss"));
    for (
        const QString& text :
        {Tr::tr(
             "Who got rich, who fell, and in which city? How much was salary, how much luck, and how much choice?"),
         Tr::tr("Would you work as hard if your city took more? What else does this game leave out?"),
         Tr::tr("The app’s debrief gives the charts, and more questions with your game’s own figures.")})
        paper.paragraph(text);
    paper.heading(Tr::tr("Cards"));
    paper.paragraph(Tr::tr(
        "The board and the cards are Croupier’s own design: the published rules come without them. A card may cover any square, and replaces it."));
}

int printKit(const cli::Request& request) {
    const QString paper = request.options["paper"];
    const QPageSize size = paper.isEmpty() ? Paper::usualSize()
                                           : QPageSize(paper == "letter" ? QPageSize::Letter : QPageSize::A4);
    return cli::runWork(request, [&](Work& work) {
        const UserFile file(request.options["kit"]);
        const Result<NamedKit, UserFile::Error> kit =
            request.options.contains("kit")
                ? readKitFile(file, work.databasePath())
                : NamedKit{
                      {},
                      shippedKit(request.options.contains("lesson-kit") ? Shipped::Lesson : Shipped::Long)};
        return kit ? tasks::print(printedKit(kit->kit, size), UserFile(request.options["output"]))(work)
                   : file.failure(kit.error());
    });
}

QString commandSummary() {
    return Tr::tr("save the board, cards, banknotes and rules of Two Cities as a PDF");
}

} // namespace

Document printedKit(const QJsonObject& kit, const QPageSize& size) {
    const State opening = PositionOf<Game>::from(*openWith(kit)->position).state();
    Document document{Tr::tr("A Tale of Two Cities"), size};
    document.parts = {{}, [kit](Paper& paper) { printRules(paper, kit); }};
    QStringList ranges;
    for (const Tiling& tiling : tilingsFor(opening, size)) {
        const qsizetype first = document.parts.size() + 1;
        document.parts += boardSheets(opening, tiling);
        ranges.append(QString("%1–%2").arg(first).arg(document.parts.size()));
    }
    const QString pages =
        ranges.size() < 2
            ? QString()
            : u' ' +
                  Tr::tr(
                      "Print the boards and their cards in one size only: small on pages %1, or large on pages %2.")
                      .arg(ranges[0], ranges[1]);
    const int councilSeconds = kit["council_seconds"].toInt(opening.options->councilSeconds);
    document.parts.first() = [=](Paper& paper) {
        printFacilitatorPage(paper, opening, councilSeconds, pages);
    };
    document.parts << printPawns << bankersSheets(opening) <<
        [=](Paper& paper) { printBlankClosingSheet(paper, *opening.options); } << banknoteSheets();
    return document;
}

cli::Command printKitCommand() {
    return {"print-kit", "--output FILE [--paper a4|letter] [--kit FILE] [--lesson-kit]", commandSummary(),
            printKit, cli::Command::Needs::Painting};
}

} // namespace croupier::cities
