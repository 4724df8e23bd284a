#pragma once

#include <QQuickImageProvider>

class QPainter;

namespace croupier {

// One of our SVG files, such as "drawings/crown", with `colour` for its `currentColor`.
void paintDrawing(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour);

// Serves image://drawing/RRGGBB/NAME: the file qml/NAME.svg, with that colour as its `currentColor`.
class Drawings : public QQuickImageProvider {
public:
    Drawings() : QQuickImageProvider(QQuickImageProvider::Image) {}
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace croupier
