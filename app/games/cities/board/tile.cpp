#include "app/games/cities/board/tile.h"

namespace croupier::cities {
namespace {

struct TileColours {
    QRgb ground;
    QRgb label;
    QRgb labelInk = 0xffffff;
};

TileColours coloursOf(SquarePicture::Tone tone) {
    using Tone = SquarePicture::Tone;
    static const QMap<Tone, TileColours> colours{{Tone::Landmark, {0xfff0bf, 0xf2c144, boardInk}},
                                                 {Tone::Bad, {0xfffaf0, 0xb23a26}},
                                                 {Tone::Good, {0xeaf7df, 0x28703c}},
                                                 {Tone::Card, {0xd6ebff, 0x1f5fae}},
                                                 {Tone::Plain, {0xfffaf0, 0x55636b}}};
    return colours[tone];
}

struct TileZones {
    qreal unit = 0;
    QRectF tile{};
    QRectF label{};
    QRectF name{};
    QRectF picture{};
    QRectF figure{};
    QRectF text{};

    [[nodiscard]] qreal nameSize(Medium medium) const {
        return std::max(11.0, unit / (medium == Medium::Paper ? 10 : 6.2));
    }
    [[nodiscard]] qreal textSize() const { return std::max(11.0, unit / 14); }
};

TileZones zonesOf(const QRectF& cell, const SquarePicture& square, Medium medium) {
    TileZones zones{std::min(cell.width(), cell.height())};
    zones.tile = shrunk(cell, zones.unit / 45);
    const qreal margin = zones.unit / 28;
    const bool paper = medium == Medium::Paper;
    // A phone's square has no room for words that could be read: a tap reads it.
    const qreal labelled = paper ? 0.21 : zones.unit < 46 ? 0.1 : 0.38;
    zones.label = band(zones.tile, 0, labelled);
    if (labelled > 0.1)
        zones.name = zones.label.adjusted(margin / 2, 0, -margin / 2, 0);
    const QRectF middle = band(zones.tile, labelled, paper ? 0.58 : 1);
    const qreal share = square.figure.isEmpty() ? 1 : paper ? 0.48 : 0.57;
    zones.picture = squareIn(strip(middle, 0, share));
    zones.figure =
        paper ? band(strip(middle, share - 0.02, 0.95), 0.14, 0.86) : strip(middle, share - 0.02, 0.98);
    if (paper)
        zones.text = band(zones.tile, 0.57, 1).adjusted(margin, 0, -margin, -margin / 2);
    return zones;
}

} // namespace

void paintTile(QPainter& painter, const QRectF& cell, const SquarePicture& square, Medium medium) {
    const TileZones zones = zonesOf(cell, square, medium);
    const TileColours colours = coloursOf(square.tone);
    const qreal radius = zones.unit / 14;
    fillRounded(painter, zones.tile, radius, colours.ground);
    painter.setBrush(QColor(colours.label));
    painter.drawRoundedRect(zones.label, radius, radius);
    painter.drawRect(band(zones.label, 0.5, 1));
    if (const bool card = square.tone == SquarePicture::Tone::Card; card || medium == Medium::Paper) {
        painter.setPen(QPen(QColor(colours.label), zones.unit / (card ? 30 : 110)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(zones.tile, radius, radius);
    }
    painter.setPen(QColor(colours.labelInk));
    if (!zones.name.isEmpty())
        paintFitted(painter, zones.name, square.name, zones.nameSize(medium), true);
    painter.setPen(QColor(boardInk));
    paintFitted(painter, zones.figure, square.figure, zones.unit / (medium == Medium::Paper ? 6 : 3.6), true);
    if (medium == Medium::Paper)
        paintFitted(painter, zones.text, square.text, zones.textSize(), false);
}

QRectF pictureBox(const QRectF& cell, const SquarePicture& square, Medium medium) {
    return zonesOf(cell, square, medium).picture;
}

int smallestPrint(QSizeF cell, const SquarePicture& square) {
    const TileZones zones = zonesOf({{}, cell}, square, Medium::Paper);
    QImage scrap(1, 1, QImage::Format_RGB32);
    QPainter painter(&scrap);
    return std::min(fitFont(painter, zones.name, square.name, zones.nameSize(Medium::Paper), true),
                    fitFont(painter, zones.text, square.text, zones.textSize(), false));
}

} // namespace croupier::cities
