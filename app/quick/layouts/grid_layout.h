#pragma once

#include "app/quick/layouts/extent.h"
#include "app/quick/layouts/layout_hints.h"

#include <QQuickItem>

namespace croupier {

// The part of Qt Quick Layouts that the screens use, under the same names. Qt 6.4.2's own keeps stale sizes
// in nested layouts after a rotation, and gives up on wrapped text after two passes. With a newer Qt
// everywhere, this folder can give way to `import QtQuick.Layouts`.
class GridLayout : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY changed)
    Q_PROPERTY(qreal rowSpacing MEMBER m_rowSpacing NOTIFY changed)
    Q_PROPERTY(qreal columnSpacing MEMBER m_columnSpacing NOTIFY changed)

public:
    explicit GridLayout(QQuickItem* parent = nullptr);
    void invalidate();

signals:
    void changed();

protected:
    void updatePolish() override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;

    // 0 for a single row.
    int m_columns = 0;
    qreal m_rowSpacing = 5;
    qreal m_columnSpacing = 5;

private:
    struct Cell {
        QPointer<QQuickItem> item;
        const LayoutHints* hints = nullptr;
        qsizetype row = 0;
        qsizetype column = 0;
        qsizetype span = 1;
        Extent width{};
        Extent height{};
    };

    void measure();
    void addCell(QQuickItem* item, qsizetype row, qsizetype column);
    void arrange();

    QList<Cell> m_cells;
    QList<Extent> m_widths;
    QList<Extent> m_heights;
    bool m_measured = false;
    bool m_arranged = false;
    bool m_polishing = false;
};

// The bases are named in full, or qmllint does not find them.
class RowLayout : public croupier::GridLayout {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal spacing MEMBER m_columnSpacing NOTIFY spacingChanged)

public:
    explicit RowLayout(QQuickItem* parent = nullptr) : GridLayout(parent) {
        connect(this, &RowLayout::spacingChanged, this, &GridLayout::invalidate);
    }

signals:
    void spacingChanged();
};

class ColumnLayout : public croupier::GridLayout {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal spacing MEMBER m_rowSpacing NOTIFY spacingChanged)

public:
    explicit ColumnLayout(QQuickItem* parent = nullptr) : GridLayout(parent) {
        m_columns = 1;
        connect(this, &ColumnLayout::spacingChanged, this, &GridLayout::invalidate);
    }

signals:
    void spacingChanged();
};

} // namespace croupier
