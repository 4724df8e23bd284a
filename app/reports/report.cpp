#include "app/reports/report.h"

namespace croupier {

namespace {

void widen(Chart& chart, QPointF point) {
    chart.least = {std::min(chart.least.x(), point.x()), std::min(chart.least.y(), point.y())};
    chart.most = {std::max(chart.most.x(), point.x()), std::max(chart.most.y(), point.y())};
}

} // namespace

void Chart::fitPoints() {
    for (const Series& each : std::as_const(series))
        for (const QPointF& point : each.points)
            widen(*this, point);
}

void shareScale(QList<Chart>& charts) {
    for (Chart& chart : charts) {
        chart.fitPoints();
        for (Chart& other : charts) {
            widen(other, chart.least);
            widen(other, chart.most);
        }
    }
}

} // namespace croupier
