#pragma once

#include "app/ground/quick/boxes/box_hints.h"
#include "app/ground/quick/boxes/extent.h"

#include <QQuickItem>

namespace croupier {

// Lays its children out in columns, as they ask through `Box`. It stands in for Qt Quick Layouts, which in
// Qt 6.4.2 keeps stale sizes in nested layouts after a rotation, and gives up on wrapped text after two
// passes.
class GridBox : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int columns MEMBER m_columns NOTIFY changed)
    Q_PROPERTY(qreal rowSpacing MEMBER m_rowSpacing NOTIFY changed)
    Q_PROPERTY(qreal columnSpacing MEMBER m_columnSpacing NOTIFY changed)

public:
    explicit GridBox(QQuickItem* parent = nullptr);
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
        const BoxHints* hints = nullptr;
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
class RowBox : public croupier::GridBox {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal spacing MEMBER m_columnSpacing NOTIFY spacingChanged)

public:
    explicit RowBox(QQuickItem* parent = nullptr) : GridBox(parent) {
        connect(this, &RowBox::spacingChanged, this, &GridBox::invalidate);
    }

signals:
    void spacingChanged();
};

class ColumnBox : public croupier::GridBox {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal spacing MEMBER m_rowSpacing NOTIFY spacingChanged)

public:
    explicit ColumnBox(QQuickItem* parent = nullptr) : GridBox(parent) {
        m_columns = 1;
        connect(this, &ColumnBox::spacingChanged, this, &GridBox::invalidate);
    }

signals:
    void spacingChanged();
};

} // namespace croupier
