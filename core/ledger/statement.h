#pragma once

#include "core/ledger/ledger.h"

namespace croupier {

// What one posting did to one account. A game's postings are transfers, with whatever it adds to them.
template <class Posting>
struct StatementLine {
    using Unit = decltype(Posting::amount);

    // The entry's, as the log shows it. 0 for the opening.
    int number = 0;
    Posting posting{};
    Account other{};
    // Negative for money going out.
    Unit change{};
    Unit balance{};
    bool balanceKnown = true;
};

// Adds a line to that account's statement, if the posting touches it.
template <class Posting>
void addTo(QList<StatementLine<Posting>>& lines, Account account, int number, const Posting& posting,
           bool balanceKnown = true) {
    if (posting.from != account && posting.to != account)
        return;
    const bool incoming = posting.to == account;
    const auto change = incoming ? posting.amount : -posting.amount;
    lines.append({number, posting, incoming ? posting.from : posting.to, change,
                  lines.isEmpty() ? change : lines.last().balance + change, balanceKnown});
}

} // namespace croupier
