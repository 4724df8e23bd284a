#include "core/open/formula.h"

#include <muParser.h>

#include <cmath>

namespace croupier::open {

std::optional<double> evaluate(const QString& formula, const QMap<QString, double>& names) {
    using Maths = mu::MathImpl<double>;
    try {
        mu::Parser parser;
        // The library's own list differs between its versions, and a game must replay alike everywhere.
        parser.ClearFun();
        parser.ClearConst();
        parser.DefineFun("min", Maths::Min);
        parser.DefineFun("max", Maths::Max);
        parser.DefineFun("abs", Maths::Abs);
        parser.DefineFun(
            "floor", +[](double value) { return std::floor(value + 1e-9); });
        // As constants, so that "=" for "==" is an error and not an assignment.
        for (auto name = names.begin(); name != names.end(); ++name)
            parser.DefineConst(name.key().toStdString(), *name);
        parser.SetExpr(formula.toStdString());
        const double value = parser.Eval();
        // "1,5" would be a list, and give 5.
        return parser.GetNumResults() == 1 ? std::optional(value) : std::nullopt;
    } catch (const mu::ParserError&) {
        return {};
    }
}

} // namespace croupier::open
