// After a correction, whatever was said of a word goes to whoever really proposed that word.
#include "core/regle/hindsight.h"

#include "core/regle/game.h"

namespace croupier::regle {
namespace {

const State& stateIn(const Position& position) {
    return PositionOf<Game>::from(position).state();
}

class Reviewer {
public:
    explicit Reviewer(const Passage& passage)
        : m_passage(passage), m_was(stateIn(passage.was)), m_now(stateIn(passage.now)) {}

    template <OneOf<Fold, Call, Raise> One>
    Upshot operator()(const One& entry) const {
        if (m_now.phase != Phase::Betting)
            return lapsed();
        if (Upshot missed = OneOf<One, Raise> ? decisionBeforeARaise(entry.player) : Upshot(); missed.seat)
            return missed;
        const Seat heir = heirOf(entry.player);
        const bool owes = entry.player.number <= m_now.players.size() && owesDecision(m_now, entry.player);
        if (!heir || heir == entry.player)
            return owes ? Upshot() : lapsed();
        // The word has changed hands, and the croupier may have tapped either the word or the person.
        const bool heirHadNoSay = heir.number > m_was.players.size() || m_was[heir].proposals.isEmpty();
        if (!owes && (heirHadNoSay || heirOf(heir) == entry.player))
            return owesDecision(m_now, heir) ? Upshot{{givenTo(entry, heir)}} : lapsed();
        return {{givenTo(entry, heir), m_passage.kept(), m_passage.takenBack()}, Topic::WhichWay};
    }
    template <OneOf<Strike, StateRule, Reject> One>
    Upshot operator()(const One& entry) const {
        if (m_now.phase == Phase::Betting || roundLeftOpen())
            return owed();
        const Seat heir = heirOf(entry.player);
        if (mayBeMeant(entry.player, heir))
            return {{givenTo(entry, heir), m_passage.kept(), m_passage.takenBack()}, Topic::WhichWay};
        return {{heir ? givenTo(entry, heir) : m_passage.kept(), m_passage.takenBack()}};
    }
    Upshot operator()(const Award& entry) const { return wonBy(entry.player); }
    Upshot operator()(const BattleTimeout& /*entry*/) const {
        if (m_now.phase != Phase::Battle)
            return wonBy(m_was.round.onTrial);
        // The table has corrected who battled, and the same taps now end on another rule.
        const bool battlersCorrected =
            m_passage.wanted.move.has_value() &&
            std::holds_alternative<Battle>(std::any_cast<const GameMove&>(m_passage.wanted.move));
        if (!battlersCorrected || m_now.round.onTrial == m_was.round.onTrial ||
            m_passage.declined.contains(Topic::Decision))
            return {};
        return {{m_passage.nothingFirst(), m_passage.first(GameMove(BattleWord{}))}, Topic::Decision};
    }
    // Among other rules, the same taps would put another one on trial. Only its outcome is kept then.
    Upshot operator()(const Battle& entry) const {
        if (m_now.phase != Phase::Showdown)
            return m_now.phase == Phase::Betting ? owed() : lapsed();
        const QList<Seat> logged = stateIn(m_passage.session.positionAfter(m_passage.entry)).round.battlers;
        const auto heirs = [this](QList<Seat> seats) {
            for (Seat& seat : seats)
                seat = heirOf(seat) ? heirOf(seat) : seat;
            return seats;
        };
        if (sameBattle(entry, logged))
            return {};
        const bool doubtful =
            std::ranges::any_of(logged, [this](Seat seat) { return mayBeMeant(seat, heirOf(seat)); });
        QList<Seat> battlers = contenders(m_now);
        battlers.removeIf([&](Seat seat) { return entry.players && !heirs(logged).contains(seat); });
        if ((doubtful || battlers != heirs(logged)) && battleEnded())
            return lapsed();
        if (!entry.players)
            return {{m_passage.kept(), m_passage.takenBack()}};
        const Edit moved = m_passage.instead(GameMove(Battle{heirs(*entry.players)}));
        if (doubtful)
            return {{moved, m_passage.kept(), m_passage.takenBack()}, Topic::WhichWay};
        return {{moved, m_passage.takenBack()}};
    }
    template <OneOf<BattleWord, CounterValid, CounterInvalid, BancoStands> One>
    Upshot operator()(const One& /*entry*/) const {
        return m_passage.allows(m_passage.move) ? Upshot() : lapsed();
    }
    Upshot operator()(const CloseProposals& /*entry*/) const {
        if (roundLeftOpen())
            return owed();
        return {{m_passage.kept(), m_passage.takenBack()}};
    }
    template <OneOf<VoidRound, End> One>
    Upshot operator()(const One& /*entry*/) const {
        if (!roundLeftOpen() || m_passage.declined.contains(Topic::Decision))
            return {};
        Upshot upshot = owed();
        upshot.edits.append(m_passage.nothingFirst());
        return upshot;
    }
    template <OneOf<Pilot, Propose, Leave, Adjust, Banco, CounterBanco, Join, Reseat> One>
    Upshot operator()(const One& /*entry*/) const {
        return roundLeftOpen() ? owed() : Upshot();
    }

private:
    // Who now holds the word that this player held; or else that proposal, if its word was corrected.
    [[nodiscard]] Seat heirOf(Seat seat) const {
        if (seat.number > m_was.players.size() || m_was[seat].proposals.isEmpty())
            return {};
        const Proposal& held = m_was[seat].proposals.last();
        Seat heir;
        for (const Seat each : seats(m_now)) {
            if (m_now[each].proposals.isEmpty())
                continue;
            const Proposal& proposal = m_now[each].proposals.last();
            if (!held.word.isEmpty() && proposal.word == held.word)
                return each;
            heir = proposal.entry == held.entry ? each : heir;
        }
        return heir;
    }

    // The croupier may have gone by the person: if either bid has no word, or that player's true word was
    // not, or the word's true holder is out of the round.
    [[nodiscard]] bool mayBeMeant(Seat seat, Seat heir) const {
        if (!heir || heir == seat || seat.number > m_now.players.size() || !isContender(m_now, seat))
            return false;
        const bool trueWordShown =
            std::ranges::any_of(contenders(m_was), [&](Seat each) { return heirOf(each) == seat; });
        return m_was[seat].proposals.last().word.isEmpty() || m_now[seat].proposals.last().word.isEmpty() ||
               !trueWordShown || !isContender(m_now, heir);
    }

    template <class One>
    [[nodiscard]] Edit givenTo(One entry, Seat seat) const {
        entry.player = seat;
        return m_passage.instead(GameMove(entry));
    }

    // The log has gone on to the next round.
    [[nodiscard]] bool roundLeftOpen() const {
        return m_was.phase == Phase::Proposals && m_now.phase != Phase::Proposals;
    }

    // The same people in the same order, none of whose words has gone to somebody who is still in the round.
    [[nodiscard]] bool sameBattle(const Battle& entry, const QList<Seat>& logged) const {
        QList<Seat> battlers = contenders(m_now);
        battlers.removeIf([&](Seat seat) { return entry.players && !logged.contains(seat); });
        return battlers == logged && std::ranges::none_of(logged, [this](Seat seat) {
                   const Seat heir = heirOf(seat);
                   return heir && heir != seat && isContender(m_now, heir);
               });
    }

    [[nodiscard]] bool battleEnded() const {
        const Session& session = m_passage.session;
        return std::ranges::any_of(session.standingMoves(), [&](int number) {
            return session.shownNumber(number) > session.shownNumber(m_passage.entry) &&
                   stateIn(session.positionAfter(number)).phase != Phase::Battle;
        });
    }

    // A round whose proposals are still open has settled nothing, so its entries are in the way instead.
    [[nodiscard]] Upshot lapsed() const {
        const bool stillProposing = m_now.phase == Phase::Proposals && !contenders(m_now).isEmpty();
        return stillProposing ? Upshot() : Upshot{{m_passage.takenBack()}};
    }

    [[nodiscard]] Upshot decisionOf(Seat seat) const {
        return {{m_passage.first(GameMove(Fold{{seat}})), m_passage.first(GameMove(Call{{seat}}))},
                Topic::Decision,
                seat};
    }

    // A call costs less before a raise than after it.
    [[nodiscard]] Upshot decisionBeforeARaise(Seat raiser) const {
        Upshot upshot{{m_passage.nothingFirst()}, Topic::Decision};
        for (const Seat seat : contenders(m_now)) {
            const bool wasAsked = seat.number <= m_was.players.size() && owesDecision(m_was, seat);
            if (seat != raiser && seat != heirOf(raiser) && owesDecision(m_now, seat) && !wasAsked) {
                upshot.edits += decisionOf(seat).edits;
                upshot.seat = seat;
            }
        }
        return m_passage.declined.contains(Topic::Decision) ? Upshot() : upshot;
    }

    // What the round is waiting for.
    [[nodiscard]] Upshot owed() const {
        Upshot upshot{.topic = Topic::Decision};
        for (const Seat seat : contenders(m_now)) {
            if (m_now.phase == Phase::Betting && owesDecision(m_now, seat))
                return decisionOf(seat);
            upshot.edits.append(m_passage.first(GameMove(Award{{seat}})));
        }
        if (m_now.phase == Phase::Showdown)
            upshot.edits.append(m_passage.first(GameMove(VoidRound{})));
        return upshot;
    }

    [[nodiscard]] Upshot wonBy(Seat winner) const {
        if (m_now.phase != Phase::Showdown)
            return m_now.phase == Phase::Betting ? owed() : lapsed();
        if (const Seat heir = heirOf(winner); heir && isContender(m_now, heir) && !mayBeMeant(winner, heir))
            return {{givenTo(Award(), heir)}};
        Upshot upshot{.topic = Topic::WhichWay};
        for (const Seat seat : contenders(m_now))
            upshot.edits.append(givenTo(Award(), seat));
        upshot.edits.append(m_passage.instead(GameMove(VoidRound{})));
        return upshot;
    }

    const Passage& m_passage;
    const State& m_was;
    const State& m_now;
};

Seat playerOf(const GameMove& move) {
    return std::visit(
        []<class One>(const One& entry) {
            if constexpr (OneOf<One, Propose, Strike, Fold, Call, Raise, StateRule, Reject, Award>)
                return entry.player;
            else
                return Seat();
        },
        move);
}

struct RegleHindsight final : Hindsight {
    [[nodiscard]] Upshot review(const Passage& passage) const override {
        return std::visit(Reviewer(passage), std::any_cast<const GameMove&>(passage.move));
    }

    // Two bids may have each other's bidder or word; and a fold is the wrong player's if the bid was.
    [[nodiscard]] QList<Edit> counterparts(const Session& session, const Edit& amend) const override {
        const auto& logged = std::any_cast<const GameMove&>(session.currentMove(amend.entry));
        const auto& meant = std::any_cast<const GameMove&>(amend.move);
        const State& then = stateIn(session.positionBeforeMove(amend.entry));
        const Seat from = playerOf(logged);
        const Seat to = playerOf(meant);
        if (logged.index() != meant.index() || !to || to.number > then.players.size())
            return {};
        const auto* bid = std::get_if<Propose>(&meant);
        QList<Edit> edits;
        for (const int number : session.standingMoves()) {
            const auto* other = std::get_if<Propose>(std::any_cast<GameMove>(&session.currentMove(number)));
            if (!other || number == amend.entry ||
                stateIn(session.positionAfter(number)).round.number != then.round.number)
                continue;
            Propose swapped = *other;
            if (bid && other->player == to)
                swapped.player = from;
            if (bid && !bid->word.isEmpty() && other->word == bid->word)
                swapped.word = std::get<Propose>(logged).word;
            if (!bid && other->player == from && then[to].proposals.isEmpty())
                swapped.player = to;
            if (swapped.player != other->player || swapped.word != other->word)
                edits.append({number, GameMove(swapped)});
        }
        return edits;
    }
};

} // namespace

const Hindsight& hindsight() {
    static const RegleHindsight instance;
    return instance;
}

} // namespace croupier::regle
