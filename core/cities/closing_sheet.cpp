// How the figures of a game on paper come into the books.
#include "core/cities/banker.h"

namespace croupier::cities {

void Banker::operator()(const ClosingSheet& entry) {
    if (entry.last && m_state.ending == Ending::NotYet)
        finish(Ending::Stopped);
    const Ledger<Ems> before = m_state.ledger;
    for (const SheetCitizen& line : entry.citizens)
        copyTaxAndDebt(line);
    for (const SheetCity& line : entry.cities)
        copyCards(line);

    for (const SheetCitizen& line : entry.citizens) {
        const Account account = accountOf(line.player);
        setBalance(account, line.cash.value_or(before.balance(account)));
        citizen(line.player).counted = line.cash.has_value();
        citizen(line.player).cashUnknown = !line.cash;
    }
    for (const City city : bothCities) {
        const auto line = std::ranges::find(entry.cities, city, &SheetCity::city);
        const bool given = line != entry.cities.end() && line->funds;
        setBalance(accountOf(city), given ? *line->funds : std::max(Ems(), m_state.funds(city)));
        town(city).fundsUnknown = !given;
    }
}

void Banker::copyTaxAndDebt(const SheetCitizen& line) {
    Citizen& one = citizen(line.player);
    one.city = line.city;
    one.taxUnknown = !line.tax;
    if (one.debt() != line.debt)
        one.debts = line.debt ? QList<Debt>{{bank, line.debt}} : QList<Debt>();
    if (!one.beggar())
        one.robbed = one.promised = one.sheltered = false;
    const Ems total = line.tax.value_or(one.taxPaid);
    const Ems more = total - one.taxPaid;
    post(more > Ems() ? Posting{{accountOf(line.player), accountOf(line.city), more}, Purpose::Tax}
                      : Posting{{accountOf(line.city), accountOf(line.player), Ems() - more}, Purpose::Tax});
    citizen(line.player).taxPaid = total;
}

// A card that the sheet no longer lists counts as never bought.
void Banker::copyCards(const SheetCity& line) {
    const QStringList held = std::exchange(town(line.city).policies, {});
    for (const Policy& card : m_state.options->policies) {
        const bool listed = line.policies.contains(card.id);
        if (listed)
            town(line.city).policies.append(card.id);
        if (listed && !held.contains(card.id))
            post({{accountOf(line.city), bank, card.price}, Purpose::Purchase, card.id});
        if (!listed && held.contains(card.id))
            post({{bank, accountOf(line.city), card.price}, Purpose::Resale, card.id});
    }
}

} // namespace croupier::cities
