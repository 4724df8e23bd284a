#include "core/cities/debrief.h"

#include "core/session/unplayed.h"

#include <numeric>

namespace croupier::cities {
namespace {

void noteTaxes(Totals& totals, const Folio& folio, const State& last) {
    const State& state = *folio.state;
    const bool paper = state.options->paperMoney;
    for (const TaxPass& pass : folio.outcome.taxPasses) {
        Group& group = totals.of(pass.city, state[pass.player].colour);
        group.assessed += pass.assessment.base;
        group.due += pass.assessment.amount();
        group.dueInTheOtherCity += reassess(state, pass.assessment, otherThan(pass.city)).amount();
        group.income += paper ? pass.assessment.base : Ems();
    }
    for (const Posting& posting : folio.outcome.postings) {
        const Purpose purpose = posting.purpose;
        const Seat earner = seatOf(posting.to);
        const Seat citizen = earner ? earner : seatOf(posting.from);
        // A part of somebody's tax would pass for the whole of it.
        const bool known = citizen && !last[citizen].taxUnknown;
        // A closing sheet may take back some of what an earlier one said.
        if (known && purpose == Purpose::Tax && earner)
            totals.of(*cityOf(posting.from), state[earner].colour).paid -= posting.amount;
        else if (known && (purpose == Purpose::Tax || purpose == Purpose::TaxDebt))
            totals.of(*cityOf(posting.to), state[seatOf(posting.from)].colour).paid += posting.amount;
        if (!paper && earner &&
            (purpose == Purpose::Opening || purpose == Purpose::Salary || purpose == Purpose::Benefit))
            totals.of(state[earner].city, state[earner].colour).income += posting.amount;
    }
}

void noteCards(Totals& totals, const Folio& folio) {
    const State& state = *folio.state;
    const auto card = [&](City city, const QString& id) -> CardUse& {
        CardUse& use = totals.card(city, findPolicy(*state.options, id)->name);
        use.partly = !state.options->guided;
        return use;
    };
    for (const Posting& posting : folio.outcome.postings) {
        const Purpose purpose = posting.purpose;
        if (purpose != Purpose::Purchase && purpose != Purpose::Contribution && purpose != Purpose::Resale)
            continue;
        const Account buyer = posting.from == bank ? posting.to : posting.from;
        CardUse& use = card(seatOf(buyer) ? state[seatOf(buyer)].city : *cityOf(buyer), posting.detail);
        use.cost += purpose == Purpose::Resale ? Ems() - posting.amount : posting.amount;
        use.contributed += purpose == Purpose::Contribution ? posting.amount : Ems();
    }
    for (const Saving& saving : folio.outcome.savings) {
        CardUse& use = card(saving.city, saving.policy);
        ++use.uses;
        use.saved.at(static_cast<size_t>(state[saving.player].colour)) += saving.amount;
    }
}

void noteTimes(Debrief& debrief, const QList<Folio>& folios) {
    // A longer silence is a table that nobody stopped for the night.
    constexpr double longestMinutes = 10;
    const bool timed = std::ranges::any_of(folios, [](const Folio& folio) { return folio.at > 0; });
    debrief.unit = folios.first().state->options->guided ? TimeUnit::Turns
                   : timed                               ? TimeUnit::Minutes
                                                         : TimeUnit::Entries;
    double minutes = 0;
    qint64 latest = 0;
    for (const Folio& folio : folios) {
        const qint64 before = std::exchange(latest, std::max(latest, folio.at.value_or(0)));
        minutes += std::min(longestMinutes, static_cast<double>(latest - before) / 60'000);
        const Turn& turn = folio.state->turn;
        const auto seats = static_cast<int>(folio.state->citizens.size());
        const double turns =
            turn.round - 1 + (1.0 * ((turn.player.number - turn.starter.number + seats) % seats) / seats);
        const std::array<double, 3> byUnit{turns, minutes, static_cast<double>(folio.shown)};
        debrief.times.append(std::max(debrief.times.value(debrief.times.size() - 1),
                                      byUnit.at(static_cast<size_t>(debrief.unit))));
    }
}

void noteWealth(Debrief& debrief, const Folio& folio, qsizetype step, bool last) {
    const State& state = *folio.state;
    const auto* count = std::get_if<Count>(folio.entry);
    const bool onASheet = std::get_if<ClosingSheet>(folio.entry) != nullptr;
    debrief.wealth.resize(state.citizens.size());
    for (const Seat seat : inTheGame(state)) {
        QList<WealthPoint>& points = debrief.wealth[seat.index()];
        const WealthPoint point{step, state[seat].city, state.wealth(seat)};
        const bool changed =
            points.isEmpty() || points.last().wealth != point.wealth || points.last().city != point.city;
        const bool counted = (count && seatOf(count->account) == seat) ||
                             ((onASheet || (changed && finished(state))) && state[seat].counted);
        if (state.options->paperMoney ? points.isEmpty() || counted
                                      : (changed || last) && cashKnown(state, seat))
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

void prolong(Spell& spell, const Citizen& before, const Folio& folio, double time) {
    (before.sheltered ? spell.inTheShelter : spell.inTheStreet) += before.away() ? 0 : time;
    spell.sheltered = spell.sheltered || (*folio.state)[spell.player].sheltered;
    spell.recovered = repaid(folio, spell.player);
    spell.rolls += folio.outcome.rolledAsBeggar == spell.player ? 1 : 0;
    for (const Posting& posting : folio.outcome.postings) {
        const Ems received = posting.to == accountOf(spell.player) ? posting.amount : Ems();
        spell.gifts += posting.purpose == Purpose::Gift ? received : Ems();
        spell.finds += posting.purpose == Purpose::Find ? received : Ems();
    }
}

void noteLives(Debrief& debrief, const State& before, const Folio& folio, qsizetype step) {
    const State& state = *folio.state;
    for (Spell& spell : debrief.spells)
        if (!spell.recovered)
            prolong(spell, before[spell.player], folio, debrief.times[step] - debrief.times[step - 1]);
    for (const Posting& debt : folio.outcome.owed) {
        const Seat seat = seatOf(debt.from);
        if (std::ranges::any_of(debrief.spells,
                                [&](const Spell& spell) { return spell.player == seat && !spell.recovered; }))
            continue;
        debrief.spells.append(
            {.player = seat, .city = state[seat].city, .cause = debt, .began = debrief.times[step]});
        ++debrief.totals.of(state[seat].city, state[seat].colour).falls;
    }
    if (const auto* move = std::get_if<MoveCity>(folio.entry))
        debrief.removals.append({move->player, state[move->player].city});
    if (const auto* purchase = std::get_if<BuyPolicy>(folio.entry))
        debrief.trades.append({folio.outcome.council->city, purchase->policy, true, step});
    if (const auto* sale = std::get_if<SellPolicy>(folio.entry))
        debrief.trades.append({folio.outcome.council->city, sale->policy, false, step});
}

void noteCitizens(Debrief& debrief, const State& first, const State& last) {
    for (const Seat seat : inTheGame(last)) {
        Group& group = debrief.totals.of(last[seat].city, last[seat].colour);
        ++group.citizens;
        group.taxUnknown += last[seat].taxUnknown || debrief.knowledge == Knowledge::CashOnly ? 1 : 0;
        group.unseen +=
            debrief.knowledge == Knowledge::CashOnly || debrief.knowledge == Knowledge::ClosingSheet ? 1 : 0;
        const QList<WealthPoint>& points = debrief.wealth[seat.index()];
        // Until the end, the latest count is the best that there is.
        if (cashKnown(last, seat) || (!finished(last) && points.size() > 1 && !last[seat].cashUnknown))
            group.wealths.append(points.last().wealth);
        else
            debrief.uncounted.append(seat);
    }
    // The start is compared with the end, so both are of the same people.
    for (const Seat seat : present(first))
        if (!debrief.uncounted.contains(seat))
            debrief.totals.of(first[seat].city, first[seat].colour)
                .wealthsAtTheStart.append(first.wealth(seat));
}

} // namespace

Knowledge knowledgeOf(const QList<Folio>& folios) {
    Knowledge knowledge = Knowledge::NothingPlayed;
    for (const Folio& folio : folios.mid(1)) {
        if (std::holds_alternative<ClosingSheet>(*folio.entry))
            return Knowledge::ClosingSheet;
        if (std::holds_alternative<Count>(*folio.entry))
            knowledge = std::max(knowledge, Knowledge::CashOnly);
        else if (isPlay(entryJson(*folio.entry)) && !std::holds_alternative<OpeningRoll>(*folio.entry))
            knowledge = Knowledge::Entries;
    }
    return knowledge;
}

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

Ems Group::wealth() const {
    return std::accumulate(wealths.begin(), wealths.end(), Ems());
}

std::optional<Ems> Group::meanWealth() const {
    if (wealths.isEmpty())
        return {};
    return Ems{qRound64(static_cast<double>(wealth().value) / static_cast<double>(wealths.size()))};
}

std::optional<Ems> Group::tax() const {
    return citizens > 0 && taxUnknown == citizens ? std::nullopt : std::optional(paid);
}

void CardUse::add(const CardUse& other) {
    partly = partly || other.partly;
    cost += other.cost;
    contributed += other.contributed;
    uses += other.uses;
    saved = {saved[0] + other.saved[0], saved[1] + other.saved[1]};
}

CardUse& Totals::card(City city, const QString& name) {
    for (CardUse& use : cards)
        if (use.city == city && use.name == name)
            return use;
    return cards.emplace_back(CardUse{city, name});
}

std::optional<double> Totals::gini(QList<Ems> Group::*wealths, std::optional<City> city) const {
    QList<Ems> all;
    for (const Group& group : groups)
        if (!city || group.city == city)
            all += group.*wealths;
    return cities::gini(all);
}

void Totals::add(const Totals& other) {
    for (const Group& theirs : other.groups) {
        Group& ours = of(theirs.city, theirs.colour);
        ours.citizens += theirs.citizens;
        ours.falls += theirs.falls;
        ours.taxUnknown += theirs.taxUnknown;
        ours.unseen += theirs.unseen;
        ours.wealths += theirs.wealths;
        ours.wealthsAtTheStart += theirs.wealthsAtTheStart;
        for (Ems Group::*sum :
             {&Group::income, &Group::paid, &Group::assessed, &Group::due, &Group::dueInTheOtherCity})
            ours.*sum += theirs.*sum;
    }
    for (const CardUse& theirs : other.cards)
        card(theirs.city, theirs.name).add(theirs);
}

Debrief debriefOf(const QList<Folio>& folios) {
    Debrief debrief{.knowledge = knowledgeOf(folios)};
    noteTimes(debrief, folios);
    for (qsizetype step = 0; step < folios.size(); ++step) {
        noteTaxes(debrief.totals, folios[step], *folios.last().state);
        noteCards(debrief.totals, folios[step]);
        noteWealth(debrief, folios[step], step, step == folios.size() - 1);
        if (step > 0)
            noteLives(debrief, *folios[step - 1].state, folios[step], step);
    }
    noteCitizens(debrief, *folios.first().state, *folios.last().state);
    debrief.totals.cards.removeIf([](const CardUse& card) { return !card.cost && card.uses == 0; });
    return debrief;
}

} // namespace croupier::cities
