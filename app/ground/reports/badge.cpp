#include "app/ground/reports/badge.h"

#include "app/ground/quick/drawings.h"

#include <QPainter>

#include <array>

namespace croupier {
namespace {

constexpr std::array<QRgb, 10> palette{0x1f5fae, 0xb8341f, 0x1c6b4a, 0x8a5a00, 0x17261f,
                                       0x7a3fa0, 0x0b6b78, 0xa82a6e, 0x5a6310, 0x6b4a3a};
constexpr int marks = 20;
constexpr QRgb ivory = 0xfffefa;

} // namespace

QColor badgeColour(int seat) {
    // Once the marks have run out, they come back in other colours.
    const int index = std::max(0, seat - 1);
    return QColor::fromRgb(palette.at((index + (index / marks)) % palette.size()));
}

QString badgeMark(int seat) {
    return QString("marks/%1").arg((std::max(0, seat - 1) % marks) + 1);
}

void paintBadge(QPainter& painter, const QRectF& square, int seat) {
    const qreal inset = square.width() / 5;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(ivory), square.width() / 20));
    painter.setBrush(badgeColour(seat));
    painter.drawEllipse(square);
    paintDrawing(painter, square.adjusted(inset, inset, -inset, -inset), badgeMark(seat), ivory);
    painter.restore();
}

} // namespace croupier
