#include "app/games/cities/cities_offers.h"

#include "app/games/cities/guided_view.h"
#include "app/games/cities/kit.h"
#include "app/games/cities/phones/duties.h"
#include "app/games/cities/pictures.h"
#include "app/interfaces/reseating.h"
#include "core/cities/board.h"
#include "core/cities/dealing.h"

namespace croupier::cities {
namespace {

Blank amountBlank(const char* key, const QString& question, const json::Whole& range) {
    return {key, question, static_cast<int>(range.min), static_cast<int>(range.max)};
}

class Offerer {
public:
    explicit Offerer(const Viewpoint& viewpoint)
        : m_viewpoint(viewpoint), m_names(viewpoint.moment.names),
          m_state(stateOf(*viewpoint.moment.position)), m_outOfCouncil(m_state) {
        m_outOfCouncil.council.reset();
    }

    [[nodiscard]] Offer offer(Offer draft, const GameMove& entry) const {
        return m_viewpoint.offer(std::move(draft), entry);
    }

    [[nodiscard]] AccountOffers account(Account account) const {
        const Seat seat = seatOf(account);
        AccountOffers offers = seat              ? citizen(seat)
                               : cityOf(account) ? city(*cityOf(account))
                                                 : AccountOffers();
        offers.pay = offer({"pay-" + accountCode(account), Tr::tr("Pay…")},
                           Pay{{account, account == bank ? accountOf(City::A) : bank, {1}}});
        offers.count = count(account);
        offers.others.append(offers.count);
        if (seat)
            offers.others += {placePawn(seat), offer({"absent", Tr::tr("Is absent")}, Absent{{seat}}),
                              offer({"leave", Tr::tr("Leaves the game")}, Leave{{seat}})};
        offers.others.removeIf([](const Offer& each) { return !each.live; });
        return offers;
    }

    [[nodiscard]] Offer count(Account account) const {
        return offer({"count-notes", Tr::tr("Count the notes…"), {}, {notes(account)}}, Count{account});
    }

    [[nodiscard]] Offer closeCouncil() const {
        const Result<Step<State, Outcome>> closed = apply(m_state, CloseCouncil{}, 0);
        if (!closed)
            return {};
        if (closed->state.ending != Ending::Bankruptcy)
            return offer({"close-council", m_state.council->held    ? Tr::tr("Pay and play on")
                                           : m_state.council->joint ? Tr::tr("Close both councils")
                                                                    : Tr::tr("Close the council")},
                         CloseCouncil{});
        const Consent consent{Tr::tr("Does %1 go bankrupt?").arg(cityText(m_state.council->city)),
                              Tr::tr("This ends the game for both cities."), Tr::tr("Keep looking"),
                              Tr::tr("Go bankrupt")};
        return offer({"close-council", consent.yes, Tr::tr("This ends the game"), {}, consent},
                     CloseCouncil{});
    }

    [[nodiscard]] Offer join() const {
        return offer({"join", Tr::tr("A latecomer joins"), {}, {{"name"}}}, Join{evenPlace(m_state)});
    }

    [[nodiscard]] Offer comeBack() const {
        QList<std::pair<Pick, Move>> away;
        for (Seat seat{1}; seat.number <= m_state.citizens.size(); ++seat.number)
            if (m_state[seat].away())
                away.append({{seat.number, m_names[seat], awayText(m_state[seat]), seat.number},
                             GameMove(ComeBack{{seat}})});
        return m_viewpoint.choice(
            {"come-back", Tr::tr("Somebody comes back"), {}, {{"player", Tr::tr("Who comes back?")}}}, away);
    }

    // Everybody may roll for the start at once, so a player's own roll need not be the one that is waited
    // for.
    [[nodiscard]] Offer roll() const {
        const Throw thrown{m_viewpoint.role.player ? m_viewpoint.role.player : roller(m_state), 1};
        if (!m_state.options->guided || finished(m_state))
            return {};
        return offer({.blanks = {{"die"}}},
                     m_state.turn.player ? GameMove(Roll{thrown}) : GameMove(OpeningRoll{thrown}));
    }

    [[nodiscard]] QList<Offer> betweenRolls() const {
        QList<Offer> offers;
        if (const Seat mover = m_state.turn.lastMover) {
            offers.append(offer(
                {"offer-change",
                 Tr::tr("%1 moves to %2").arg(m_names[mover], cityText(otherThan(m_state[mover].city)))},
                MoveCity{{mover}}));
            for (const Seat beggar : beggarsWaiting(m_state)) {
                const QString text = Tr::tr("%1 gives to %2…").arg(m_names[mover], m_names[beggar]);
                offers.append(offer({"offer-gift", text, {}, {amountBlank("amount", text, someEms)}},
                                    Give{{accountOf(mover), accountOf(beggar), {1}}}));
            }
            offers.append(
                offer({"offer-decline",
                       m_state.turn.mayChange
                           ? Tr::tr("%1 stays in %2").arg(m_names[mover], cityText(m_state[mover].city))
                           : Tr::tr("%1 walks on").arg(m_names[mover])},
                      Decline{{mover}}));
        }
        // A banker has these at the head of their city.
        for (const City city : m_viewpoint.role == Role::host() && !m_state.options->oneScreen
                                   ? QList{City::A, City::B}
                                   : QList<City>()) {
            const QString letter = cityNames().write(city);
            offers.append(
                offer({"offer-council-" + letter, Tr::tr("Hold the council of %1").arg(cityText(city))},
                      OpenCouncil{city}));
            offers.append(offer({"offer-skip-" + letter, Tr::tr("%1 skips it").arg(cityText(city))},
                                SkipCouncil{city}));
        }
        for (const Seat seat : present(m_state))
            if (m_state[seat].beggar() && !settlesFirst(m_state, seat))
                offers.append(
                    shelter({"offer-shelter", Tr::tr("%1 goes to the shelter").arg(m_names[seat])}, seat));
        offers.removeIf([](const Offer& each) { return !each.live; });
        return offers;
    }

    [[nodiscard]] QList<Offer> gifts(Seat giver) const {
        QList<Offer> offers;
        for (const Account account : gifteesOf(m_state, giver)) {
            const QString text = Tr::tr("Give to %1").arg(accountName(account, m_names));
            offers.append(
                offer({"gift-" + accountCode(account), text, {}, {amountBlank("amount", text, someEms)}},
                      Give{{accountOf(giver), account, {1}}}));
        }
        offers.removeIf([](const Offer& each) { return !each.live; });
        return offers;
    }

private:
    [[nodiscard]] Blank notes(Account account) const {
        const QString name = accountName(account, m_names);
        Blank blank = amountBlank("amount", Tr::tr("%1: the notes counted").arg(name), emsOrNone);
        const auto [least, most] = likelyCount(m_state, account);
        blank.likely = {least.value, most.value};
        blank.doubt = {Tr::tr("Is %1 right?"),
                       Tr::tr("That is far from the %1 in the books for %2. The whole table has %3 in play.")
                           .arg(emsText(m_state.ledger.balance(account)), name,
                                emsText(Ems() - m_state.ledger.balance(bank))),
                       Tr::tr("Count again"), Tr::tr("It is right")};
        return blank;
    }

    [[nodiscard]] Offer placePawn(Seat seat) const {
        Offer placing = offer({"place-pawn", Tr::tr("Put on another square…")}, PlacePawn{seat, 1});
        Blank square{"square", Tr::tr("On which square is %1?").arg(m_names[seat])};
        for (int index = 0; placing.live && index < m_state.options->track.size(); ++index)
            square.choices.append({index + 1,
                                   QString::number(index + 1) + ". " +
                                       retranslated(faceOf(m_state, m_state[seat].city, index).name),
                                   index == squareOf(m_state, seat) ? Tr::tr("here now") : QString(),
                                   index + 1});
        placing.blanks = {square};
        return placing;
    }

    // Shown if nothing but a council stands in its way, so that no button moves while one sits.
    [[nodiscard]] Offer steady(Offer draft, const GameMove& entry) const {
        return check(m_outOfCouncil, entry) ? Offer() : offer(std::move(draft), entry);
    }

    // The rules take a second one, which changes nothing, because stored games may hold it.
    [[nodiscard]] Offer shelter(Offer draft, Seat seat) const {
        return m_state[seat].sheltered ? Offer() : steady(std::move(draft), Shelter{{seat}}).ifLive();
    }

    [[nodiscard]] AccountOffers city(City city) const {
        const QString letter = cityNames().write(city);
        return {.others = {offer({"force-council", Tr::tr("Call a council")},
                                 OpenCouncil{city, !m_state[city].councilDue})},
                .openCouncil =
                    offer({"open-council-" + letter, Tr::tr("Hold the council")}, OpenCouncil{city}).ifLive(),
                .skipCouncil =
                    offer({"skip-council-" + letter, Tr::tr("Skip it")}, SkipCouncil{city}).ifLive(),
                .setRates = setRates(city).ifLive()};
    }

    [[nodiscard]] Offer setRates(City city) const {
        const Brackets& now = m_state.taxes[city];
        const auto rate = [&](const char* key, const QString& question, Ems salary, int current) {
            Blank blank{key, question.arg(cityText(city), emsText(now.upperFrom))};
            for (const int percent : {0, 5, 10, 15, 20, 25, 30, 40, 50, 60})
                blank.choices.append(
                    {percent, percentText(percent),
                     Tr::tr("%1 of %2")
                         .arg(emsText(Assessment{salary, percent}.amount()), wording::number(salary.value)),
                     percent, percent == current});
            return blank;
        };
        const Salaries& salaries = m_state.options->salaries;
        return offer(
            {"rates-" + cityNames().write(city),
             Tr::tr("Vote on tax…"),
             {},
             {rate("percent", Tr::tr("%1: the rate on salaries under %2"), salaries.red, now.percent),
              rate("upper_percent", Tr::tr("%1: the rate on salaries from %2"),
                   std::max(salaries.blue, now.upperFrom), now.upperPercent)}},
            SetRates{city});
    }

    [[nodiscard]] AccountOffers citizen(Seat seat) const {
        const Citizen& citizen = m_state[seat];
        const QString number = QString::number(seat.number);
        const Ems earned = income(m_state, seat);
        const Assessment tax = assess(m_state, seat);
        const QString rate =
            (tax.betweenBrackets ? Tr::tr("Lower rate %1") : Tr::tr("Tax %1")).arg(percentText(tax.percent));
        AccountOffers offers = citizen.beggar() ? beggar(seat) : AccountOffers();
        offers.salary = steady({"salary-" + number, wording::withSign(earned),
                                labelFor(citizen.salary || !earned ? "salary" : "benefit")},
                               Salary{{seat}});
        offers.tax = steady({"tax-" + number, wording::withSign(Ems() - tax.amount()), rate}, Tax{seat});
        if (offers.tax.shown && m_state.options->paperMoney)
            offers.unpaidTax =
                offer({"unpaid-" + number, Tr::tr("Can’t pay"), Tr::tr("the tax")}, Tax{seat, true});
        const Blank salary = amountBlank("salary", Tr::tr("%1’s new salary").arg(m_names[seat]), emsOrNone);
        offers.others = {offer({"new-salary", Tr::tr("New salary…"), {}, {salary}}, SetSalary{seat}),
                         citizen.salary ? offer({"lose-job", Tr::tr("Loses their job")}, SetSalary{seat})
                                        : Offer(),
                         steady({"move-city", Tr::tr("Moves to %1").arg(cityText(otherThan(citizen.city)))},
                                MoveCity{{seat}}),
                         shelter({"to-shelter", offers.shelter.text}, seat)};
        return offers;
    }

    [[nodiscard]] AccountOffers beggar(Seat seat) const {
        const QString number = QString::number(seat.number);
        Blank die{"die"};
        for (int face = 1; face <= 6; ++face)
            die.choices.append({.key = face,
                                .name = findText(m_state, m_state[seat].city, face),
                                .detail = findDrawing(face),
                                .value = face});
        QList<std::pair<Pick, Move>> passers;
        for (const Seat passer : m_state[seat].promised ? present(m_state) : QList<Seat>())
            passers.append({{accountOf(passer).index, m_names[passer],
                             balanceText(m_state, accountOf(passer)), passer.number},
                            GameMove(PasserBy{passer, seat})});
        const Offer roll =
            steady({"beg-" + number, Tr::tr("In debt"), Tr::tr("roll, alms"), {die}}, BeggarRoll{{seat, 1}});
        return {.beggarRoll = roll,
                .settle = offer({"settle-" + number, wording::withSign(Ems() - m_state[seat].debt()),
                                 Tr::tr("Repay")},
                                Settle{{seat}})
                              .onlyIf(roll.shown),
                .passerBy = m_viewpoint.choice(
                    {"passer-by", Tr::tr("Somebody passes by…"), {}, {{"player", Tr::tr("Who passes by?")}}},
                    passers),
                .shelter = shelter({"shelter", Tr::tr("Go to the shelter")}, seat)};
    }

    const Viewpoint& m_viewpoint;
    const Names& m_names;
    const State& m_state;
    State m_outOfCouncil;
};

} // namespace

CitiesOffers offersFor(const Viewpoint& viewpoint) {
    const State& state = stateOf(*viewpoint.moment.position);
    const Offerer offerer(viewpoint);
    CitiesOffers offers{.viewpoint = viewpoint};
    offers.roll = offerer.roll();
    offers.betweenRolls = state.options->guided ? offerer.betweenRolls() : QList<Offer>();
    if (viewpoint.role.player) {
        offers.gifts = offerer.gifts(viewpoint.role.player);
        return offers;
    }
    for (const Account account : openAccounts(state))
        if (keeps(viewpoint.role, state, account))
            offers.accounts.insert(account.index, offerer.account(account));
    for (const Seat seat : inTheGame(state))
        if (state[seat].absent && keeps(viewpoint.role, state, accountOf(seat)))
            offers.accounts.insert(accountOf(seat).index, {.count = offerer.count(accountOf(seat))});
    if (state.options->oneScreen) {
        offers.openCouncils =
            offerer.offer({"open-councils", Tr::tr("Hold both councils")}, OpenCouncil{}).ifLive();
        offers.skipCouncils = offerer.offer({"skip-councils", Tr::tr("Skip them")}, SkipCouncil{}).ifLive();
    }
    offers.closeCouncil = offerer.closeCouncil();
    offers.join = offerer.join();
    offers.comeBack = offerer.comeBack();
    const Circle seated{present(state)};
    offers.reseat =
        reseatOffer(viewpoint, seated, GameMove(Reseat{seated.seats.first(), seated.seats.last()}));
    if (state.options->guided)
        offers.reseat.caption = Tr::tr("The die follows the new order from the next round.");
    offers.adjust =
        offerer.offer({"adjust", Tr::tr("Adjust two accounts"), {}, {{"from"}, {"to"}, {"amount"}}},
                      Adjust{{bank, accountOf(City::A), {1}}});
    return offers;
}

} // namespace croupier::cities
