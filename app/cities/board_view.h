#pragma once

#include "app/cities/board_painter.h"

#include <QQuickPaintedItem>

namespace croupier {

class BoardView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantMap picture MEMBER m_picture NOTIFY pictureChanged)
    // A rectangle for each square.
    Q_PROPERTY(QVariantList cells READ cells NOTIFY cellsChanged)

public:
    explicit BoardView(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {
        connect(this, &BoardView::pictureChanged, this, [this] { update(); });
        connect(this, &BoardView::pictureChanged, this, &BoardView::cellsChanged);
        connect(this, &QQuickItem::widthChanged, this, &BoardView::cellsChanged);
        connect(this, &QQuickItem::heightChanged, this, &BoardView::cellsChanged);
    }
    [[nodiscard]] QVariantList cells() const {
        const QList<QRectF> rects = cities::squareRects(m_picture["squares"].toList().size(), boundingRect());
        return {rects.begin(), rects.end()};
    }
    void paint(QPainter* painter) override {
        cities::paintBoard(*painter, boundingRect(), QJsonObject::fromVariantMap(m_picture),
                           cities::Medium::Screen);
    }

signals:
    void pictureChanged();
    void cellsChanged();

private:
    QVariantMap m_picture;
};

} // namespace croupier
