#include "app/cities/statements.h"

#include "app/wording/formats.h"

namespace croupier::cities {

Grid statementGrid(const QList<Page>& pages, Account account, const Names& names) {
    Grid grid{{Tr::tr("No."), Tr::tr("What"), Tr::tr("Amount"), Tr::tr("Balance")}, {}, {2, 10, -4, -4}};
    for (const StatementLine& line : statement(pages, account))
        grid.rows.append({line.number == 0 ? QString() : QString::number(line.number),
                          purposeText(line.posting, *pages.first().state->options) + " · " +
                              accountText(line.other, names),
                          signedText(line.change),
                          line.balanceKnown ? wording::number(line.balance.value) : "?"});
    return grid;
}

Grid registerGrid(const QList<Page>& pages, City city, const Names& names) {
    Grid grid{{Tr::tr("Pass"), Tr::tr("Citizen"), Tr::tr("Rate"), Tr::tr("Tax")}, {}, {3, 8, -6, -5}};
    for (const RegisterLine& line : taxRegister(pages, city)) {
        const QString amount = wording::number(line.pass.assessment.amount().value);
        grid.rows.append({QString::number(grid.rows.size() + 1), names[line.pass.player],
                          assessmentText(line.pass.assessment),
                          line.pass.paid ? amount : Tr::tr("%1 unpaid").arg(amount)});
    }
    return grid;
}

} // namespace croupier::cities
