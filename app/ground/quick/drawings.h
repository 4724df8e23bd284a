#pragma once

#include <QQuickItem>

class QPainter;

namespace croupier {

// One of our SVG files, such as "drawings/crown", with `colour` for its `currentColor`.
void paintDrawing(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour);
QImage drawingImage(const QString& name, const QColor& colour, int pixels);

// The base of Drawing.qml. It paints when a frame is about to show it, so never while it is hidden, nor at
// the sizes that a layout passes through.
class DrawingItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    // Without a folder, it is in drawings/.
    Q_PROPERTY(QString name MEMBER m_name NOTIFY nameChanged)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY colorChanged)
    // Of the square in the item's middle, and the item's own unless it is given another.
    Q_PROPERTY(qreal size MEMBER m_size NOTIFY sizeChanged)

public:
    explicit DrawingItem(QQuickItem* parent = nullptr);

signals:
    void nameChanged();
    void colorChanged();
    void sizeChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    QString m_name;
    QColor m_color;
    qreal m_size = 0;
    // What the node shows.
    QString m_shown;
};

} // namespace croupier
