#pragma once

#include <QQuickImageProvider>

namespace croupier {

// Serves image://drawing/RRGGBB/NAME: the file qml/NAME.svg, with that colour as its `currentColor`.
class Drawings : public QQuickImageProvider {
public:
    Drawings() : QQuickImageProvider(QQuickImageProvider::Image) {}
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace croupier
