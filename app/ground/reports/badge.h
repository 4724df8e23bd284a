#pragma once

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

class QPainter;

// Each seat's colour and mark, the same on tiles, pawns, charts and phones. Seats are numbered from 1.
namespace croupier {

// It reads at 4.5:1 on ivory.
QColor badgeColour(int seat);
// By its name for Drawing.qml.
QString badgeMark(int seat);
void paintBadge(QPainter& painter, const QRectF& square, int seat);

class Badges : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QColor colour(int seat) { return badgeColour(seat); }
    Q_INVOKABLE static QString mark(int seat) { return badgeMark(seat); }
};

} // namespace croupier
