#include "app/games/cities/board/board_view.h"

#include "app/games/cities/board/board_painter.h"
#include "app/games/cities/board/pawns.h"

#include <QQuickWindow>

namespace croupier {

BoardView::BoardView(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &BoardView::changed, this, [this] { update(); });
    connect(this, &BoardView::changed, this, &BoardView::cellsChanged);
    connect(this, &QQuickItem::widthChanged, this, &BoardView::cellsChanged);
    connect(this, &QQuickItem::heightChanged, this, &BoardView::cellsChanged);
}

cities::BoardLayout BoardView::layout() const {
    return {m_picture.squares.size(), boundingRect(), m_even};
}

QVariantList BoardView::cells() const {
    const QList<QRectF> rects = layout().squares();
    return {rects.begin(), rects.end()};
}

QVariantList BoardView::route() const {
    const QList<QRectF> rects = cities::routeOf(layout(), m_picture);
    return {rects.begin(), rects.end()};
}

void BoardView::paint(QPainter* painter) {
    const cities::BoardLayout laid = layout();
    const QSize pixels = painter->deviceTransform().mapRect(boundingRect()).size().toSize();
    if (pixels.isEmpty())
        return;
    if (const std::tuple shown{m_picture.city, m_picture.squares, laid.squares(), pixels};
        std::exchange(m_stillOf, shown) != shown) {
        m_still = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        m_still.fill(Qt::transparent);
        QPainter still(&m_still);
        still.setRenderHint(QPainter::Antialiasing);
        still.scale(pixels.width() / width(), pixels.height() / height());
        cities::paintGround(still, laid, m_picture, cities::Medium::Screen);
        for (const cities::PlacedDrawing& each : cities::picturesOn(laid, m_picture, cities::Medium::Screen))
            cities::paintDrawing(still, each.box, each.name);
    }
    // Nothing lies under it, and a copy is several times quicker than a blend.
    painter->setCompositionMode(QPainter::CompositionMode_Source);
    painter->drawImage(boundingRect(), m_still);
    painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter->setRenderHint(QPainter::Antialiasing);
    cities::BoardPicture board = m_picture;
    board.landed = m_lit < 0 ? board.landed : m_lit;
    cities::paintPieces(*painter, laid, board, !m_walking);
}

void BoardView::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemSceneChange) {
        disconnect(m_eachFrame);
        if (data.window)
            m_eachFrame = connect(data.window, &QQuickWindow::afterAnimating, this, &BoardView::followScale);
    }
    QQuickPaintedItem::itemChange(change, data);
}

// The rules page scales its table down. A board painted at full size would lose strokes, and 80 could read
// 00.
void BoardView::followScale() {
    const QSize seen = mapRectToScene(boundingRect()).size().toSize();
    const QSize wanted = seen == size().toSize() ? QSize() : seen;
    if (wanted != textureSize()) {
        setTextureSize(wanted);
        update();
    }
}

} // namespace croupier
