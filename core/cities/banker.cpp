#include "core/cities/banker.h"

namespace croupier::cities {

Citizen citizenFor(const Newcomer& newcomer, const Options& options) {
    return {newcomer.city, newcomer.colour,
            newcomer.colour == Colour::Blue ? options.salaries.blue : options.salaries.red};
}

void Banker::operator()(const Salary& entry) {
    const Citizen& paid = citizen(entry.player);
    const Ems amount = income(m_state, entry.player);
    if (paid.salary)
        demand({{bank, accountOf(entry.player), amount}, Purpose::Salary});
    else
        demand({{accountOf(paid.city), accountOf(entry.player), amount},
                Purpose::Benefit,
                {},
                thanksTo(Effect::Welfare, entry.player, amount)});
    countLap(entry.player);
}

void Banker::countLap(Seat seat) {
    ++citizen(seat).laps;
    endIfTheLastLapIsRun();
}

void Banker::operator()(const Tax& entry) {
    const City city = m_state[entry.player].city;
    const Assessment assessment = assess(m_state, entry.player);
    const bool paid =
        demand({{accountOf(entry.player), accountOf(city), assessment.amount()}, Purpose::Tax}, entry.unpaid);
    countPass({entry.player, city, assessment, paid});
}

void Banker::countPass(const TaxPass& pass) {
    m_outcome.taxPasses.append(pass);
    ++town(pass.city).taxPasses;
    if (passesSoFar(m_state, pass.city) == 0) {
        setCouncilDue(pass.city, true);
        m_outcome.councilFellDue = pass.city;
    }
}

void Banker::setCouncilDue(City city, bool due) {
    town(city).councilDue = due;
    if (m_state.options->oneScreen)
        town(otherThan(city)).councilDue = due;
}

void Banker::operator()(const Pay& entry) {
    constexpr int amountsKept = 5;
    m_state.recentAmounts.removeAll(entry.amount);
    m_state.recentAmounts = QList{entry.amount} + m_state.recentAmounts.mid(0, amountsKept - 1);
    demand({{entry.from, entry.to, entry.amount}, Purpose::Payment, entry.memo}, entry.unpaid);
}

void Banker::operator()(const Give& entry) {
    const Seat receiver = seatOf(entry.to);
    if (receiver && std::exchange(citizen(receiver).robbed, false))
        post({{entry.from, accountOf(m_state[receiver].city), entry.amount}, Purpose::StolenGift});
    else
        post({{entry.from, entry.to, entry.amount}, Purpose::Gift});
}

void Banker::operator()(const Adjust& entry) {
    post({{entry.from, entry.to, entry.amount}, Purpose::Adjustment, entry.reason});
}

void Banker::operator()(const SetSalary& entry) {
    citizen(entry.player).salary = entry.salary;
}

void Banker::operator()(const MoveCity& entry) {
    citizen(entry.player).city = otherThan(m_state[entry.player].city);
}

void Banker::operator()(const OpenCouncil& entry) {
    setCouncilDue(entry.city, false);
    m_outcome.council = m_state.council = Council{entry.city, m_entry, {}, m_state.options->oneScreen};
}

void Banker::operator()(const SkipCouncil& entry) {
    setCouncilDue(entry.city, false);
}

City Banker::act(std::optional<City> named) {
    m_outcome.council = m_state.council;
    return m_outcome.council->city = actingCity(m_state, named);
}

void Banker::operator()(const BuyPolicy& entry) {
    const City city = act(entry.city);
    Ems rest = findPolicy(*m_state.options, entry.policy)->price;
    for (const auto& [seat, amount] : entry.contributions) {
        post({{accountOf(seat), bank, amount}, Purpose::Contribution, entry.policy});
        rest -= amount;
    }
    post({{accountOf(city), bank, rest}, Purpose::Purchase, entry.policy});
    town(city).policies.append(entry.policy);
}

void Banker::operator()(const SellPolicy& entry) {
    const City city = act(entry.city);
    post({{bank, accountOf(city), resalePrice(*findPolicy(*m_state.options, entry.policy))},
          Purpose::Resale,
          entry.policy});
    town(city).policies.removeAll(entry.policy);
    if (!has(m_state, city, Effect::Shelter))
        for (Citizen& each : m_state.citizens)
            each.sheltered = each.sheltered && each.city != city;
}

void Banker::operator()(const SetRates& entry) {
    Brackets& rates = m_state.taxes[act(entry.city)];
    rates.percent = entry.percent;
    rates.upperPercent = entry.upperPercent;
}

void Banker::operator()(const CloseCouncil& /*entry*/) {
    m_outcome.council = std::exchange(m_state.council, {});
    const std::optional<Posting>& held = m_outcome.council->held;
    if (held && !canPay(m_state, held->from, held->amount)) {
        town(m_outcome.council->city).bankrupt = true;
        finish(Ending::Bankruptcy);
        return;
    }
    if (held)
        post(*held);
    endIfTheLastLapIsRun();
}

void Banker::operator()(const BeggarRoll& entry) {
    Citizen& beggar = citizen(entry.player);
    m_outcome.rolledAsBeggar = entry.player;
    beggar.promised = beggar.promised || entry.die == 4;
    beggar.robbed = beggar.robbed || entry.die == 1;
    const Ems find = beggarsFind(m_state, beggar.city, entry.die);
    const Ems extra = find - beggarsFind(State(), beggar.city, entry.die);
    demand({{accountOf(beggar.city), accountOf(entry.player), find},
            Purpose::Find,
            {},
            extra ? thanksTo(entry.die == 5 ? Effect::Recycling : Effect::Park, entry.player, extra)
                  : std::nullopt});
}

void Banker::operator()(const PasserBy& entry) {
    citizen(entry.beggar).promised = false;
    (*this)(Give{{accountOf(entry.player), accountOf(entry.beggar), promisedAlms}});
}

void Banker::operator()(const Shelter& entry) {
    if (!std::exchange(citizen(entry.player).sheltered, true))
        m_outcome.savings.append(*thanksTo(Effect::Shelter, entry.player, {}));
}

void Banker::operator()(const Settle& entry) {
    Citizen& beggar = citizen(entry.player);
    beggar.robbed = beggar.promised = beggar.sheltered = false;
    for (const Debt& debt : std::exchange(beggar.debts, {}))
        post({{accountOf(entry.player), debt.creditor, debt.amount},
              debt.isTax ? Purpose::TaxDebt : Purpose::Debt});
}

void Banker::operator()(const Join& entry) {
    const Seat seat = Seat::at(m_state.citizens.size());
    m_state.citizens.append(citizenFor(entry, *m_state.options));
    m_state.circle.widen();
    m_state.turn.order.widen();
    m_state.latecomers.append({m_entry, entry.name});
    post({{bank, accountOf(seat), m_state[seat].salary}, Purpose::Opening});
}

void Banker::operator()(const Leave& entry) {
    citizen(entry.player).left = true;
}

void Banker::operator()(const Absent& entry) {
    citizen(entry.player).absent = true;
}

void Banker::operator()(const ComeBack& entry) {
    citizen(entry.player).absent = citizen(entry.player).left = false;
}

void Banker::operator()(const Count& entry) {
    setBalance(entry.account, entry.amount);
    if (const Seat seat = seatOf(entry.account)) {
        citizen(seat).counted = true;
        citizen(seat).cashUnknown = false;
    } else {
        town(*cityOf(entry.account)).fundsUnknown = false;
    }
}

void Banker::setBalance(Account account, Ems amount) {
    const Ems surplus = amount - m_state.ledger.balance(account);
    post(surplus > Ems() ? Posting{{bank, account, surplus}, Purpose::Count}
                         : Posting{{account, bank, Ems() - surplus}, Purpose::Count});
}

void Banker::operator()(const End& /*entry*/) {
    m_state.council.reset();
    finish(Ending::Stopped);
}

std::optional<Saving> Banker::thanksTo(Effect effect, Seat seat, Ems amount) const {
    const Policy* card = cardWith(m_state, m_state[seat].city, effect);
    return card ? std::optional(Saving{seat, m_state[seat].city, card->id, amount}) : std::nullopt;
}

void Banker::post(const Posting& posting) {
    if (!posting.amount)
        return;
    m_state.ledger.post(posting);
    m_outcome.postings.append(posting);
    if ((posting.purpose == Purpose::Tax || posting.purpose == Purpose::TaxDebt) && seatOf(posting.from))
        citizen(seatOf(posting.from)).taxPaid += posting.amount;
    if (posting.saving)
        m_outcome.savings.append(*posting.saving);
    // While play goes on, a posting shows that notes are changing hands, some of them unrecorded.
    for (const Seat seat : {seatOf(posting.from), seatOf(posting.to)})
        if (seat && m_state[seat].counted && m_state.ending == Ending::NotYet)
            citizen(seat).counted = false;
}

bool Banker::demand(const Posting& posting, bool unpaid) {
    if (!unpaid && canPay(m_state, posting.from, posting.amount)) {
        post(posting);
        return true;
    }
    if (const std::optional<City> city = cityOf(posting.from)) {
        m_outcome.council = m_state.council = Council{*city, m_entry, posting};
        m_outcome.emergency = true;
    } else {
        owe(posting);
    }
    return false;
}

void Banker::owe(const Posting& posting) {
    m_outcome.owed.append(posting);
    const bool isTax = posting.purpose == Purpose::Tax;
    Citizen& debtor = citizen(seatOf(posting.from));
    debtor.pawn.resting = debtor.pawn.resting || !debtor.beggar();
    QList<Debt>& debts = debtor.debts;
    const auto known = std::find_if(debts.begin(), debts.end(), [&](const Debt& debt) {
        return debt.creditor == posting.to && debt.isTax == isTax;
    });
    if (known == debts.end())
        debts.append({posting.to, posting.amount, isTax});
    else
        known->amount += posting.amount;
}

void Banker::endIfTheLastLapIsRun() {
    if (!m_state.council && m_state.options->laps && mostLaps(m_state) >= *m_state.options->laps)
        finish(Ending::Laps);
}

void Banker::finish(Ending ending) {
    m_state.ending = ending;
    m_outcome.ended = true;
    for (Citizen& each : m_state.citizens)
        each.counted = false;
}

} // namespace croupier::cities
