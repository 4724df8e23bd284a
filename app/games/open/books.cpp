#include "app/games/open/books.h"

#include "app/ground/wording/language.h"
#include "app/interfaces/statement_grid.h"
#include "core/open/stakes.h"

namespace croupier::open {
namespace {

struct Booking : Posting {
    // 0 for the opening.
    int entry = 0;
};

template <class Visit>
void forEachBooking(const Session& session, Visit visit) {
    for (const Posting& posting : openingPostings(stateOf(*session.header().opening.position)))
        visit(Booking{posting}, 0);
    for (const int number : session.standingMoves())
        for (const Posting& posting : positionOf(session.positionAfter(number)).outcome().postings)
            visit(Booking{posting, number}, session.shownNumber(number));
}

QString purposeOf(const Booking& booking, const Session& session, const Names& names) {
    if (booking.entry == 0)
        return Tr::tr("At the start");
    const PositionOf<Game>& position = positionOf(session.positionAfter(booking.entry));
    if (std::holds_alternative<Round>(position.entry()))
        return Tr::tr("Round %1").arg(position.state().rounds.size());
    return sentenceFor(position, names);
}

QString forASpreadsheet(Points points) {
    return QString::number(points.units(), 'f', QLocale::FloatingPointShortest)
        .replace(u'.', currentLocale().decimalPoint());
}

} // namespace

QString statementId(Account account) {
    return "statement-" + accountNames().write(account).toVariant().toString();
}

Grid statementOf(const Session& session, Account account, qsizetype latest) {
    QList<StatementLine<Booking>> lines;
    forEachBooking(session,
                   [&](const Booking& booking, int shown) { addTo(lines, account, shown, booking); });
    const Names names = namesOf(session);
    return statementGrid(
        lines, [&](const StatementLine<Booking>& line) { return purposeOf(line.posting, session, names); },
        latest);
}

QList<Section> statementsOf(const Session& session) {
    const State& state = stateOf(session.position());
    QList<Section> statements;
    const auto add = [&](Account account) {
        statements.append({.id = statementId(account),
                           .title = accountText(account, state, namesOf(session)),
                           .grid = statementOf(session, account)});
    };
    for (const Side& side : state.sides)
        add(side.account());
    add(pot);
    if (statements.last().grid.rows.isEmpty())
        statements.removeLast();
    return statements;
}

Grid ledgerOf(const Session& session) {
    const Names names = namesOf(session);
    Grid grid{{Tr::tr("No."), Tr::tr("Account"), Tr::tr("What"), Tr::tr("Amount"), Tr::tr("Balance"),
               Tr::tr("No. in the record")},
              {},
              {-1, 1, 1, -1, -1, -1}};
    Ledger<Points> running;
    forEachBooking(session, [&](const Booking& booking, int shown) {
        running.post(booking);
        for (const Account account : {booking.from, booking.to})
            if (account != bank)
                grid.rows.append({QString::number(shown),
                                  accountText(account, stateOf(session.position()), names),
                                  purposeOf(booking, session, names),
                                  forASpreadsheet(account == booking.to ? booking.amount : -booking.amount),
                                  forASpreadsheet(running.balance(account)), QString::number(booking.entry)});
    });
    return grid;
}

Grid settlementGrid(const State& state, const Names& names) {
    Grid grid{{Tr::tr("Who pays"), Tr::tr("To whom"), Tr::tr("Amount")}, {}, {5, 5, -4}};
    const auto party = [&](Account account) {
        return account == bank ? Tr::tr("(miscounted)") : accountText(account, state, names);
    };
    for (const Posting& payment : settlement(state))
        grid.rows.append({party(payment.from), party(payment.to), moneyText(payment.amount, state.options)});
    return grid;
}

} // namespace croupier::open
