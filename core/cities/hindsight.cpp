// After a correction, each die stays with its citizen and its turn, and what the table chose stands only
// where it still had that choice.
#include "core/cities/hindsight.h"

#include "core/cities/board.h"
#include "core/cities/game.h"

namespace croupier::cities {
namespace {

bool isRoll(const Move& move) {
    return move.has_value() && std::holds_alternative<Roll>(std::any_cast<const GameMove&>(move));
}

// The round, and the place in it, of the turn that is next, if rounds began with that citizen.
std::pair<qsizetype, qsizetype> nextTurn(const Turn& turn, Seat starter) {
    const QList<Seat>& seats = turn.order.seats;
    const auto apart = [&](Seat from, Seat to) {
        return (seats.indexOf(to) - seats.indexOf(from) + seats.size()) % seats.size();
    };
    const qsizetype steps = apart(starter, turn.starter) + apart(turn.starter, turn.player);
    return {turn.round + (steps / seats.size()), steps % seats.size()};
}

class Reviewer {
public:
    explicit Reviewer(const Passage& passage)
        : m_passage(passage), m_was(PositionOf<Game>::from(passage.was).state()),
          m_now(PositionOf<Game>::from(passage.now).state()) {}

    [[nodiscard]] Upshot upshot() const {
        const auto& move = std::any_cast<const GameMove&>(m_passage.move);
        if (councilIsNew() && !m_passage.allows(m_passage.move))
            return councilsBusiness();
        if (councilIsNew() && m_now.council->held && !m_passage.declined.contains(Topic::Decision)) {
            Upshot business = councilsBusiness();
            business.edits.append(m_passage.nothingFirst());
            return business;
        }
        return std::visit(*this, move);
    }

    Upshot operator()(const Roll& entry) const {
        if (!m_now.turn.player)
            return dieOwed();
        const bool shifting = diceHaveShifted();
        const bool shiftMayStart = !shifting && followsARollMoreOrLess();
        if (!shifting && !shiftMayStart && turnsBehind() < 0)
            return {{m_passage.takenBack()}};
        if (Upshot choice = choiceOffered(); choice.seat)
            return choice;
        const Edit shifted = m_passage.instead(GameMove(Roll{{m_now.turn.player, entry.die}}));
        if (shifting)
            return {{shifted}};
        if (turnsBehind() == 0)
            return {};
        if (!shiftMayStart)
            return dieOwed();
        // The table taps a die, not a name. One tap more or less gives every later die to a neighbour.
        if (turnsBehind() < 0)
            return {{shifted, m_passage.takenBack()}, Topic::WhichWay};
        Upshot upshot = dieOwed();
        upshot.edits.append(shifted);
        return upshot;
    }
    // A council that met did meet, even if it is no longer due.
    Upshot operator()(const OpenCouncil& entry) const {
        if (Upshot first = beforeTheCouncilOf(entry.city); first.seat)
            return first;
        return {{m_passage.kept(), m_passage.instead(GameMove(OpenCouncil{entry.city, true}))}};
    }
    Upshot operator()(const SkipCouncil& entry) const {
        const Upshot first = beforeTheCouncilOf(entry.city);
        return first.seat ? first : ifItStillApplies();
    }
    Upshot operator()(const End& /*entry*/) const {
        const Upshot choice = choiceOffered();
        return choice.seat ? choice : turnThatMayComeFirst();
    }
    Upshot operator()(const Decline& /*entry*/) const { return afterAnyChoice(); }
    Upshot operator()(const MoveCity& /*entry*/) const {
        return m_now.options->guided ? afterAnyChoice() : Upshot();
    }
    Upshot operator()(const Shelter& entry) const {
        if (Upshot first = turnThatMayComeFirst(); first.seat)
            return first;
        return beggarsWaiting(m_now).contains(entry.player) ? afterAnyChoice() : ifItStillApplies();
    }
    Upshot operator()(const Give& entry) const {
        const Seat receiver = seatOf(entry.to);
        const auto met = [&](const State& state) {
            return seatOf(entry.from) == state.turn.lastMover && state.turn.beggarsMet.contains(receiver);
        };
        if (councilIsGone() || (met(m_was) && !met(m_now)))
            return {{m_passage.takenBack()}};
        const auto begs = [&](const State& state) {
            return receiver && state.citizens.value(receiver.index()).beggar();
        };
        if (begs(m_was) && !begs(m_now))
            return {{m_passage.kept(), m_passage.takenBack()}, Topic::WhichWay};
        return {};
    }
    template <OneOf<BuyPolicy, SellPolicy, SetRates, CloseCouncil> One>
    Upshot operator()(const One& /*entry*/) const {
        return councilIsGone() ? Upshot{{m_passage.takenBack()}} : Upshot();
    }
    template <OneOf<OpeningRoll, BeggarRoll, PasserBy, Settle> One>
    Upshot operator()(const One& /*entry*/) const {
        return ifItStillApplies();
    }
    template <OneOf<Salary, Tax, Pay, Adjust, SetSalary, Join, Leave, Absent, ComeBack, Count, PlacePawn,
                    Reseat, ClosingSheet>
                  One>
    Upshot operator()(const One& /*entry*/) const {
        return {};
    }

private:
    [[nodiscard]] Upshot ifItStillApplies() const { return {{m_passage.kept(), m_passage.takenBack()}}; }
    // For an entry that would put an end to an offer.
    [[nodiscard]] Upshot afterAnyChoice() const {
        const Upshot choice = m_passage.allows(m_passage.move) ? choiceOffered() : Upshot();
        return choice.seat ? choice : ifItStillApplies();
    }
    [[nodiscard]] Upshot beforeTheCouncilOf(City city) const {
        const Upshot choice = choiceOffered();
        return choice.seat || m_now[city].councilDue ? choice : turnThatMayComeFirst();
    }
    [[nodiscard]] bool councilIsGone() const { return m_was.council && !m_now.council; }
    [[nodiscard]] bool councilIsNew() const {
        return m_now.council && (!m_was.council || !inCouncil(m_was, m_now.council->city) ||
                                 m_was.council->joint != m_now.council->joint);
    }

    [[nodiscard]] Upshot councilsBusiness() const {
        const City city = m_now.council->city;
        Upshot upshot{{m_passage.first(GameMove(CloseCouncil{}))}, Topic::Decision};
        const Ems lacking = shortfall(m_now, accountOf(city));
        if (!lacking)
            return upshot;
        for (const QString& id : m_now[city].policies)
            upshot.edits.append(m_passage.first(GameMove(SellPolicy{id})));
        for (const Seat seat : citizensOf(m_now, city))
            upshot.edits.append(m_passage.first(GameMove(Give{{accountOf(seat), accountOf(city), lacking}})));
        return upshot;
    }

    // Positive if the log passed over a turn that is now owed; negative if it played one that is now missed.
    [[nodiscard]] int turnsBehind() const {
        if (!m_was.turn.player || !m_now.turn.player)
            return 0;
        const auto logged = nextTurn(m_was.turn, m_now.turn.starter);
        const auto next = nextTurn(m_now.turn, m_now.turn.starter);
        return logged == next ? 0 : logged > next ? 1 : -1;
    }

    [[nodiscard]] bool diceHaveShifted() const {
        return std::ranges::any_of(m_passage.edits, [this](const Edit& edit) {
            return !edit.before && isRoll(edit.move) &&
                   (edit.entry != m_passage.wanted.entry || m_passage.wanted.before);
        });
    }

    // Whether this is the first roll after one that the table has put in or taken back.
    [[nodiscard]] bool followsARollMoreOrLess() const {
        const Session& session = m_passage.session;
        const Edit& wanted = m_passage.wanted;
        if (isRoll(wanted.move) == (!wanted.before && isRoll(session.currentMove(wanted.entry))))
            return false;
        const int from = session.shownNumber(wanted.entry) + (wanted.before ? 0 : 1);
        const std::vector<int> moves = session.standingMoves();
        const auto first = std::ranges::find_if(moves, [&](int number) {
            return session.shownNumber(number) >= from && isRoll(session.currentMove(number));
        });
        return first != moves.end() && *first == m_passage.entry;
    }

    [[nodiscard]] Upshot dieOwed() const {
        const Turn& turn = m_now.turn;
        Upshot upshot{{}, Topic::Die, turn.player ? turn.player : turn.toRoll.value(0)};
        for (int die = 1; die <= 6; ++die) {
            const Throw thrown{upshot.seat, die};
            upshot.edits.append(
                m_passage.first(turn.player ? GameMove(Roll{thrown}) : GameMove(OpeningRoll{thrown})));
        }
        return upshot;
    }

    // The log does not say which side of this entry an owed turn belongs on.
    [[nodiscard]] Upshot turnThatMayComeFirst() const {
        if (turnsBehind() <= 0 || diceHaveShifted() || m_passage.declined.contains(Topic::Die))
            return {};
        if (Upshot choice = choiceOffered(); choice.seat)
            return choice;
        Upshot upshot = dieOwed();
        upshot.edits.append(m_passage.nothingFirst());
        return upshot;
    }

    // What the latest roll now offers, and did not before. Few give alms, so only a change of city waits for
    // an answer.
    [[nodiscard]] Upshot choiceOffered() const {
        const Seat seat = chooser(m_now);
        if (!seat || m_passage.declined.contains(Topic::Choice))
            return {};
        Upshot upshot{{m_passage.nothingFirst()}, Topic::Choice, seat, true};
        if (m_now.turn.mayChange == seat && m_was.turn.mayChange != seat) {
            upshot.edits.append(m_passage.first(GameMove(MoveCity{{seat}})));
            upshot.presumed = false;
        }
        for (const Seat beggar : beggarsWaiting(m_now))
            if (m_was.turn.lastMover != seat || !m_was.turn.beggarsMet.contains(beggar))
                for (const Ems alms : {Ems{10}, Ems{20}, Ems{50}})
                    upshot.edits.append(
                        m_passage.first(GameMove(Give{{accountOf(seat), accountOf(beggar), alms}})));
        return upshot.edits.size() > 1 ? upshot : Upshot();
    }

    const Passage& m_passage;
    const State& m_was;
    const State& m_now;
};

struct CitiesHindsight final : Hindsight {
    [[nodiscard]] Upshot review(const Passage& passage) const override { return Reviewer(passage).upshot(); }
};

} // namespace

const Hindsight& hindsight() {
    static const CitiesHindsight instance;
    return instance;
}

bool differOnlyInCash(const State& one, const State& other) {
    return std::ranges::equal(one.citizens, other.citizens, [](const Citizen& left, const Citizen& right) {
        return left.debt() == right.debt() && left.pawn.distance == right.pawn.distance;
    });
}

} // namespace croupier::cities
