#pragma once

#include "app/ground/reports/report.h"
#include "app/ground/wording/formats.h"
#include "core/ledger/statement.h"

namespace croupier {

inline Grid blankStatement() {
    using wording::Tr;
    return {{Tr::tr("No."), Tr::tr("What"), Tr::tr("Amount"), Tr::tr("Balance")}, {}, {2, 10, -4, -4}};
}

// Oldest line first. It holds only the `latest` lines, if that is given. `describe` words one.
template <class Posting, class Describe>
Grid statementGrid(const QList<StatementLine<Posting>>& lines, Describe describe, qsizetype latest = -1) {
    Grid grid = blankStatement();
    for (const StatementLine<Posting>& line :
         lines.mid(latest < 0 ? 0 : std::max<qsizetype>(0, lines.size() - latest)))
        grid.rows.append({line.number == 0 ? QString() : QString::number(line.number), describe(line),
                          wording::withSign(line.change),
                          line.balanceKnown ? wording::number(line.balance) : "?"});
    return grid;
}

} // namespace croupier
