#pragma once

#include "core/values/units.h"

#include <QList>

#include <optional>

namespace croupier {

template <class Unit>
struct Transfer {
    Account from;
    Account to;
    Unit amount;
};

// Balances that change only by transfers, so that they always sum to zero. The transfers themselves
// belong to the entry that made them, not to the state.
template <class Unit>
class Ledger {
public:
    [[nodiscard]] Unit balance(Account account) const { return m_balances.value(account.index); }

    void post(const Transfer<Unit>& transfer) {
        const qsizetype needed = std::max(transfer.from.index, transfer.to.index) + 1;
        if (m_balances.size() < needed)
            m_balances.resize(needed);
        m_balances[transfer.from.index] -= transfer.amount;
        m_balances[transfer.to.index] += transfer.amount;
    }

    // The transfer that would give this ledger the other's balances, if one is enough.
    [[nodiscard]] std::optional<Transfer<Unit>> transferTo(const Ledger& other) const {
        QList<Account> differing;
        for (int index = 0; index < std::max(m_balances.size(), other.m_balances.size()); ++index)
            if (balance({index}) != other.balance({index}))
                differing.append(Account{index});
        if (differing.size() != 2)
            return {};
        if (balance(differing[0]) < other.balance(differing[0]))
            differing.swapItemsAt(0, 1);
        return Transfer<Unit>{differing[0], differing[1],
                              balance(differing[0]) - other.balance(differing[0])};
    }

private:
    QList<Unit> m_balances;
};

} // namespace croupier
