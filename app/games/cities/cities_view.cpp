#include "app/games/cities/cities_view.h"

#include "app/games/cities/classes/seating_a_class.h"
#include "app/games/cities/kit.h"
#include "app/games/cities/pictures.h"
#include "app/games/cities/statements.h"
#include "core/cities/board.h"

namespace croupier::cities {
namespace {

QString bankerText(const QJsonObject& preferences, const char* key) {
    const QString name = preferences[key].toString().trimmed();
    const QString title = preferences["banker_title"].toString().trimmed();
    return name.isEmpty() ? name : wording::labelled(title.isEmpty() ? Tr::tr("Banker") : title, name);
}

QString statusOf(const Citizen& citizen) {
    if (citizen.beggar())
        return Tr::tr("owes %1").arg(wording::number(citizen.debt().value));
    return citizen.salary ? Tr::tr("%n lap(s)", nullptr, citizen.laps) : Tr::tr("out of work");
}

QString plightText(const Citizen& citizen, const Names& names) {
    QStringList debts;
    for (const Debt& debt : citizen.debts)
        debts.append(Tr::tr("%1 to %2").arg(emsText(debt.amount), accountText(debt.creditor, names)));
    return wording::joined({debts.isEmpty() ? QString() : Tr::tr("Owes %1.").arg(wording::list(debts)),
                            citizen.sheltered ? Tr::tr("Sleeps at the shelter.") : QString(),
                            citizen.robbed ? Tr::tr("The next gift will be stolen.") : QString()},
                           " ");
}

QString factsOf(const State& state, Seat seat, const Names& names) {
    const Citizen& citizen = state[seat];
    const Assessment tax = assess(state, seat);
    QStringList lines{wording::joined(
        {cityText(citizen.city), colourText(citizen.colour), Tr::tr("%n lap(s)", nullptr, citizen.laps),
         citizen.salary ? wording::labelled(labelFor("salary"), emsText(citizen.salary))
                        : Tr::tr("out of work"),
         wording::labelled(labelFor("tax"), assessmentText(tax))},
        " · ")};
    if (tax.betweenBrackets)
        lines.append(Tr::tr("The printed rules give no rate for this salary, so the lower one applies."));
    return wording::joined(lines << plightText(citizen, names), "\n");
}

CitizenView citizenView(const State& state, Seat seat, const Names& names) {
    const Citizen& citizen = state[seat];
    return {.seat = seat.number,
            .account = accountOf(seat).index,
            .name = names[seat],
            .colour = colourNames().write(citizen.colour),
            .colourName = colourText(citizen.colour),
            .cash = balanceText(state, accountOf(seat)),
            .status = statusOf(citizen),
            .beggar = citizen.beggar()};
}

CityView cityView(const Moment& moment, City city) {
    const State& state = stateOf(*moment.position);
    const Town& town = state[city];
    QStringList policies;
    for (const QString& id : town.policies)
        policies.append(policyText(*state.options, id));
    QList<CitizenView> citizens;
    for (const Seat seat : citizensOf(state, city))
        citizens.append(citizenView(state, seat, moment.names));
    const int passes = passesSoFar(state, city);
    const int needed = passesNeeded(*state.options);
    return {.account = accountOf(city).index,
            .letter = cityNames().write(city),
            .name = cityText(city),
            .banker = bankerText(moment.preferences, city == City::A ? "banker_a" : "banker_b"),
            .funds = static_cast<double>(state.funds(city).value),
            .rates = ratesText(state.taxes[city]),
            .pips = passes == 0 && town.councilDue ? needed : passes,
            .pipCount = needed,
            .policies = policies.join(" · "),
            .citizens = citizens};
}

QString gistOf(const Policy& card, const QList<Square>& track) {
    const auto square = std::ranges::find(track, card.replaces, &Square::name);
    if (square == track.end() || card.effect || !worthToACitizen(card.instruction()))
        return policyDetail(card);
    return wording::labelled(retranslated(square->name),
                             wording::withSign(worthToACitizen(*square)) + " → " +
                                 wording::withSign(worthToACitizen(card.instruction())));
}

// Cheapest first. An emergency council sees only what it could sell.
QList<CardView> cardViews(const State& state, const Council& open) {
    const QStringList& held = state[open.city].policies;
    QList<Policy> policies = state.options->policies;
    policies.removeIf([&](const Policy& policy) { return open.held && !held.contains(policy.id); });
    std::stable_sort(policies.begin(), policies.end(),
                     [&](const Policy& left, const Policy& right) { return left.price < right.price; });
    QList<CardView> cards;
    for (const Policy& policy : std::as_const(policies)) {
        const bool affordable = canPay(state, accountOf(open.city), policy.price);
        QString verdict =
            affordable ? QString() : Tr::tr("%1 short").arg(emsText(policy.price - state.funds(open.city)));
        if (held.contains(policy.id))
            verdict = Tr::tr("Ours. Sells for %1").arg(emsText(resalePrice(policy)));
        cards.append({.policy = policy.id,
                      .name = retranslated(policy.name),
                      .drawing = drawingOf(pictureOf(policy)),
                      .detail = policyDetail(policy),
                      .gist = gistOf(policy, trackOf(*state.options, open.city)),
                      .price = static_cast<int>(policy.price.value),
                      .owned = held.contains(policy.id),
                      .affordable = affordable,
                      .verdict = verdict});
    }
    return cards;
}

QString waysToFind(const State& state, City city, Ems lacking, bool gifts) {
    if (state[city].policies.isEmpty())
        return (gifts ? Tr::tr("Find %1 more: ask for gifts.")
                      : Tr::tr("It is %1 short, and none of its citizens can give."))
            .arg(emsText(lacking));
    return (gifts ? Tr::tr("Find %1 more: sell a card, or ask for gifts.")
                  : Tr::tr("Find %1 more: sell a card."))
        .arg(emsText(lacking));
}

CouncilView councilView(const State& state, const CityView& city, const Names& names) {
    Council open = *state.council;
    open.city = *cityOf({city.account});
    const Ems lacking = shortfall(state, {city.account});
    const bool gifts = hasGiver(state, {city.account});
    QString held;
    if (open.held)
        held = Tr::tr("%1 has to pay %2 to %3")
                   .arg(cityText(open.city), emsText(open.held->amount), accountText(open.held->to, names)) +
               ". " + (lacking ? waysToFind(state, open.city, lacking, gifts) : Tr::tr("It now can."));
    return {.open = true,
            .city = city,
            .held = held,
            .doomed = bool(lacking),
            .takesGifts = gifts,
            .cards = cardViews(state, open)};
}

} // namespace

CitiesView viewOf(const Moment& moment) {
    const PositionOf<Game>& position = positionOf(*moment.position);
    const State& state = position.state();
    CitiesView view{.moment = moment,
                    .cityA = cityView(moment, City::A),
                    .cityB = cityView(moment, City::B),
                    .banker = bankerText(moment.preferences, "banker_game"),
                    .paidOut = emsText(Ems() - state.ledger.balance(bank)),
                    .timed = state.options->minutes.has_value(),
                    .paper = state.options->paperMoney,
                    .guided = state.options->guided,
                    .board = guidedView(position.state(), moment.names, position.outcome())};
    for (const Account account : openAccounts(state))
        view.accounts.append(
            {account.index, accountName(account, moment.names), balanceText(state, account)});
    if (state.council)
        view.council = councilView(state, view[state.council->city], moment.names);
    if (state.council && state.council->joint)
        view.jointCouncils = {councilView(state, view.cityA, moment.names),
                              councilView(state, view.cityB, moment.names)};
    for (const Seat seat : finished(state) ? inTheGame(state) : QList<Seat>())
        view.toCount.append(citizenView(state, seat, moment.names));
    // A household's members take turns at the die.
    if (const Seat next = state.turn.player; next && !finished(state))
        if (const QStringList members =
                moment.preferences[householdKey(next)].toString().split(", ", Qt::SkipEmptyParts);
            !members.isEmpty())
            view.thrower = Tr::tr("%1: %2 rolls")
                               .arg(moment.names[next], members[(state.turn.round - 1) % members.size()]);
    view.uncounted = static_cast<int>(uncounted(state).size());
    for (const Posting& posting : position.outcome().postings)
        view.slides.append({"account-" + accountCode(posting.from), "account-" + accountCode(posting.to)});
    return view;
}

AccountView CitiesView::account(int index) const {
    const State& state = stateOf(*moment.position);
    const Account asked{index};
    if (!openAccounts(state).contains(asked))
        return {};
    const QString title =
        wording::joined({accountName(asked, moment.names), balanceText(state, asked)}, " · ");
    if (const Seat seat = seatOf(asked))
        return {title, factsOf(state, seat, moment.names), plightText(state[seat], moment.names)};
    const std::optional<City> city = cityOf(asked);
    return {.title = title, .facts = city ? (*this)[*city].policies : QString(), .isCity = city.has_value()};
}

Book CitiesView::book(int account, bool taxRegister, int lines) const {
    return moment.soFar([&](const Session& session) {
        return bookOf(foliosOf(session), moment.names, {account}, taxRegister, lines);
    });
}

Book bookOf(const QList<Folio>& folios, const Names& names, Account account, bool taxRegister, int lines) {
    const std::optional<City> city = taxRegister ? cityOf(account) : std::nullopt;
    Grid grid = city ? registerGrid(folios, *city, names, lines + 1)
                     : statementGrid(folios, account, names, lines + 1);
    std::reverse(grid.rows.begin(), grid.rows.end());
    const bool hasOlder = grid.rows.size() > lines;
    grid.rows = grid.rows.mid(0, lines);
    return {grid, hasOlder};
}

} // namespace croupier::cities
