#include "app/ground/quick/painted_node.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

namespace croupier {

QImage paintedImage(QSize pixels, const std::function<void(QPainter&)>& paint) {
    QImage image(pixels.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    return image;
}

QSGImageNode* nodeShowing(const QImage& image, const QQuickWindow& window) {
    QSGImageNode* node = window.createImageNode();
    node->setTexture(window.createTextureFromImage(image, QQuickWindow::TextureCanUseAtlas));
    node->setOwnsTexture(true);
    node->setSourceRect(image.rect());
    node->setFiltering(QSGTexture::Linear);
    return node;
}

} // namespace croupier
