#include "core/cities/debrief.h"

namespace croupier::cities {
namespace {

TaxGroup& groupOf(Debrief& debrief, City city, Colour colour) {
    return debrief.taxes[(2 * static_cast<int>(city)) + static_cast<int>(colour)];
}

void noteTaxes(Debrief& debrief, const Folio& folio) {
    const State& state = *folio.state;
    const bool paper = state.options->paperMoney;
    for (const TaxPass& pass : folio.outcome.taxPasses) {
        TaxGroup& group = groupOf(debrief, pass.city, state[pass.player].colour);
        group.assessed += pass.assessment.base;
        group.due += pass.assessment.amount();
        group.dueInTheOtherCity += reassess(*state.options, pass.assessment, otherThan(pass.city)).amount();
        group.income += paper ? pass.assessment.base : Ems();
    }
    for (const Posting& posting : folio.outcome.postings) {
        const Purpose purpose = posting.purpose;
        if (purpose == Purpose::Tax || purpose == Purpose::TaxDebt)
            groupOf(debrief, *cityOf(posting.to), state[seatOf(posting.from)].colour).paid += posting.amount;
        const Seat earner = seatOf(posting.to);
        if (!paper && earner &&
            (purpose == Purpose::Opening || purpose == Purpose::Salary || purpose == Purpose::Benefit))
            groupOf(debrief, state[earner].city, state[earner].colour).income += posting.amount;
    }
}

void noteWealth(Debrief& debrief, const Folio& folio, qsizetype step, bool last) {
    const State& state = *folio.state;
    const auto* count = std::get_if<Count>(folio.entry);
    debrief.wealth.resize(state.citizens.size());
    for (const Seat seat : present(state)) {
        QList<WealthPoint>& points = debrief.wealth[seat.index()];
        const WealthPoint point{step, state[seat].city, state.wealth(seat)};
        const bool changed =
            points.isEmpty() || points.last().wealth != point.wealth || points.last().city != point.city;
        const bool counted =
            (count && seatOf(count->account) == seat) || (changed && finished(state) && state[seat].counted);
        if (state.options->paperMoney ? points.isEmpty() || counted : changed || last)
            points.append(point);
    }
}

// One guided turn can repay a debt and run into another.
bool repaid(const Folio& folio, Seat seat) {
    return std::any_of(folio.outcome.postings.begin(), folio.outcome.postings.end(),
                       [&](const Posting& posting) {
                           return posting.from == accountOf(seat) &&
                                  (posting.purpose == Purpose::Debt || posting.purpose == Purpose::TaxDebt);
                       });
}

void noteLives(Debrief& debrief, const State& before, const Folio& folio, qsizetype step) {
    const State& state = *folio.state;
    for (Spell& spell : debrief.spells) {
        if (spell.recovered || before[spell.player].left)
            continue;
        spell.until = step;
        spell.recovered = repaid(folio, spell.player);
        spell.rolls += folio.outcome.rolledAsBeggar == spell.player ? 1 : 0;
    }
    for (const Seat seat : present(before)) {
        if (state[seat].beggar() && (!before[seat].beggar() || repaid(folio, seat)))
            debrief.spells.append({seat, state[seat].city, step, step});
        if (state[seat].city != before[seat].city)
            debrief.removals.append({seat, state[seat].city, step});
    }
    if (const auto* purchase = std::get_if<BuyPolicy>(folio.entry))
        debrief.trades.append({folio.outcome.council->city, purchase->policy, true, step});
    if (const auto* sale = std::get_if<SellPolicy>(folio.entry))
        debrief.trades.append({folio.outcome.council->city, sale->policy, false, step});
}

Inequality inequalityAmong(const Debrief& debrief, const State& first, const State& last,
                           std::optional<City> city) {
    QList<Ems> then;
    for (const Seat seat : city ? citizensOf(first, *city) : present(first))
        then.append(first.wealth(seat));
    QList<Ems> now;
    for (const Seat seat : city ? citizensOf(last, *city) : present(last))
        if (debrief.known.contains(seat))
            now.append(debrief.known[seat]);
    return {gini(then), gini(now)};
}

} // namespace

std::optional<double> gini(QList<Ems> wealths) {
    qint64 total = 0;
    for (Ems& wealth : wealths) {
        wealth = std::max(wealth, Ems());
        total += wealth.value;
    }
    if (wealths.size() < 2 || total == 0)
        return {};
    qint64 gaps = 0;
    for (const Ems one : std::as_const(wealths))
        for (const Ems other : std::as_const(wealths))
            gaps += std::abs((one - other).value);
    return static_cast<double>(gaps) / static_cast<double>(2 * wealths.size() * total);
}

Debrief debriefOf(const QList<Folio>& folios) {
    Debrief debrief;
    for (const City city : bothCities)
        for (const Colour colour : bothColours)
            debrief.taxes.append({city, colour});
    for (qsizetype step = 0; step < folios.size(); ++step) {
        noteTaxes(debrief, folios[step]);
        noteWealth(debrief, folios[step], step, step == folios.size() - 1);
        if (step > 0)
            noteLives(debrief, *folios[step - 1].state, folios[step], step);
    }

    const State& first = *folios.first().state;
    const State& last = *folios.last().state;
    for (const Seat seat : present(last)) {
        const QList<WealthPoint>& points = debrief.wealth[seat.index()];
        // Until the end, the latest count is the best that there is.
        if (cashKnown(last, seat) || (!finished(last) && points.size() > 1))
            debrief.known.insert(seat, points.last().wealth);
        else
            debrief.uncounted.append(seat);
    }
    debrief.overall = inequalityAmong(debrief, first, last, {});
    debrief.byCity = {inequalityAmong(debrief, first, last, City::A),
                      inequalityAmong(debrief, first, last, City::B)};
    return debrief;
}

} // namespace croupier::cities
