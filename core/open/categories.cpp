#include "core/open/categories.h"

#include "core/open/formula.h"

#include <QRegularExpression>

#include <cmath>

namespace croupier::open {
namespace {

std::optional<double> worthOf(const QList<Category>& sheet, const QList<Cell>& cells, qsizetype row) {
    if (sheet[row].formula.isEmpty())
        return cells[row].typed.units();
    QMap<QString, double> names{{"x", cells[row].typed.units()}};
    for (qsizetype above = 0; above < row; ++above) {
        names.insert(QString("r%1").arg(above + 1), cells[above].points.value_or(Points()).units());
        names.insert(QString("x%1").arg(above + 1), cells[above].typed.units());
    }
    return evaluate(sheet[row].formula, names);
}

} // namespace

bool isTyped(const Category& row) {
    static const QRegularExpression own(R"(\bx\b)");
    return row.formula.isEmpty() || row.formula.contains(own);
}

bool hasSoundFormula(const QList<Category>& sheet, qsizetype row) {
    return worthOf(sheet, QList<Cell>(sheet.size()), row).has_value();
}

void workOut(const QList<Category>& sheet, QList<Cell>& cells) {
    static const QRegularExpression otherRow(R"(\b[rx]\d)");
    constexpr auto most = static_cast<double>(maxPoints);
    for (qsizetype row = 0; row < sheet.size(); ++row) {
        Cell& cell = cells[row];
        const bool settled = cell.points && !sheet[row].formula.contains(otherRow);
        if (!settled && (cell.entry != 0 || !isTyped(sheet[row]))) {
            // A division by a row that is still empty counts for nothing.
            const double worth = worthOf(sheet, cells, row).value_or(0);
            cell.points =
                Points{std::isfinite(worth) ? std::llround(std::clamp(worth, -most, most) * 100) : 0};
        }
    }
}

bool isFull(const QList<Category>& sheet, const QList<Cell>& cells) {
    for (qsizetype row = 0; row < cells.size(); ++row)
        if (cells[row].entry == 0 && isTyped(sheet[row]))
            return false;
    return true;
}

} // namespace croupier::open
