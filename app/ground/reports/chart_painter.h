#pragma once

#include "app/ground/reports/report.h"

#include <QFont>

class QPainter;

namespace croupier {

// The app's typeface, loaded on first use. `size` is in the painter's units.
QFont typeface(qreal size, bool bold = false);

// For a light ground. Lines carry their names and differ in stroke, so nothing is told by colour alone.
void paintChart(QPainter& painter, const QRectF& area, const Chart& chart, qreal textSize);

} // namespace croupier
