#include "app/games/cities/board/board_view.h"

#include "app/games/cities/board/board_painter.h"
#include "app/games/cities/board/pawns.h"
#include "app/ground/quick/painted_node.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace croupier {

BoardView::BoardView(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &BoardView::changed, this, &BoardView::refresh);
    for (const auto signal :
         {&QQuickItem::widthChanged, &QQuickItem::heightChanged, &QQuickItem::visibleChanged})
        connect(this, signal, this, &BoardView::refresh);
}

cities::BoardLayout BoardView::layout() const {
    return {m_picture.squares.size(), boundingRect(), m_even};
}

void BoardView::refresh() {
    update();
    const QList<QRectF> rects = layout().squares();
    if (const QVariantList cells(rects.begin(), rects.end()); std::exchange(m_cells, cells) != cells)
        emit cellsChanged();
    emit routeChanged();
}

QVariantList BoardView::route() const {
    const QList<QRectF> rects = cities::routeOf(layout(), m_picture);
    return {rects.begin(), rects.end()};
}

QList<cities::Piece> BoardView::pieces() const {
    const auto paintStill = [this](QPainter& painter) {
        cities::paintGround(painter, layout(), m_picture, cities::Medium::Screen);
        for (const cities::PlacedDrawing& each :
             cities::picturesOn(layout(), m_picture, cities::Medium::Screen))
            cities::paintDrawing(painter, each.box, each.name);
    };
    cities::BoardPicture board = m_picture;
    board.landed = m_lit < 0 ? board.landed : m_lit;
    const QVariantList look{static_cast<int>(board.city), board.title, QVariant::fromValue(board.squares),
                            m_even};
    return QList<cities::Piece>{{boundingRect(), look, paintStill}} +
           cities::piecesOn(layout(), board, !m_walking);
}

QSGNode* BoardView::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (!isVisible() || boundingRect().isEmpty())
        return old;
    // Without a root, the graphics were lost, and its children with it.
    if (!old)
        m_shown.clear();
    // The software renderer loses the place of what is added under a plain node.
    QSGNode* root = old ? old : new QSGTransformNode;
    root->removeAllChildNodes();
    QList<Shown> spare = std::exchange(m_shown, {});
    const QTransform scaling = QTransform::fromScale(m_scale, m_scale);
    for (const cities::Piece& piece : pieces()) {
        const QRect pixels = scaling.mapRect(piece.box).toAlignedRect();
        const auto same = std::ranges::find_if(spare, [&](const Shown& shown) {
            return shown.node && shown.pixels == pixels && shown.look == piece.look;
        });
        QSGNode* node = same == spare.end() ? nullptr : std::exchange(same->node, nullptr);
        if (!node) {
            const auto paint = [&](QPainter& painter) {
                painter.setTransform(scaling * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
                piece.paint(painter);
            };
            QSGImageNode* painted = nodeShowing(paintedImage(pixels.size(), paint), *window());
            painted->setRect(scaling.inverted().mapRect(QRectF(pixels)));
            node = painted;
        }
        root->appendChildNode(node);
        m_shown.append({pixels, piece.look, node});
    }
    for (const Shown& unused : std::as_const(spare))
        delete unused.node;
    return root;
}

void BoardView::itemChange(ItemChange change, const ItemChangeData& data) {
    if (change == ItemSceneChange) {
        disconnect(m_eachFrame);
        if (data.window)
            m_eachFrame = connect(data.window, &QQuickWindow::afterAnimating, this, &BoardView::followScale);
    }
    QQuickItem::itemChange(change, data);
}

// The rules page scales its table down. A board painted at full size would lose strokes, and 80 could read
// 00.
void BoardView::followScale() {
    const qreal scale = mapRectToScene({0, 0, 1, 1}).width() * window()->effectiveDevicePixelRatio();
    if (scale > 0 && !qFuzzyCompare(scale, m_scale)) {
        m_scale = scale;
        update();
    }
}

} // namespace croupier
