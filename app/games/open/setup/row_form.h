#pragma once

#include "app/games/open/wording.h"

// A row of a category sheet, as its editor shows it: the usual formulas by their kind and their figures.
namespace croupier::open {

Shape rowShape(const QList<Category>& sheet, qsizetype row);
bool isRelevant(const QString& key, const QJsonObject& form);
QJsonObject formOf(const Category& row);
Category rowOf(const QJsonObject& form);
// "2 each", "35 once Ones to Sixes reach 63".
QString worthText(const QList<Category>& sheet, qsizetype row);

} // namespace croupier::open
