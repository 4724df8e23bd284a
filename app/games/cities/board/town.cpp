#include "app/games/cities/board/town.h"

#include <QPainterPath>

namespace croupier::cities {
namespace {

constexpr qreal horizon = 0.84;

// One path a colour keeps the display's SVG short.
struct Skyline {
    std::array<QPainterPath, 3> walls{};
    QPainterPath roofs{};
    QPainterPath windows{};

    void addWindows(const QRectF& wall, int columns, int floors) {
        for (int floor = 0; floor < floors; ++floor)
            for (int column = 0; column < columns; ++column)
                windows.addRect(band(strip(wall, (column + 0.28) / columns, (column + 0.72) / columns),
                                     (floor + 0.3) / floors, (floor + 0.7) / floors));
    }
    void addRoof(const QRectF& wall, qreal height) {
        roofs.addPolygon({{wall.topLeft(), {wall.center().x(), wall.top() - height}, wall.topRight()}});
    }
    void paint(QPainter& painter, const std::array<QRgb, 3>& colours, QRgb roof, QRgb window) const {
        for (size_t index = 0; index < walls.size(); ++index)
            painter.fillPath(walls.at(index), QColor(colours.at(index)));
        painter.fillPath(roofs, QColor(roof));
        painter.fillPath(windows, QColor(window));
    }
};

void paintHouses(QPainter& painter, const QRectF& view) {
    const auto at = [&](qreal x, qreal y) { return band(strip(view, x, 1), y, 1).topLeft(); };
    QPainterPath hills(at(0, 0.5));
    hills.cubicTo(at(0.2, 0.2), at(0.35, 0.45), at(0.5, 0.46));
    hills.cubicTo(at(0.7, 0.48), at(0.8, 0.3), at(1, 0.52));
    hills.lineTo(at(1, horizon));
    hills.lineTo(at(0, horizon));
    painter.fillPath(hills, QColor(0xb4dca4));
    Skyline street;
    const int count = std::clamp(qRound(view.width() / view.height() * 3.4), 5, 14);
    for (int house = 0; house < count; ++house) {
        const QRectF wall = band(strip(view, (house + 0.07) / count, (house + 0.93) / count), 0.62, horizon);
        street.walls.at(house % 3).addRect(wall);
        street.addRoof(wall, view.height() * 0.12);
        street.addWindows(wall, 2, 2);
    }
    street.paint(painter, {0xfff6dc, 0xffe3c2, 0xffffff}, 0xe59a7c, 0x9ccbdd);
}

void paintTowers(QPainter& painter, const QRectF& view) {
    fillRounded(painter, squareIn(band(strip(view, 0.04, 0.3), 0.36, 0.8)), view.height(), 0xfff3c9);
    constexpr std::array floors{2, 1, 4, 1, 5, 7, 6, 3, 1, 4, 1, 3};
    Skyline street;
    for (size_t index = 0; index < floors.size(); ++index) {
        const qreal left = static_cast<qreal>(index) / floors.size();
        const int height = floors.at(index);
        const QRectF wall = band(strip(view, left + 0.004, left + 0.08), horizon - (height * 0.09), horizon);
        street.walls.at(index % 3).addRect(wall);
        if (height == 1 || height > 5)
            street.addRoof(strip(wall, height == 1 ? 0 : 0.3, height == 1 ? 1 : 0.7), view.height() * 0.07);
        street.addWindows(wall, 2, height);
    }
    street.paint(painter, {0xb79fd0, 0xcdb4dc, 0xa48cc4}, 0x8d74b0, 0xfff0b8);
}

} // namespace

QRgb groundOf(City city) {
    return city == City::A ? 0x7cbf6b : 0x9a80bd;
}

QRgb skyOf(City city) {
    return city == City::A ? 0xd3eefa : 0xffd9ae;
}

void paintTown(QPainter& painter, const QRectF& view, City city) {
    const bool equaland = city == City::A;
    fillRounded(painter, view, view.height() / 14, skyOf(city));
    equaland ? paintHouses(painter, view) : paintTowers(painter, view);
    painter.fillRect(band(view, horizon, 1), QColor(equaland ? 0xd5ecbb : 0xe8def0));
}

QList<QRectF> streetPlaces(const QRectF& view, qsizetype count) {
    const qreal largest = view.height() * 0.56;
    const int rows = static_cast<qreal>(count) * largest * 0.62 > view.width() ? 2 : 1;
    const int across = static_cast<int>((count + rows - 1) / rows);
    const qreal side = std::min(rows == 1 ? largest : largest * 0.66, view.width() / (across + 0.5));
    QList<QRectF> places;
    for (int index = 0; index < count; ++index) {
        // The back row comes first, and stands between those in front.
        const qreal back = rows == 2 && index < count - across ? 1 : 0;
        const int column = back > 0 ? index : across - static_cast<int>(count - index);
        places.append(
            {view.center().x() + (side * (column - (across / 2.0) + (rows == 2 ? (back / 2) - 0.25 : 0))),
             view.bottom() - (side * (1 + (back * 0.85))), side, side});
    }
    return places;
}

} // namespace croupier::cities
