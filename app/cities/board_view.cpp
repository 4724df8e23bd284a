#include "app/cities/board_view.h"

#include "app/cities/board_painter.h"

#include <QQuickWindow>

namespace croupier {

BoardView::BoardView(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &BoardView::changed, this, [this] { update(); });
    connect(this, &BoardView::changed, this, &BoardView::cellsChanged);
    connect(this, &QQuickItem::widthChanged, this, &BoardView::cellsChanged);
    connect(this, &QQuickItem::heightChanged, this, &BoardView::cellsChanged);
}

QVariantList BoardView::cells() const {
    const QList<QRectF> rects = cities::squareRects(m_picture.squares.size(), boundingRect(), m_even);
    return {rects.begin(), rects.end()};
}

void BoardView::paint(QPainter* painter) {
    cities::paintBoard(*painter, boundingRect(), m_picture, cities::Medium::Screen, cities::Layers::Both,
                       m_even);
}

void BoardView::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemSceneChange) {
        disconnect(m_eachFrame);
        if (data.window)
            m_eachFrame = connect(data.window, &QQuickWindow::afterAnimating, this, &BoardView::followScale);
    }
    QQuickPaintedItem::itemChange(change, data);
}

// A review scales its table down. A board painted at full size would lose strokes, and 80 could read 00.
void BoardView::followScale() {
    const QSize seen = mapRectToScene(boundingRect()).size().toSize();
    const QSize wanted = seen == size().toSize() ? QSize() : seen;
    if (wanted != textureSize()) {
        setTextureSize(wanted);
        update();
    }
}

} // namespace croupier
