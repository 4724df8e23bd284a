#include "core/cities/books.h"

namespace croupier::cities {

QList<Folio> foliosOf(const Session& session) {
    const State& opening = PositionOf<Game>::from(*session.header().opening.position).state();
    QList<Folio> folios{{0, 0, &opening, nullptr, {openingPostings(opening)}}};
    for (const int number : session.standingMoves()) {
        const auto& position = PositionOf<Game>::from(session.positionAfter(number));
        folios.append({number, session.at(number).action.at, &position.state(), &position.entry(),
                       position.outcome(), session.shownNumber(number)});
    }
    return folios;
}

QList<StatementLine<Posting>> statement(const QList<Folio>& folios, Account account) {
    QList<StatementLine<Posting>> lines;
    const Seat seat = seatOf(account);
    for (const Folio& folio : folios) {
        // A latecomer has no account before they join.
        if (seat.number > folio.state->citizens.size())
            continue;
        QList<Posting> postings = folio.outcome.postings;
        // A count that finds no difference posts nothing, but is still worth its line.
        if (const auto* count = std::get_if<Count>(folio.entry);
            count && postings.isEmpty() && count->account == account)
            postings.append({{bank, account, {}}, Purpose::Count});
        for (const Posting& posting : std::as_const(postings))
            addTo(lines, account, folio.shown, posting,
                  !seat || posting.purpose == Purpose::Opening || cashKnown(*folio.state, seat));
    }
    return lines;
}

QList<RegisterLine> taxRegister(const QList<Folio>& folios, City city) {
    QList<RegisterLine> lines;
    for (const Folio& folio : folios) {
        // One guided turn can repay a tax, then leave another unpaid.
        for (const Posting& posting : folio.outcome.postings)
            if (posting.purpose == Purpose::TaxDebt)
                for (RegisterLine& line : lines)
                    line.repaid =
                        line.repaid || (!line.pass.paid && line.pass.player == seatOf(posting.from));
        for (const TaxPass& pass : folio.outcome.taxPasses)
            if (pass.city == city)
                lines.append({folio.shown, pass});
    }
    return lines;
}

} // namespace croupier::cities
