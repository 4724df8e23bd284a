#include "core/cities/balance.h"

#include "core/cities/dealing.h"

namespace croupier::cities {

GroupMeans meansOf(const QList<State>& tables) {
    GroupMeans means;
    std::array<int, 4> counts{};
    for (const State& state : tables)
        for (const Seat seat : inTheGame(state)) {
            const auto group = static_cast<size_t>(postOf(state[seat].city, state[seat].colour));
            const double before = means.at(group).value_or(0);
            means.at(group) =
                before + ((static_cast<double>(state.wealth(seat).value) - before) / ++counts.at(group));
        }
    return means;
}

Balance::Balance(Options kit, bool oneScreen) {
    kit.guided = true;
    kit.paperMoney = false;
    kit.oneScreen = oneScreen;
    kit.councilSeconds = lessonCouncilSeconds;
    kit.laps.reset();
    kit.turns = turns = turnsThatFit(kit, citizens, minutes);
    m_opening = *start({households(citizens), kit});
}

void Balance::playOneMore() {
    std::array<int, citizens> turnsInDebt{};
    SimulatedTable table(m_opening, ++games, [&](const GameMove& /*entry*/, const Outcome& outcome) {
        for (const Seat seat : outcome.missedTurns)
            ++turnsInDebt.at(seat.index());
        if (outcome.rolledAsBeggar)
            ++turnsInDebt.at(outcome.rolledAsBeggar.index());
        for (const TaxPass& pass : outcome.taxPasses)
            taxes += pass.paid && pass.city == City::A ? pass.assessment.amount() : Ems();
    });
    table.playToTheEnd();
    const auto [blueA, redA, blueB, redB] = meansOf({table.state()});
    redsBetterInA += redB && redA > redB ? 1 : 0;
    bluesBetterInB += blueA && blueB > blueA ? 1 : 0;
    bankruptcies += table.state().ending == Ending::Bankruptcy ? 1 : 0;
    sidelined +=
        static_cast<int>(std::ranges::count_if(turnsInDebt, [&](int lost) { return 3 * lost > turns; }));
    unspent += table.state().funds(City::A);
}

} // namespace croupier::cities
