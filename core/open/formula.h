#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace croupier::open {

// Of an expression with numbers, these names, arithmetic, comparisons, "a ? b : c", and the functions min,
// max, abs and floor. Empty for anything else.
std::optional<double> evaluate(const QString& formula, const QMap<QString, double>& names = {});

} // namespace croupier::open
