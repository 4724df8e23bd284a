#include "app/ground/quick/drawings.h"

#include "app/ground/quick/painted_node.h"

#include <QCache>
#include <QFile>
#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>
#include <QSvgRenderer>

namespace croupier {

void paintDrawing(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour) {
    QFile file(":/assets/" + name + ".svg");
    if (file.open(QIODevice::ReadOnly))
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter, area);
    else
        qWarning("There is no drawing called %s", qUtf8Printable(name));
}

QImage drawingImage(const QString& name, const QColor& colour, int pixels) {
    return paintedImage({pixels, pixels},
                        [&](QPainter& painter) { paintDrawing(painter, painter.viewport(), name, colour); });
}

DrawingItem::DrawingItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    for (const auto changed : {&DrawingItem::nameChanged, &DrawingItem::colorChanged})
        connect(this, changed, this, &QQuickItem::update);
    connect(this, &DrawingItem::sizeChanged, this, [this] {
        setImplicitSize(m_size, m_size);
        update();
    });
}

QSGNode* DrawingItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (!isVisible())
        return old;
    const qreal side = std::round(m_size);
    const int pixels = qRound(side * window()->effectiveDevicePixelRatio());
    const QString wanted = m_name + m_color.name() + QString::number(pixels);
    std::unique_ptr<QSGImageNode> node(dynamic_cast<QSGImageNode*>(old));
    if (m_name.isEmpty())
        return nullptr;
    if (std::exchange(m_shown, wanted) != wanted || !node) {
        constexpr qsizetype keptBytes = 6'000'000;
        static QCache<QString, QImage> kept(keptBytes);
        QImage image = kept.contains(wanted) ? *kept[wanted] : QImage();
        if (image.isNull()) {
            image = drawingImage(m_name.contains(u'/') ? m_name : "drawings/" + m_name, m_color, pixels);
            kept.insert(wanted, new QImage(image), image.sizeInBytes());
        }
        node.reset(nodeShowing(image, *window()));
    }
    node->setRect(std::round((width() - side) / 2), std::round((height() - side) / 2), side, side);
    return node.release();
}

void DrawingItem::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemVisibleHasChanged || change == ItemDevicePixelRatioHasChanged)
        update();
    QQuickItem::itemChange(change, data);
}

void DrawingItem::geometryChange(const QRectF& now, const QRectF& before) {
    if (now.size() != before.size())
        update();
    QQuickItem::geometryChange(now, before);
}

} // namespace croupier
