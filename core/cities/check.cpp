// What the rules allow. banker.cpp says what an allowed entry does.
#include "core/cities/board.h"
#include "core/cities/game.h"

namespace croupier::cities {
namespace {

// Leavers keep their seats, so this bounds the size of a state.
constexpr int maxSeats = 10 * maxCitizens;

Objection unless(bool holds, Reason reason, Seat seat = {}) {
    return holds ? Objection() : Refusal{reason, seat};
}

Objection firstOf(std::initializer_list<Objection> objections) {
    for (const Objection& objection : objections)
        if (objection)
            return objection;
    return {};
}

// The citizens whom an entry names.
template <class One>
QList<Seat> named(const One& entry) {
    QList<Seat> seats;
    if constexpr (std::is_base_of_v<Movement, One>)
        seats = {seatOf(entry.from), seatOf(entry.to)};
    if constexpr (requires { entry.account; })
        seats = {seatOf(entry.account)};
    seats.removeAll(Seat());
    if constexpr (requires { entry.player; })
        seats.append(entry.player);
    if constexpr (requires { entry.other; })
        seats.append(entry.other);
    if constexpr (requires { entry.beggar; })
        seats.append(entry.beggar);
    if constexpr (requires { entry.contributions; })
        for (const Contribution& contribution : entry.contributions)
            seats.append(contribution.player);
    if constexpr (OneOf<One, ClosingSheet>)
        for (const SheetCitizen& line : entry.citizens)
            seats.append(line.player);
    return seats;
}

// The notes of the absent can still be counted.
Objection checkPresence(const State& state, Seat seat, const GameMove& entry) {
    const bool counts = std::holds_alternative<Count>(entry) || std::holds_alternative<ClosingSheet>(entry);
    if (std::holds_alternative<ComeBack>(entry) || !(counts ? state[seat].left : state[seat].away()))
        return {};
    return Refusal{state[seat].left ? Reason::HasLeft : Reason::IsAbsent, seat};
}

template <class One>
Objection checkMoment(const State& state, const One& entry) {
    if constexpr (OneOf<One, Adjust, Count>)
        return {};
    if (finished(state))
        return OneOf<One, ClosingSheet> ? Objection() : Refusal{Fault::GameOver};
    if constexpr (OneOf<One, CloseCouncil>)
        return unless(state.council.has_value(), Reason::NoCouncil);
    if constexpr (OneOf<One, BuyPolicy, SellPolicy, SetRates>)
        return unless(state.council && inCouncil(state, actingCity(state, entry.city)), Reason::NoCouncil);
    bool fits = !state.council || OneOf<One, End, Join, Absent, ComeBack>;
    if constexpr (OneOf<One, Give>)
        fits = fits || (cityOf(entry.to) && inCouncil(state, *cityOf(entry.to)) &&
                        citizensOf(state, *cityOf(entry.to)).contains(seatOf(entry.from)));
    if (fits)
        return {};
    return Refusal{.reason = Reason::CouncilOpen, .account = accountOf(state.council->city)};
}

Objection checkSquare(const State& state, int square) {
    const qsizetype length = state.options->track.size();
    return square > length ? Refusal{.reason = Reason::NoSuchSquare, .bound = length} : Objection();
}

Objection checkCover(const State& state, const BuyPolicy& entry) {
    if (!entry.square)
        return json::within("square", {Fault::MissingField});
    const City city = actingCity(state, entry.city);
    const QList<Square>& track = trackOf(*state.options, city);
    if (Objection objection = checkSquare(state, *entry.square))
        return objection;
    if (const Policy* card = coverOf(state, city, *entry.square - 1))
        return Refusal{.reason = Reason::SquareTaken, .text = card->name};
    const Square& square = track[*entry.square - 1];
    if (!entry.confirm && (square.does == Does::Start || square.does == Does::Tax))
        return Refusal{.reason = Reason::NeedsConfirmation, .text = square.name};
    return {};
}

template <class One>
Objection checkTheBoard(const State& state, const One& entry) {
    const Turn& turn = state.turn;
    if (!state.options->guided)
        return unless(!OneOf<One, OpeningRoll, Roll, PlacePawn, Decline>, Reason::NotGuided);
    if constexpr (OneOf<One, PlacePawn>)
        return checkSquare(state, entry.square);
    if constexpr (OneOf<One, OpeningRoll>)
        return unless(turn.toRoll.contains(entry.player), Reason::NotTheirTurn, entry.player);
    if constexpr (OneOf<One, Roll>)
        return unless(entry.player == turn.player, Reason::NotTheirTurn, entry.player);
    if constexpr (OneOf<One, MoveCity>)
        return unless(entry.player == turn.mayChange, Reason::NoChanceToChange, entry.player);
    if constexpr (OneOf<One, Decline>)
        return unless(entry.player == chooser(state), Reason::NothingToChoose, entry.player);
    if constexpr (OneOf<One, BuyPolicy>)
        return checkCover(state, entry);
    return unless(!OneOf<One, Salary, Tax, BeggarRoll, PasserBy, Settle, ClosingSheet>,
                  Reason::TheBoardDoesThat);
}

// The entry's moment, and the citizens whom it names, are already checked.
struct Checker {
    const State& state;

    [[nodiscard]] Objection notABeggar(Seat seat) const {
        return unless(!state[seat].beggar(), Reason::IsBeggar, seat);
    }
    [[nodiscard]] Objection aBeggar(Seat seat) const {
        return unless(state[seat].beggar(), Reason::NotABeggar, seat);
    }
    [[nodiscard]] Objection affords(Account payer, Ems amount) const {
        if (canPay(state, payer, amount))
            return {};
        return Refusal{.reason = Reason::LacksCash,
                       .account = payer,
                       .amount = (amount - state.ledger.balance(payer)).value};
    }
    [[nodiscard]] Objection mayGive(Seat giver, Ems amount) const {
        return firstOf({notABeggar(giver), affords(accountOf(giver), amount)});
    }
    [[nodiscard]] Objection aCouncilDue(City city) const {
        return state[city].councilDue ? Objection()
                                      : Refusal{.reason = Reason::NoCouncilDue, .account = accountOf(city)};
    }
    [[nodiscard]] Objection holds(City city, const QString& id, bool wanted) const {
        const Policy* policy = findPolicy(*state.options, id);
        if (!policy)
            return Refusal{.reason = Reason::UnknownPolicy, .text = id};
        if (state[city].policies.contains(id) == wanted)
            return {};
        return Refusal{.reason = wanted ? Reason::NotHeld : Reason::AlreadyHeld,
                       .account = accountOf(city),
                       .text = policy->name};
    }
    static Objection distinct(const Movement& entry) {
        return unless(entry.from != entry.to, Reason::SameAccount);
    }

    Objection operator()(const Salary& entry) const { return notABeggar(entry.player); }
    Objection operator()(const MoveCity& entry) const { return notABeggar(entry.player); }
    Objection operator()(const Tax& entry) const {
        const bool mayBeUnpaid = state.options->paperMoney && assess(state, entry.player).amount();
        return firstOf(
            {notABeggar(entry.player), unless(!entry.unpaid || mayBeUnpaid, Reason::CannotBeUnpaid)});
    }
    Objection operator()(const Pay& entry) const {
        const bool mayBeUnpaid = state.options->paperMoney && seatOf(entry.from);
        return firstOf({distinct(entry), unless(!entry.unpaid || mayBeUnpaid, Reason::CannotBeUnpaid)});
    }
    Objection operator()(const Give& entry) const {
        if (!seatOf(entry.from) || entry.to == bank)
            return Refusal{Reason::NotAGift};
        return firstOf({distinct(entry), mayGive(seatOf(entry.from), entry.amount)});
    }
    Objection operator()(const Adjust& entry) const {
        return firstOf({distinct(entry), affords(entry.from, entry.amount)});
    }
    Objection operator()(const OpenCouncil& entry) const {
        return entry.force ? Objection() : aCouncilDue(entry.city);
    }
    Objection operator()(const SkipCouncil& entry) const { return aCouncilDue(entry.city); }
    Objection operator()(const BuyPolicy& entry) const {
        const City city = actingCity(state, entry.city);
        if (Objection objection = firstOf(
                {unless(!state.council->held, Reason::EmergencyCannotBuy), holds(city, entry.policy, false)}))
            return objection;
        const Ems price = findPolicy(*state.options, entry.policy)->price;
        QMap<Seat, Ems> given;
        Ems total;
        for (const auto& [seat, amount] : entry.contributions) {
            total += amount;
            if (Objection objection = firstOf({unless(state[seat].city == city, Reason::NotTheirCity, seat),
                                               mayGive(seat, given[seat] += amount)}))
                return objection;
        }
        if (total > price)
            return Refusal{.reason = Reason::ContributionsExceedPrice, .amount = (total - price).value};
        return affords(accountOf(city), price - total);
    }
    Objection operator()(const SellPolicy& entry) const {
        return holds(actingCity(state, entry.city), entry.policy, true);
    }
    Objection operator()(const SetRates& /*entry*/) const {
        return unless(state.options->voteRates, Reason::RatesAreFixed);
    }
    Objection operator()(const ClosingSheet& entry) const {
        for (const SheetCity& line : entry.cities)
            for (const QString& id : line.policies)
                if (!findPolicy(*state.options, id))
                    return Refusal{.reason = Reason::UnknownPolicy, .text = id};
        return {};
    }
    Objection operator()(const BeggarRoll& entry) const { return aBeggar(entry.player); }
    Objection operator()(const PasserBy& entry) const {
        return firstOf({unless(state[entry.beggar].promised, Reason::NoPromise, entry.beggar),
                        mayGive(entry.player, promisedAlms)});
    }
    Objection operator()(const Shelter& entry) const {
        return firstOf({aBeggar(entry.player), unless(has(state, state[entry.player].city, Effect::Shelter),
                                                      Reason::NoShelter, entry.player)});
    }
    Objection operator()(const Settle& entry) const {
        return firstOf({aBeggar(entry.player), affords(accountOf(entry.player), state[entry.player].debt())});
    }
    Objection operator()(const Join& /*entry*/) const {
        return unless(present(state).size() < maxCitizens && state.citizens.size() < maxSeats,
                      Reason::TableFull);
    }
    Objection operator()(const ComeBack& entry) const {
        return firstOf({unless(state[entry.player].away(), Reason::IsHere, entry.player),
                        unless(present(state).size() < maxCitizens, Reason::TableFull)});
    }
    template <OneOf<Leave, Absent> One>
    Objection operator()(const One& entry) const {
        return unless(present(state).size() > 1, Reason::LastCitizen, entry.player);
    }
    Objection operator()(const Count& entry) const {
        return unless(entry.account != bank, Reason::BankNotCounted);
    }
    Objection operator()(const Reseat& entry) const { return state.circle.check(entry); }
    // Each is named, so that an entry without a check does not compile.
    template <OneOf<SetSalary, CloseCouncil, End, OpeningRoll, Roll, PlacePawn, Decline> One>
    Objection operator()(const One& /*entry*/) const {
        return {};
    }
};

} // namespace

Objection check(const State& state, const GameMove& entry) {
    return std::visit(
        [&](const auto& held) -> Objection {
            if (Objection objection = checkMoment(state, held))
                return objection;
            for (const Seat seat : named(held)) {
                if (Objection objection = checkSeat(seat, state.citizens.size()))
                    return objection;
                if (Objection objection = checkPresence(state, seat, entry))
                    return objection;
            }
            if (Objection objection = checkTheBoard(state, held))
                return objection;
            return Checker{state}(held);
        },
        entry);
}

bool hasGiver(const State& state, Account account) {
    return std::ranges::any_of(inTheGame(state), [&](Seat seat) {
        return !check(state, Give{{accountOf(seat), account, {1}}});
    });
}

} // namespace croupier::cities
