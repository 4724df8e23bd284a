#pragma once

#include <QQuickItem>

namespace croupier::web {

// In the order of the tree, hidden ones included.
inline void forEachItem(QQuickItem* root, const std::function<void(QQuickItem*)>& visit) {
    visit(root);
    for (QQuickItem* child : root->childItems())
        forEachItem(child, visit);
}

inline QRectF sceneRect(const QQuickItem* item) {
    return item->mapRectToScene({0, 0, item->width(), item->height()});
}

// What the views that scroll it leave of it.
inline QRectF unclippedRect(const QQuickItem* item) {
    QRectF seen = sceneRect(item);
    for (const QQuickItem* ancestor = item->parentItem(); ancestor; ancestor = ancestor->parentItem())
        if (ancestor->clip())
            seen &= sceneRect(ancestor);
    return seen;
}

} // namespace croupier::web
