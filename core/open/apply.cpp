#include "core/open/game.h"

namespace croupier::open {
namespace {

// Works on a copy of the state, which a refusal throws away.
class Keeper {
public:
    Keeper(Step<State, Outcome>& step, int entry)
        : m_state(step.state), m_outcome(step.outcome), m_entry(entry) {}

    Objection operator()(const Round& entry) {
        const Options& options = m_state.options;
        if (entry.points.size() != m_state.sides.size())
            return Refusal{.reason = Reason::OneNumberEach, .bound = m_state.sides.size()};
        for (int side = 0; side < m_state.sides.size(); ++side) {
            if (entry.points[side] && !m_state.plays(side))
                return Refusal{.reason = Reason::SideLeft, .seat = m_state.sides[side].seats.first()};
            m_state.sides[side].fromRounds += entry.points[side];
            const Points score = m_state.sides[side].score += entry.points[side];
            m_state.over = m_state.over || (options.target && score.value >= *options.target);
        }
        if (Objection objection = checkSum(options, entry.points)) {
            if (!entry.force)
                return objection;
            m_outcome.excess = {objection->amount};
        }
        m_state.rounds.append({m_entry, entry.points});
        m_state.over = m_state.over || m_state.rounds.size() == options.rounds;
        passTheDeal();
        return {};
    }
    Objection operator()(const AddScore& entry) {
        credit(accountOf(entry.player), entry.points);
        return {};
    }
    Objection operator()(const Pay& entry) {
        for (const Seat seat : {seatOf(entry.from), seatOf(entry.to)})
            if (Objection objection = seat ? checkSeat(seat, m_state.players()) : Objection())
                return objection;
        const bool betweenSeats = seatOf(entry.from) && seatOf(entry.to);
        if (entry.from == entry.to ||
            (betweenSeats && m_state.sideOf(seatOf(entry.from)) == m_state.sideOf(seatOf(entry.to))))
            return Refusal{Reason::SameAccount};
        if (entry.from == pot && entry.amount > m_state.pot)
            return Refusal{.reason = Reason::PotTooSmall, .bound = m_state.pot.value};
        credit(entry.from, Points() - entry.amount);
        credit(entry.to, entry.amount);
        m_state.recentAmounts.removeAll(entry.amount);
        m_state.recentAmounts = QList{entry.amount} + m_state.recentAmounts.mid(0, amountsRemembered - 1);
        return {};
    }
    Objection operator()(const Join& entry) {
        if (m_state.players() == maxPlayers)
            return Refusal{.reason = Reason::TableFull, .bound = maxPlayers};
        const int next = static_cast<int>(m_state.sides.size()) + 1;
        const int team = entry.team.value_or(next);
        if (entry.team && (!m_state.hasTeams() || team > next))
            return Refusal{.reason = Reason::NoSuchTeam, .amount = team};
        if (team == next)
            m_state.sides.append({{}, m_state.options.start});
        m_state.sides[team - 1].seats.append(Seat::at(m_state.players()));
        m_state.circle.widen();
        m_state.latecomers.append({m_entry, entry.name});
        if (m_state.left.contains(m_state.dealer))
            passTheDeal();
        return {};
    }
    Objection operator()(const Leave& entry) {
        if (m_state.left.contains(entry.player))
            return Refusal{.reason = Reason::AlreadyLeft, .seat = entry.player};
        m_state.left.append(entry.player);
        if (entry.player == m_state.dealer)
            passTheDeal();
        return {};
    }
    Objection operator()(const Dealer& entry) {
        if (m_state.left.contains(entry.player))
            return Refusal{.reason = Reason::AlreadyLeft, .seat = entry.player};
        m_state.dealer = entry.player;
        return {};
    }
    Objection operator()(const Reseat& entry) {
        if (Objection objection = m_state.circle.check(entry))
            return objection;
        m_state.circle.apply(entry);
        return {};
    }
    Objection operator()(const PastResult& entry) {
        if (entry.players.size() != m_state.players())
            return Refusal{.reason = Reason::OneResultEach, .bound = m_state.players()};
        m_state.result = finishesOf(m_state.options, entry);
        m_state.resultEntry = m_entry;
        return (*this)(End{});
    }
    Objection operator()(const End& /*entry*/) {
        m_state.over = true;
        return {};
    }

private:
    void credit(Account account, Points points) {
        if (account == pot)
            m_state.pot += points;
        else if (account != bank)
            m_state.sides[m_state.sideOf(seatOf(account))].score += points;
    }

    void passTheDeal() {
        for (qsizetype tries = m_state.players(); tries > 0; --tries) {
            m_state.dealer = m_state.circle.after(m_state.dealer);
            if (!m_state.left.contains(m_state.dealer))
                return;
        }
    }

    State& m_state;
    Outcome& m_outcome;
    int m_entry;
};

} // namespace

Result<Step<State, Outcome>> apply(const State& state, const GameMove& entry, int number) {
    if (state.over)
        return Refusal{Fault::GameOver};
    Step<State, Outcome> step{state};
    const Objection objection = std::visit(
        [&](const auto& held) -> Objection {
            if constexpr (requires { held.player; }) {
                if (Objection absent = checkSeat(held.player, state.players()))
                    return absent;
            }
            return Keeper(step, number)(held);
        },
        entry);
    if (objection)
        return *objection;
    return step;
}

} // namespace croupier::open
