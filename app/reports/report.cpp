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

QVariantList sectionRows(const QList<Section>& sections) {
    QVariantList rows;
    for (const Section& section : sections) {
        QVariantList charts;
        for (const Chart& chart : section.charts)
            charts.append(QVariantMap{{"chart", QVariant::fromValue(chart)}, {"title", chart.title}});
        QVariantList lines;
        if (!section.grid.rows.isEmpty())
            for (const QStringList& cells : QList<QStringList>{section.grid.header} + section.grid.rows)
                lines.append(QVariantMap{{"cells", cells}});
        rows.append(
            QVariantMap{{"section", section.id},
                        {"title", section.title},
                        {"paragraphs", section.paragraphs},
                        {"charts", charts},
                        {"lines", lines},
                        {"widths", QVariantList(section.grid.widths.begin(), section.grid.widths.end())}});
    }
    return rows;
}

} // namespace croupier
