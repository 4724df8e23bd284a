#include "app/cities/print_kit.h"

#include "app/cities/bankers_sheets.h"
#include "app/cities/board_painter.h"
#include "app/cities/kit.h"
#include "app/reports/paper.h"
#include "app/shell/terminal_work.h"
#include "app/transfers/tasks.h"
#include "app/wording/formats.h"

namespace croupier::cities {
namespace {

constexpr int tilesAcross = 2;

// Fills pages with pieces to cut out.
void printPieces(Paper& paper, qsizetype count, QSize perPage,
                 const std::function<void(QRectF, qsizetype)>& paint) {
    QRectF page;
    for (int index = 0; index < count; ++index) {
        const int place = index % (perPage.width() * perPage.height());
        if (place == 0)
            page = paper.blankPage(QPageLayout::Portrait);
        const QSizeF size(page.width() / perPage.width(), page.height() / perPage.height());
        const int row = place / perPage.width();
        const QRectF piece(
            page.topLeft() + QPointF(place % perPage.width() * size.width(), row * size.height()), size);
        paper.painter().setBrush(Qt::NoBrush);
        paper.painter().setPen(QPen(Qt::gray, 0.5, Qt::DashLine));
        paper.painter().drawRect(piece);
        paper.painter().setPen(QPen(Qt::black, 2));
        paper.painter().drawRoundedRect(piece.adjusted(7, 7, -7, -7), 8, 8);
        paint(piece.adjusted(16, 14, -16, -14), index);
    }
}

void printFacilitatorPage(Paper& paper, const State& opening) {
    paper.title(Tr::tr("A Tale of Two Cities"));
    paper.heading(Tr::tr("For the facilitator"));
    for (
        const QString& text :
        {Tr::tr(
             "Allow one class period, for ages 12 and up: 5 minutes to explain, 30 to play, 15 to discuss. Up to ten citizens and three bankers share a game; the app deals a larger class into several tables, and each needs its own copy of this kit."),
         Tr::tr(
             "This file holds the players’ rules, a sheet for each banker, the tax registers, the price list, each city’s board on one sheet and again on four to trim and tape, two sets of cards, pawns and banknotes. Print the boards in one size only. Bring a die, and something to stick cards down with."),
         Tr::tr(
             "Banknotes are optional, since Croupier keeps every account. If you use them, print their pages twice, and choose paper money at set-up. With guided play, you need print nothing at all."),
         Tr::tr(
             "Deal cities and colours at random, and do not say which city you prefer. Keep councils to their five minutes. Being poor in a game can sting: let anybody swap with a banker, and end with everybody out of role.")})
        paper.paragraph(text);
    paper.heading(Tr::tr("The figures of this kit"));
    paper.paragraph(setupNotesFor(opening).value(1));
    for (const City city : bothCities)
        paper.paragraph(cityText(city) + " · " + ratesText(opening.options->taxes[city]));
    paper.heading(Tr::tr("To discuss"));
    for (
        const QString& text :
        {Tr::tr(
             "Who got rich, who fell, and in which city? How much was salary, how much luck, and how much choice?"),
         Tr::tr("Who spoke in the councils, and who gained from what they bought?"),
         Tr::tr("What does this game leave out of real life?"),
         Tr::tr("The app’s debrief gives the charts, and more questions with your game’s own figures.")})
        paper.paragraph(text);
    paper.heading(Tr::tr("Cards"));
    paper.paragraph(Tr::tr(
        "The board and the cards are Croupier’s own design: the published rules come without them. A card may cover any square, and replaces it."));
}

void printRules(Paper& paper) {
    paper.newPage();
    paper.title(Tr::tr("How to play"));
    for (const Section& section : rulesSections()) {
        if (section.id == "rulings" || section.id == "guided")
            continue;
        paper.heading(section.title, 0);
        for (const QString& text : section.paragraphs)
            paper.paragraph(text, Paper::bodySize - 1);
    }
}

void printBoard(Paper& paper, const State& opening, City city, int across) {
    for (int tile = 0; tile < across * across; ++tile) {
        const QRectF page = paper.blankPage(QPageLayout::Landscape);
        const int row = tile / across;
        const QRectF whole(page.topLeft() - QPointF(tile % across * page.width(), row * page.height()),
                           page.size() * across);
        QPainter& painter = paper.painter();
        painter.save();
        painter.setPen(QPen(Qt::gray, 0.5, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        if (across > 1) {
            painter.drawRect(page);
            paintFitted(painter, {page.left(), page.top() - 20, page.width(), 16},
                        Tr::tr("%1: sheet %2 of %3").arg(cityText(city)).arg(tile + 1).arg(across * across),
                        11, false, Qt::AlignLeft);
        }
        painter.setClipRect(page);
        paintBoard(painter, whole, boardPicture(opening, city, {}), Medium::Paper);
        painter.restore();
    }
}

void printCards(Paper& paper, const QList<Policy>& cards) {
    printPieces(paper, 2 * cards.size(), {3, 4}, [&](QRectF box, qsizetype index) {
        const Policy& card = cards[index / 2];
        QPainter& painter = paper.painter();
        paintFitted(painter, {box.topLeft(), QSizeF(box.width(), 56)}, retranslated(card.name), 22, true);
        paintFitted(painter, box.adjusted(0, 56, 0, -46), policyDetail(card), 15, false);
        painter.drawLine(box.bottomLeft() - QPointF(0, 42), box.bottomRight() - QPointF(0, 42));
        paintFitted(painter, {box.left(), box.bottom() - 40, box.width(), 26}, emsText(card.price), 20, true);
        paintFitted(painter, {box.left(), box.bottom() - 14, box.width(), 14},
                    Tr::tr("Sells back for %1").arg(emsText(resalePrice(card))), 11, false);
    });
}

// Each folds along its middle, and stands like a tent. Its shape and its word tell its colour in black and
// white.
void printPawns(Paper& paper) {
    constexpr int across = 6;
    constexpr QSizeF size(100, 200);
    const QRectF page = paper.blankPage(QPageLayout::Portrait);
    QPainter& painter = paper.painter();
    painter.setPen(Qt::black);
    paintFitted(painter, {page.topLeft(), QSizeF(page.width(), 40)},
                Tr::tr("Pawns: cut each one out, write a name on both sides, and fold it in the middle."), 16,
                true, Qt::AlignLeft);
    for (int index = 0; index < 4 * across; ++index) {
        const int row = index / across;
        const Colour colour = bothColours.at(row % 2);
        painter.save();
        painter.translate(page.topLeft() +
                          QPointF((index % across + 0.5) * size.width(), 50 + ((row + 0.5) * size.height())));
        painter.setPen(QPen(Qt::gray, 0.5, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF({-size.width() / 2, -size.height() / 2}, size));
        painter.drawLine(QLineF(-12, 0, 12, 0));
        for (int side = 0; side < 2; ++side) {
            painter.setPen(QPen(Qt::black, 2));
            painter.setBrush(colour == Colour::Blue ? Qt::black : Qt::white);
            if (colour == Colour::Blue)
                painter.drawEllipse(QPointF(0, 26), 16, 16);
            else
                painter.drawPolygon(QPolygonF({{0, 9}, {17, 26}, {0, 43}, {-17, 26}}));
            paintFitted(painter, {-45, 44, 90, 20}, colourText(colour), 15, true);
            painter.setPen(QPen(Qt::gray, 0.7));
            painter.drawLine(QLineF(-40, 90, 40, 90));
            painter.rotate(180);
        }
        painter.restore();
    }
}

void printBanknotes(Paper& paper) {
    QList<int> notes;
    for (const auto& [value, count] : {std::pair{500, 24}, {100, 48}, {50, 24}, {10, 48}, {5, 12}, {1, 12}})
        notes += QList<int>(count, value);
    printPieces(paper, notes.size(), {3, 8}, [&](QRectF box, qsizetype index) {
        QPainter& painter = paper.painter();
        const QRectF seal(box.left(), box.center().y() - 32, 64, 64);
        painter.drawEllipse(seal);
        paintFitted(painter, seal, "E", 40, true);
        paintFitted(painter, box.adjusted(70, 0, 0, -22), QString::number(notes[index]), 54, true);
        paintFitted(painter, box.adjusted(70, box.height() - 24, 0, 0), Tr::tr("Bank of the two cities"), 11,
                    false);
    });
}

int printKit(const cli::Request& request) {
    const QString paper = request.options["paper"];
    const QPageSize size = paper.isEmpty() ? Paper::usualSize()
                                           : QPageSize(paper == "letter" ? QPageSize::Letter : QPageSize::A4);
    return cli::runWork(request, [&](Work& work) {
        const UserFile file(request.options["kit"]);
        const Result<NamedKit, UserFile::Error> kit = request.options.contains("kit")
                                                          ? readKitFile(file, work.databasePath())
                                                          : NamedKit{{}, shippedKit()};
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
    document.parts = {[opening](Paper& paper) { printFacilitatorPage(paper, opening); }, printRules};
    if (!opening.options->track.isEmpty())
        for (const int across : {1, tilesAcross})
            for (const City city : bothCities)
                document.parts.append([=](Paper& paper) { printBoard(paper, opening, city, across); });
    document.parts.append([opening](Paper& paper) { printCards(paper, opening.options->policies); });
    document.parts << printPawns << bankersSheets(opening) << printBanknotes;
    return document;
}

cli::Command printKitCommand() {
    return {"print-kit", "--output FILE [--paper a4|letter] [--kit FILE]", commandSummary(), printKit,
            cli::Command::Needs::Painting};
}

} // namespace croupier::cities
