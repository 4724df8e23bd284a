#pragma once

#include <QImage>

#include <functional>

class QQuickWindow;
class QSGImageNode;

namespace croupier {

// On a transparent ground, antialiased.
QImage paintedImage(QSize pixels, const std::function<void(QPainter&)>& paint);
// For an item's updatePaintNode, which gives it its place. The graphics card alone keeps the pixels.
QSGImageNode* nodeShowing(const QImage& image, const QQuickWindow& window);

} // namespace croupier
