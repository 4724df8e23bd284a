#pragma once

#include "app/ground/reports/chart_painter.h"

#include <QQuickPaintedItem>

namespace croupier {

class ChartView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(croupier::Chart chart MEMBER m_chart NOTIFY changed)
    Q_PROPERTY(qreal textSize MEMBER m_textSize NOTIFY changed)

public:
    explicit ChartView(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {
        connect(this, &ChartView::changed, this, [this] { update(); });
    }
    void paint(QPainter* painter) override {
        // A J reaches left of its line, and a browser's Qt drops a letter that crosses the edge.
        paintChart(*painter, boundingRect().adjusted(2, 0, -2, 0), m_chart, m_textSize);
    }

signals:
    void changed();

private:
    Chart m_chart;
    qreal m_textSize = 1;
};

} // namespace croupier
