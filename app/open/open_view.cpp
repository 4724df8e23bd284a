#include "app/open/open_view.h"

#include "app/open/reports.h"

namespace croupier::open {
namespace {

HolderView holderOf(Account account, std::optional<Points> balance, const Moment& moment) {
    const State& state = stateOf(*moment.position);
    return {.account = account.index,
            .value = accountNames().write(account).toVariant(),
            .seat = seatOf(account).number,
            .name = accountText(account, state, moment.names),
            .figure = balance ? wording::number(balance->value) : QString(),
            .amount = balance ? amountText(*balance, state.options) : QString(),
            .plays = true,
            .inDebt = balance && balance->value < 0 && isBanked(state)};
}

QList<HolderView> sidesOf(const Moment& moment) {
    const State& state = stateOf(*moment.position);
    const QList<int> all = places(state);
    const bool level = std::ranges::all_of(all, [](int place) { return place <= 1; });
    QList<HolderView> views;
    for (int index = 0; index < state.sides.size(); ++index) {
        const Side& side = state.sides[index];
        HolderView view = holderOf(accountOf(side.seats.first()), side.score, moment);
        view.plays = state.plays(index);
        view.place = level ? 0 : all[index];
        view.placeName = placeText(view.place);
        if (!view.plays)
            view.remark = Tr::tr("left");
        else if (side.seats.contains(state.dealer) && !state.over && !isBanked(state))
            view.remark =
                side.seats.size() > 1 ? Tr::tr("%1 deals").arg(moment.names[state.dealer]) : Tr::tr("deals");
        if (side.score != side.fromRounds)
            view.besides = wording::withSign(side.score - side.fromRounds);
        if (const qint64 target = state.options.target.value_or(0); target > 0)
            view.progress =
                std::clamp(static_cast<double>(side.score.value) / static_cast<double>(target), 0.0, 1.0);
        views.append(view);
    }
    return views;
}

SteppedClockView clockOf(const ClockSpec& spec, const Moment& moment) {
    SteppedClockView view{spec.id, spec.id == turnClock};
    for (const int step : spec.steps)
        view.choices.append({step, view.turns ? moment.names[Seat{step}]
                                              : levelText(stateOf(*moment.position).options, step)});
    for (const Pick& choice : std::as_const(view.choices)) {
        const QString next =
            view.choices.value(view.steps.size() + 1, view.turns ? view.choices.first() : Pick()).name;
        view.steps.append({choice.key, choice.name,
                           next.isEmpty() ? Tr::tr("The last level") : Tr::tr("Then %1").arg(next)});
    }
    return view;
}

} // namespace

ScoredRound roundAt(const State& state, int round) {
    return round < 1 || round > state.rounds.size()
               ? ScoredRound()
               : state.rounds.toList(state.rounds.size() - round + 1).first();
}

OpenView viewOf(const Moment& moment) {
    const State& state = stateOf(*moment.position);
    OpenView view{
        .moment = moment, .sides = sidesOf(moment), .rounds = state.rounds.size(), .banked = isBanked(state)};
    view.holders = QList{holderOf(bank, {}, moment), holderOf(pot, state.pot, moment)} + view.sides;
    view.hasBesides =
        std::ranges::any_of(view.sides, [](const HolderView& side) { return !side.besides.isEmpty(); });
    view.resultEntry = state.resultEntry;
    for (const ClockSpec& spec : clocks(state))
        view.clocks.append(clockOf(spec, moment));
    return view;
}

StepView SteppedClockView::at(int key) const {
    const auto found = std::ranges::find(steps, key, &StepView::key);
    return found == steps.end() ? steps.value(0) : *found;
}

QStringList OpenView::cellsOf(int round) const {
    QStringList cells;
    for (const Points points : roundAt(stateOf(*moment.position), round).points)
        cells.append(wording::number(points.value));
    return cells;
}

Chart OpenView::chart() const {
    return moment.soFar(chartOf);
}

QList<Section> OpenView::statements(int firstAccount) const {
    QList<Section> all = moment.soFar(statementsOf);
    const QString first = firstAccount < 0 ? QString() : statementId(Account{firstAccount});
    std::stable_partition(all.begin(), all.end(), [&](const Section& one) { return one.id == first; });
    return all;
}

} // namespace croupier::open
