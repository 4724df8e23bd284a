#include "app/games/cities/statements.h"

#include "app/interfaces/statement_grid.h"

namespace croupier::cities {

Grid statementGrid(const QList<Folio>& folios, Account account, const Names& names, qsizetype latest) {
    const auto describe = [&](const StatementLine<Posting>& line) {
        return purposeText(line.posting, *folios.first().state->options) + " · " +
               accountText(line.other, names);
    };
    return croupier::statementGrid(statement(folios, account), describe, latest);
}

Grid registerGrid(const QList<Folio>& folios, City city, const Names& names, qsizetype latest) {
    Grid grid{{Tr::tr("Pass"), Tr::tr("Citizen"), Tr::tr("Rate"), Tr::tr("Tax")}, {}, {3, 8, -6, -5}};
    const QList<RegisterLine> lines = taxRegister(folios, city);
    const qsizetype skipped = latest < 0 ? 0 : std::max<qsizetype>(0, lines.size() - latest);
    for (const RegisterLine& line : lines.mid(skipped)) {
        const QString amount = wording::number(line.pass.assessment.amount().value);
        grid.rows.append({QString::number(skipped + grid.rows.size() + 1), names[line.pass.player],
                          assessmentText(line.pass.assessment),
                          line.pass.paid
                              ? amount
                              : (line.repaid ? Tr::tr("%1 paid late") : Tr::tr("%1 unpaid")).arg(amount)});
    }
    return grid;
}

QList<Section> allStatements(const Session& session) {
    const QList<Folio> folios = foliosOf(session);
    const Names names = namesOf(session);
    QList<Section> sections;
    const auto addStatement = [&](Account account) {
        sections.append({.title = wording::labelled(Tr::tr("Statement"), accountText(account, names)),
                         .grid = statementGrid(folios, account, names)});
    };
    for (const City city : bothCities) {
        addStatement(accountOf(city));
        sections.append({.title = wording::labelled(Tr::tr("Tax register"), cityText(city)),
                         .grid = registerGrid(folios, city, names)});
    }
    for (qsizetype index = 0; index < names.all.size(); ++index)
        addStatement(accountOf(Seat::at(index)));
    sections.removeIf([](const Section& section) { return section.grid.rows.isEmpty(); });
    return sections;
}

Grid ledgerGrid(const Session& session) {
    const Names names = namesOf(session);
    Grid grid{{Tr::tr("No."), Tr::tr("Seconds"), Tr::tr("Payer"), Tr::tr("Payee"), Tr::tr("Amount"),
               Tr::tr("What"), Tr::tr("Payer’s balance"), Tr::tr("Payee’s balance"),
               Tr::tr("No. in the record")},
              {},
              {-1, -1, 1, 1, -1, 1, -1, -1, -1}};
    Ledger<Ems> running;
    for (const Folio& folio : foliosOf(session)) {
        const auto balance = [&](Account account) {
            return seatOf(account) && !cashKnown(*folio.state, seatOf(account))
                       ? QString()
                       : QString::number(running.balance(account).value);
        };
        for (const Posting& posting : folio.outcome.postings) {
            running.post(posting);
            grid.rows.append(
                {QString::number(folio.shown), folio.at ? QString::number(*folio.at / 1000) : QString(),
                 accountText(posting.from, names), accountText(posting.to, names),
                 QString::number(posting.amount.value), purposeText(posting, *folio.state->options),
                 balance(posting.from), balance(posting.to), QString::number(folio.number)});
        }
    }
    return grid;
}

} // namespace croupier::cities
