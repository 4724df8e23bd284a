#pragma once

#include "core/cities/state.h"

namespace croupier::cities {

Citizen citizenFor(const Newcomer& newcomer, const Options& options);

// Carries out entries that `check` has allowed, and notes what they bring about.
class Banker {
public:
    Banker(State& state, Outcome& outcome, int number)
        : m_state(state), m_outcome(outcome), m_entry(number) {}

    void operator()(const Salary& entry);
    void operator()(const Tax& entry);
    void operator()(const Pay& entry);
    void operator()(const Give& entry);
    void operator()(const Adjust& entry);
    void operator()(const SetSalary& entry);
    void operator()(const MoveCity& entry);
    void operator()(const OpenCouncil& entry);
    void operator()(const SkipCouncil& entry);
    void operator()(const BuyPolicy& entry);
    void operator()(const SellPolicy& entry);
    void operator()(const SetRates& entry);
    void operator()(const CloseCouncil& entry);
    void operator()(const BeggarRoll& entry);
    void operator()(const PasserBy& entry);
    void operator()(const Shelter& entry);
    void operator()(const Settle& entry);
    void operator()(const Join& entry);
    void operator()(const Leave& entry);
    void operator()(const Absent& entry);
    void operator()(const ComeBack& entry);
    void operator()(const Count& entry);
    void operator()(const ClosingSheet& entry);
    void operator()(const End& entry);
    void operator()(const Reseat& entry) { m_state.circle.apply(entry); }

    // For a Start or a Tax that a card covers: it is counted, and nothing is paid.
    void countLap(Seat seat);
    void countPass(const TaxPass& pass);
    void finish(Ending ending);

private:
    Citizen& citizen(Seat seat) { return m_state.citizens[seat.index()]; }
    Town& town(City city) { return m_state.towns.at(static_cast<size_t>(city)); }

    // Empty unless their city has a card with that effect.
    [[nodiscard]] std::optional<Saving> thanksTo(Effect effect, Seat seat, Ems amount) const;
    void post(const Posting& posting);
    // Makes the payment, or else a beggar or an emergency council. Returns whether it was made.
    bool demand(const Posting& posting, bool unpaid = false);
    void owe(const Posting& posting);
    void endIfTheLastLapIsRun();
    void setCouncilDue(City city, bool due);
    // Notes it in the outcome as the council that acts.
    City act(std::optional<City> named);
    // Posts the difference with the bank.
    void setBalance(Account account, Ems amount);
    void copyTaxAndDebt(const SheetCitizen& line);
    void copyCards(const SheetCity& line);

    State& m_state;
    Outcome& m_outcome;
    int m_entry;
};

} // namespace croupier::cities
