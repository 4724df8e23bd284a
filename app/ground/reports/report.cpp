#include "app/ground/reports/report.h"

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"

namespace croupier {

namespace {

void widen(Chart& chart, QPointF point) {
    chart.least = {std::min(chart.least.x(), point.x()), std::min(chart.least.y(), point.y())};
    chart.most = {std::max(chart.most.x(), point.x()), std::max(chart.most.y(), point.y())};
}

} // namespace

void Chart::fitPoints() {
    for (const Series& each : std::as_const(series)) {
        for (const QPointF& point : each.points)
            widen(*this, point);
        for (const qreal start : each.starts)
            widen(*this, {0, start});
    }
}

QString Chart::figure(qreal value) const {
    return currentLocale().toString(value, 'f', decimals).replace(u'-', u'−');
}

QString Chart::captionOf(const Series& bars, qsizetype point) const {
    const QString end = figure(bars.points[point].y());
    return bars.captions.value(point, bars.starts.isEmpty() ? end : figure(bars.starts[point]) + " … " + end);
}

QString Chart::figures() const {
    constexpr qsizetype mostPoints = 12;
    QStringList lines;
    for (const Series& each : series) {
        const qsizetype all = each.points.size();
        const qsizetype told = kind == Kind::Bars ? all : std::min(all, mostPoints);
        QStringList values;
        for (qsizetype step = 0; step < told; ++step) {
            const QPointF point = each.points[step * (all - 1) / std::max<qsizetype>(1, told - 1)];
            const QString place = kind == Kind::Bars
                                      ? categories.value(qRound(point.x()))
                                      : wording::joined({xLabel, wording::number(qRound64(point.x()))}, " ");
            values.append(
                wording::labelled(place, kind == Kind::Bars ? captionOf(each, step) : figure(point.y())));
        }
        lines.append(wording::joined({each.name, values.join("; ")}, ". "));
    }
    return lines.join(".\n");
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
