#pragma once

#include <QQuickItem>

namespace croupier {

class Items : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    // The first visible item of that name, from `root` down. Null if there is none.
    Q_INVOKABLE static QQuickItem* find(QQuickItem* root, const QString& name) {
        for (QList<QQuickItem*> pending{root}; !pending.isEmpty();) {
            QQuickItem* item = pending.takeFirst();
            if (item->isVisible() && item->objectName() == name)
                return item;
            if (item->isVisible())
                pending += item->childItems();
        }
        return nullptr;
    }
};

} // namespace croupier
