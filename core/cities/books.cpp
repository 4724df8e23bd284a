#include "core/cities/books.h"

namespace croupier::cities {

QList<Page> pagesOf(const Session& session) {
    const State& opening = PositionOf<Game>::from(*session.header().opening.position).state();
    QList<Page> pages{{0, 0, &opening, nullptr, {openingPostings(opening)}}};
    for (const int number : session.standingMoves()) {
        const auto& position = PositionOf<Game>::from(session.positionAfter(number));
        pages.append({number, session.at(number).action.at, &position.state(), &position.entry(),
                      position.outcome(), session.shownNumber(number)});
    }
    return pages;
}

QList<StatementLine> statement(const QList<Page>& pages, Account account) {
    QList<StatementLine> lines;
    Ems balance;
    const Seat seat = seatOf(account);
    for (const Page& page : pages) {
        QList<Posting> postings = page.outcome.postings;
        // A count that finds no difference posts nothing, but is still worth its line.
        if (const auto* count = std::get_if<Count>(page.entry);
            count && postings.isEmpty() && count->account == account)
            postings.append({{bank, account, {}}, Purpose::Count});
        for (const Posting& posting : std::as_const(postings)) {
            if (posting.from != account && posting.to != account)
                continue;
            const bool incoming = posting.to == account;
            const Ems change = incoming ? posting.amount : Ems() - posting.amount;
            lines.append({page.shown, posting, incoming ? posting.from : posting.to, change,
                          balance += change,
                          !seat || posting.purpose == Purpose::Opening || cashKnown(*page.state, seat)});
        }
    }
    return lines;
}

QList<RegisterLine> taxRegister(const QList<Page>& pages, City city) {
    QList<RegisterLine> lines;
    for (const Page& page : pages)
        for (const TaxPass& pass : page.outcome.taxPasses)
            if (pass.city == city)
                lines.append({page.shown, pass});
    return lines;
}

} // namespace croupier::cities
