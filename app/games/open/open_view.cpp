#include "app/games/open/open_view.h"

#include "app/games/open/books.h"
#include "app/games/open/reports.h"

namespace croupier::open {
namespace {

HolderView holderOf(Account account, std::optional<Points> balance, const Moment& moment) {
    const State& state = stateOf(*moment.position);
    return {.account = account.index,
            .value = accountNames().write(account).toVariant(),
            .seat = seatOf(account).number,
            .name = accountText(account, state, moment.names),
            .figure = balance ? wording::number(*balance) : QString(),
            .amount = balance ? amountText(*balance, state.options) : QString(),
            .plays = true,
            .inDebt = balance && balance->value < 0 && isBanked(state)};
}

QString remarkOn(int side, const Moment& moment) {
    const State& state = stateOf(*moment.position);
    const QList<Seat>& seats = state.sides[side].seats;
    if (const int rebuys = state.sides[side].rebuys; rebuys > 0 && state.is(Scoring::Knockout))
        return Tr::tr("%n rebuy(s)", nullptr, rebuys);
    if (!state.plays(side))
        return state.fallen.contains(side) ? QString() : Tr::tr("left");
    if (!seats.contains(state.dealer) || state.over() || !hasDealer(state))
        return {};
    return seats.size() > 1 ? Tr::tr("%1 deals").arg(moment.names[state.dealer]) : Tr::tr("deals");
}

QList<HolderView> sidesOf(const Moment& moment) {
    const State& state = stateOf(*moment.position);
    const QList<int> all = places(state);
    const bool level = std::ranges::all_of(all, [](int place) { return place <= 1; });
    const bool staked = !isBanked(state) && (state.is(Scoring::Cash) || state.is(Scoring::Knockout));
    QList<HolderView> views;
    for (int side = 0; side < state.sides.size(); ++side) {
        HolderView view = holderOf(state.sides[side].account(), state.score(side), moment);
        view.plays = state.plays(side);
        view.place = level || (staked && view.plays && !state.over()) ? 0 : all[side];
        view.placeName = placeText(view.place);
        if (state.fallen.contains(side))
            view.figure = view.amount = view.placeName;
        else if (staked)
            view.figure = view.amount = standingText(state, side);
        // Its name says enough.
        if (view.plays && !isScored(state, side))
            view.amount.clear();
        view.remark = remarkOn(side, moment);
        view.besides = besidesText(state, side);
        const Points from = countsDown(state.options) ? state.options.start : Points();
        if (const Points way = state.options.target.value_or(from) - from)
            view.progress = std::clamp((state.score(side) - from).units() / way.units(), 0.0, 1.0);
        views.append(view);
    }
    return views;
}

QList<CategoryView> categoriesOf(const State& state) {
    QList<CategoryView> rows;
    for (qsizetype row = 0; row < state.sides.first().cells.size(); ++row) {
        rows.append({state.options.sheet[row].name, isTyped(state.options.sheet[row])});
        for (const Side& side : state.sides) {
            const std::optional<Points>& points = side.cells[row].points;
            rows.last().cells.append(points ? wording::number(*points) : QString());
        }
    }
    return rows;
}

std::pair<QString, QString> scenesOf(const State& state) {
    const QString banking = isBanked(state) ? "bank" : "";
    if (state.is(Scoring::Tarot) || state.is(Scoring::Belote))
        return {"deal", "sheet"};
    if (state.is(Scoring::Categories))
        return {"categories", banking};
    if (state.is(Scoring::Cash))
        return {"stakes", banking};
    if (state.is(Scoring::Knockout))
        return {isBanked(state) ? "bank" : "stakes", {}};
    if (isBanked(state))
        return {"bank", "sheet"};
    return {"sheet", state.options.bank || state.options.scoring ? "" : "bank"};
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
    OpenView view{.moment = moment,
                  .sides = sidesOf(moment),
                  .rounds = state.rounds.size(),
                  .hasLastCount = state.is(Scoring::Knockout),
                  .categories = categoriesOf(state),
                  .settlement = settlementGrid(state, moment.names)};
    std::tie(view.scene, view.otherScene) = scenesOf(state);
    view.holders =
        QList{holderOf(bank, {}, moment), holderOf(pot, state.ledger.balance(pot), moment)} + view.sides;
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
        cells.append(wording::number(points));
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
