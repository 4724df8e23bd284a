#include "core/open/keeper.h"
#include "core/open/stakes.h"

namespace croupier::open {
namespace {

template <class One>
bool followsTheEnd(const State& state) {
    if (state.ending == Ending::Provisional || (OneOf<One, ExtraRound> && state.result.isEmpty()))
        return true;
    if (state.ending == Ending::Declared)
        return false;
    if (state.is(Scoring::Knockout))
        return OneOf<One, BuyIn, End>;
    return OneOf<One, SetTarget> || (OneOf<One, Round> && stoppedShort(state.options));
}

} // namespace

Objection Keeper::operator()(const Round& entry) {
    if (entry.points.size() != m_state.sides.size())
        return Refusal{.reason = Reason::OneNumberEach, .bound = m_state.sides.size()};
    for (int side = 0; side < m_state.sides.size(); ++side)
        if (entry.points[side] && !m_state.plays(side))
            return Refusal{.reason = Reason::SideLeft, .seat = m_state.sides[side].seats.first()};
    if (Objection objection = checkSum(m_state.options, entry.points)) {
        if (!entry.force)
            return objection;
        m_outcome.excess = {objection->amount};
    }
    QList<Points> points = entry.points;
    if (Objection objection = entry.closer ? doubleTheCloser(*entry.closer, points) : Objection())
        return objection;
    if (m_state.ending == Ending::Reached) {
        if (m_state.rounds.size() == m_state.options.rounds)
            return Refusal{Fault::GameOver};
        m_state.options.countsDown = true;
    }
    addRound(points);
    return {};
}

Objection Keeper::operator()(const AddScore& entry) {
    post(bank, accountOf(entry.player), entry.points);
    return {};
}

Objection Keeper::operator()(const Pay& entry) {
    if (m_state.options.bank == false)
        return Refusal{Reason::NoBank};
    if (Objection objection = checkAccounts(entry.from, entry.to))
        return objection;
    if (!entry.amount)
        return Refusal{Reason::NoAmount};
    if (entry.from == pot && entry.amount > m_state.ledger.balance(pot))
        return Refusal{.reason = Reason::PotTooSmall, .bound = m_state.ledger.balance(pot).value};
    post(entry.from, entry.to, entry.amount);
    m_state.recentAmounts.removeAll(entry.amount);
    m_state.recentAmounts = QList{entry.amount} + m_state.recentAmounts.mid(0, amountsRemembered - 1);
    return {};
}

Objection Keeper::operator()(const Join& entry) {
    if (m_state.players() == maxPlayers)
        return Refusal{.reason = Reason::TableFull, .bound = maxPlayers};
    const int next = static_cast<int>(m_state.sides.size()) + 1;
    const int team = entry.team.value_or(next);
    if (entry.team && (!m_state.hasTeams() || m_state.is(Scoring::Tarot) || team > next))
        return Refusal{.reason = Reason::NoSuchTeam, .amount = team};
    if (team == next && m_state.is(Scoring::Belote))
        return Refusal{Reason::BeloteNeedsTwoSides};
    const Seat seat = Seat::at(m_state.players());
    if (team == next) {
        const Points start =
            entry.start.value_or(m_state.is(Scoring::Skyjo) ? fairStart(m_state) : m_state.options.start);
        m_state.sides.append({.seats = {seat},
                              .cells = QList<Cell>(m_state.sides.first().cells.size()),
                              .bought = m_state.is(Scoring::Cash) ? start : Points()});
        post(bank, accountOf(seat), start);
    } else {
        m_state.sides[team - 1].seats.append(seat);
    }
    m_state.circle.widen();
    m_state.latecomers.append({m_entry, entry.name});
    bringBack(seat);
    return {};
}

Objection Keeper::operator()(const Leave& entry) {
    if (Objection objection = checkPresent(entry.player))
        return objection;
    remove(entry.player);
    return {};
}

Objection Keeper::operator()(const ComeBack& entry) {
    if (!m_state.left.contains(entry.player))
        return Refusal{.reason = Reason::NeverLeft, .seat = entry.player};
    // Where the lowest wins, missing rounds must win nothing.
    const int side = m_state.sideOf(entry.player);
    if (m_state.options.wins == Wins::Lowest && !countsDown(m_state.options) && !m_state.plays(side) &&
        m_state.rounds.size() > m_state.sides[side].leftAfter)
        post(bank, accountOf(entry.player), std::max(Points(), fairStart(m_state) - m_state.score(side)));
    bringBack(entry.player);
    return {};
}

Objection Keeper::operator()(const Dealer& entry) {
    m_state.dealer = entry.player;
    return checkPresent(entry.player);
}

Objection Keeper::operator()(const Reseat& entry) {
    if (Objection objection = m_state.circle.check(entry))
        return objection;
    m_state.circle.apply(entry);
    return {};
}

Objection Keeper::operator()(const SetTarget& entry) {
    if (m_state.options.scoring && !hasRounds(m_state))
        return Refusal{Reason::OtherScoring};
    if (m_state.over() && m_state.rounds.size() >= m_state.options.rounds.value_or(limits::entries))
        return Refusal{Fault::GameOver};
    m_state.options.target = entry.target;
    m_state.options.countsDown = true;
    const bool reached = targetIsReached(m_state);
    if (reached && m_state.over())
        return Refusal{.reason = Reason::TargetIsPassed, .amount = entry.target.value};
    m_state.ending = reached ? Ending::Reached : Ending::None;
    m_state.playingOff = false;
    return {};
}

Objection Keeper::operator()(const ExtraRound& /*entry*/) {
    if (!hasRounds(m_state))
        return Refusal{Reason::OtherScoring};
    if (!m_state.over() || !isTied(m_state))
        return Refusal{Reason::NoTie};
    m_state.ending = Ending::None;
    m_state.playingOff = true;
    return {};
}

Objection Keeper::operator()(const PastResult& entry) {
    if (entry.players.size() != m_state.players())
        return Refusal{.reason = Reason::OneResultEach, .bound = m_state.players()};
    m_state.result = finishesOf(m_state.options, entry);
    m_state.resultEntry = m_entry;
    return (*this)(End{true});
}

Objection Keeper::operator()(const End& entry) {
    if (const Points off = surplus(m_state); off && !entry.force)
        return Refusal{.reason = Reason::StacksAreOff, .amount = off.value, .text = m_state.options.unit};
    m_state.ending = Ending::Declared;
    return {};
}

void Keeper::reconsider(bool scoredOutsideARound) {
    if (m_state.ending == Ending::Declared)
        return;
    const QList<int> playing = m_state.playing();
    const auto full = [&](int side) { return isFull(m_state.options.sheet, m_state.sides[side].cells); };
    if (m_state.is(Scoring::Knockout)) {
        m_state.ending = playing.size() <= 1 && !m_state.fallen.isEmpty() ? Ending::Reached : Ending::None;
    } else if (m_state.is(Scoring::Categories)) {
        m_state.ending =
            !playing.isEmpty() && std::ranges::all_of(playing, full) ? Ending::Reached : Ending::None;
    } else if (scoredOutsideARound || m_state.ending == Ending::Provisional) {
        const bool reached =
            !m_state.playingOff && !stoppedShort(m_state.options) && targetIsReached(m_state);
        m_state.ending = reached ? Ending::Provisional : Ending::None;
    }
}

Objection Keeper::checkPresent(Seat seat) const {
    if (m_state.left.contains(seat))
        return Refusal{.reason = Reason::AlreadyLeft, .seat = seat};
    return checkSeat(seat, m_state.players());
}

Objection Keeper::checkAccounts(Account from, Account to) const {
    for (const Seat seat : {seatOf(from), seatOf(to)})
        if (Objection objection = seat ? checkSeat(seat, m_state.players()) : Objection())
            return objection;
    if (from == to ||
        (seatOf(from) && seatOf(to) && m_state.sideOf(seatOf(from)) == m_state.sideOf(seatOf(to))))
        return Refusal{Reason::SameAccount};
    return {};
}

void Keeper::post(Account from, Account to, Points amount) {
    const auto own = [&](Account account) {
        return seatOf(account) ? sideOf(seatOf(account)).account() : account;
    };
    if (amount)
        m_state.ledger.post(m_outcome.postings.emplace_back(Posting{own(from), own(to), amount}));
}

void Keeper::addRound(const QList<Points>& points) {
    for (qsizetype side = 0; side < points.size(); ++side) {
        m_state.sides[side].fromRounds += points[side];
        post(bank, m_state.sides[side].account(), points[side]);
    }
    m_state.rounds.append({m_entry, points});
    const bool last = std::exchange(m_state.playingOff, false) || targetIsReached(m_state) ||
                      m_state.rounds.size() >= m_state.options.rounds.value_or(limits::entries);
    m_state.ending = last ? Ending::Reached : Ending::None;
    passTheDeal();
}

void Keeper::remove(Seat seat) {
    m_state.left.append(seat);
    sideOf(seat).leftAfter = m_state.rounds.size();
    if (const int side = m_state.sideOf(seat); m_state.is(Scoring::Knockout) && !m_state.plays(side))
        m_state.fallen.append(side);
    if (seat == m_state.dealer)
        passTheDeal();
}

void Keeper::bringBack(Seat seat) {
    m_state.left.removeAll(seat);
    m_state.fallen.removeAll(m_state.sideOf(seat));
    if (m_state.left.contains(m_state.dealer))
        passTheDeal();
}

void Keeper::passTheDeal() {
    for (qsizetype tries = m_state.players(); tries > 0; --tries) {
        m_state.dealer = m_state.circle.after(m_state.dealer);
        if (!m_state.left.contains(m_state.dealer))
            return;
    }
}

Result<Step<State, Outcome>> apply(const State& state, const GameMove& entry, int number) {
    Step<State, Outcome> step{state};
    Keeper keeper(step, number);
    const Objection objection = std::visit(
        [&]<class One>(const One& held) -> Objection {
            if (state.over() && !followsTheEnd<One>(state))
                return Refusal{Fault::GameOver};
            if constexpr (requires { held.player; }) {
                if (Objection absent = checkSeat(held.player, state.players()))
                    return absent;
            }
            return keeper(held);
        },
        entry);
    if (objection)
        return *objection;
    keeper.reconsider(std::holds_alternative<AddScore>(entry));
    return step;
}

} // namespace croupier::open
