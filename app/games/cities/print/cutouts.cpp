#include "app/games/cities/print/cutouts.h"

#include "app/games/cities/board/pawns.h"
#include "app/games/cities/board/tile.h"
#include "app/games/cities/pictures.h"

namespace croupier::cities {
namespace {

QRectF pieceAt(const QRectF& page, QSizeF size, int across, int index) {
    const int row = index / across;
    return {page.topLeft() + QPointF(index % across * size.width(), row * size.height()), size};
}

// In grey too, each has its own picture, and a larger note has a darker and wider end.
struct Banknote {
    int value;
    int copies;
    const char* picture;
    QRgb ground;
    QRgb end;
    qreal endWidth;
};

void paintBanknote(QPainter& painter, const QRectF& box, const Banknote& note) {
    fillRounded(painter, box, 8, note.ground);
    const QRectF end = strip(box, 1 - note.endWidth, 1);
    fillRounded(painter, end, 8, note.end);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(note.end).darker(130), 2));
    painter.drawRoundedRect(box, 8, 8);
    const QRectF rest = shrunk(strip(box, 0, 1 - note.endWidth), 6);
    paintDrawing(painter, band(rest, 0, 0.84), drawingOf(note.picture));
    painter.setPen(QColor(boardInk));
    paintFitted(painter, band(rest, 0.84, 1), Tr::tr("Bank of the two cities"), 10, false);
    painter.setPen(QColor(qGray(note.end) < 128 ? 0xffffff : boardInk));
    paintFitted(painter, band(shrunk(end, 4), 0.08, 0.74), QString::number(note.value), 56, true);
    paintFitted(painter, band(end, 0.68, 0.9), note.value == 1 ? "Em" : "Ems", 17, true);
}

} // namespace

void printCaption(QPainter& painter, const QRectF& page, const QString& text) {
    painter.setPen(Qt::black);
    paintFitted(painter, {page.left(), page.top() - 24, page.width(), 18}, text, 12, false, Qt::AlignLeft);
    painter.setPen(Qt::darkGray);
    paintFitted(painter, {page.left(), page.bottom() + 8, page.width() - 40, 16},
                Tr::tr("Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0"), 10, false, Qt::AlignRight);
}

void printCutLine(QPainter& painter, const QRectF& piece) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::darkGray, 0.6, Qt::DashLine));
    painter.drawRect(piece);
}

QList<Document::Part> cardSheets(const QList<Policy>& cards, QSizeF size, QSize perPage,
                                 const QString& caption) {
    QList<Document::Part> parts;
    const int toAPage = perPage.width() * perPage.height();
    for (int first = 0; first < 2 * cards.size(); first += toAPage) {
        parts.append([=](Paper& paper) {
            const QRectF page = paper.blankPage(QPageLayout::Landscape);
            QPainter& painter = paper.painter();
            printCaption(painter, page, caption);
            for (int index = 0; index < toAPage && first + index < 2 * cards.size(); ++index) {
                const SquarePicture card = cardPicture(cards[(first + index) / 2]);
                const QRectF piece = pieceAt(page, size, perPage.width(), index);
                paintTile(painter, piece, card, Medium::Paper);
                paintDrawing(painter, pictureBox(piece, card, Medium::Paper), card.drawing);
                printCutLine(painter, piece);
            }
        });
    }
    return parts;
}

// Each folds along its middle, and stands like a tent. Every seat's badge comes in blue and in red.
void printPawns(Paper& paper) {
    constexpr int across = 8;
    const QRectF page = paper.blankPage(QPageLayout::Portrait);
    const QSizeF size(page.width() / across, page.height() * across / (2 * maxCitizens));
    QPainter& painter = paper.painter();
    printCaption(painter, page,
                 Tr::tr("Pawns: cut each one out, write a name on both sides, and fold it in the middle."));
    for (int index = 0; index < 2 * maxCitizens; ++index) {
        const Colour colour = bothColours.at(index % 2);
        const QRectF piece = pieceAt(page, size, across, index);
        printCutLine(painter, piece);
        painter.save();
        painter.translate(piece.center());
        painter.drawLine(QLineF(-12, 0, 12, 0));
        const QRectF face(-size.width() / 2, 0, size.width(), size.height() / 2);
        for (int side = 0; side < 2; ++side) {
            paintPawn(painter, squareIn(band(face, 0.06, 0.54)), (index / 2) + 1, colour == Colour::Blue);
            painter.setPen(Qt::black);
            paintFitted(painter, band(face, 0.54, 0.7), colourText(colour), 12, true);
            painter.fillRect(band(strip(face, 0.1, 0.9), 0.92, 0.927), Qt::gray);
            painter.rotate(180);
        }
        painter.restore();
    }
}

QList<Document::Part> banknoteSheets() {
    constexpr QSize perPage(3, 8);
    constexpr int toAPage = perPage.width() * perPage.height();
    QList<Banknote> notes;
    for (const Banknote& note : {Banknote{500, 24, "townhall", 0xe3d5f2, 0x4a2a78, 0.54},
                                 Banknote{100, 48, "hospital", 0xd9efd2, 0x2b7540, 0.49},
                                 Banknote{50, 24, "school", 0xffe4c7, 0xf08a2c, 0.44},
                                 Banknote{10, 48, "tram", 0xe3f1fd, 0x8fc6f2, 0.39},
                                 Banknote{5, 12, "bicycle", 0xfff0f3, 0xffc4d0, 0.34},
                                 Banknote{1, 12, "tree", 0xffffff, 0xfff3a6, 0.29}})
        notes += QList<Banknote>(note.copies, note);
    QList<Document::Part> parts;
    for (qsizetype first = 0; first < notes.size(); first += toAPage) {
        parts.append([=, onPage = notes.mid(first, toAPage)](Paper& paper) {
            const QRectF page = paper.blankPage(QPageLayout::Portrait);
            printCaption(paper.painter(), page, {});
            for (int index = 0; index < onPage.size(); ++index) {
                const QRectF piece =
                    pieceAt(page, {page.width() / perPage.width(), page.height() / perPage.height()},
                            perPage.width(), index);
                printCutLine(paper.painter(), piece);
                paintBanknote(paper.painter(), shrunk(piece, 6), onPage[index]);
            }
        });
    }
    return parts;
}

} // namespace croupier::cities
