#pragma once

#include "app/ground/reports/paper.h"

#include <QJsonObject>

namespace croupier::cities {

// The players' rules, on one illustrated page.
void printRules(Paper& paper, const QJsonObject& options);
// Its six faces side by side, each with its picture and its story.
void paintBeggarsDie(QPainter& painter, const QRectF& area);

} // namespace croupier::cities
