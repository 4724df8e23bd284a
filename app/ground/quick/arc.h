#pragma once

#include <QQuickPaintedItem>

namespace croupier {

// A clock's ring. It is painted, because Shapes are not antialiased without multisampling.
class Arc : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal fraction MEMBER m_fraction NOTIFY changed)
    Q_PROPERTY(qreal thickness MEMBER m_thickness NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(QColor trackColor MEMBER m_trackColor NOTIFY changed)

public:
    explicit Arc(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    qreal m_fraction = 1;
    qreal m_thickness = 1;
    QColor m_color;
    QColor m_trackColor;
};

} // namespace croupier
