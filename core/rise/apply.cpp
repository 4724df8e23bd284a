#include "core/rise/game.h"

namespace croupier::rise {
namespace {

constexpr int cardsForAPower = 3;

// Works on a copy of the state, which a refusal throws away.
class Scorer {
public:
    explicit Scorer(Step<State, Outcome>& step) : m_state(step.state), m_outcome(step.outcome) {}

    Objection operator()(const Trick& entry) {
        if (entry.family.has_value() != entry.cards.has_value())
            return json::within(entry.family ? "cards" : "family", {Fault::MissingField});
        if (entry.cards > longestTrick(m_state))
            return Refusal{.reason = Reason::TrickTooLong, .bound = longestTrick(m_state)};
        score(entry.player, &Tally::tricks, {1});
        if (!entry.cards)
            m_state.piles.reset();
        else if (ByFamily* piles = pilesIfLeft(*entry.cards))
            (*piles)[*entry.family] += *entry.cards;
        return {};
    }
    Objection operator()(const Reinforce& entry) {
        if (ByFamily* piles = pilesIfLeft(1))
            ++(*piles)[entry.family];
        return {};
    }
    Objection operator()(const Power& entry) {
        if (!m_state.options.powers)
            return Refusal{Reason::NoPowers};
        score(entry.player, &Tally::powers, powerPoints(entry.suit));
        if (takesABase(entry.suit) && !entry.base)
            m_state.piles.reset();
        ByFamily* piles = pilesIfLeft(cardsForAPower);
        if (!piles)
            return {};
        if (entry.suit == Family::Hearts)
            (*piles)[*entry.base] += cardsForAPower;
        else
            m_state.discards += cardsForAPower;
        if (entry.suit == Family::Spades)
            takeFrom(*entry.base, cardsForAPower);
        if (entry.suit == Family::Clubs)
            for (const Family family : families)
                takeFrom(family, 1);
        return {};
    }
    Objection operator()(const King& entry) {
        if (!m_state.options.powers)
            return Refusal{Reason::NoPowers};
        if (entry.from == entry.to)
            return Refusal{Reason::SameBase};
        if (ByFamily* piles = pilesIfLeft(cardsForAPower)) {
            m_state.discards += cardsForAPower;
            takeFrom(entry.from, (*piles)[entry.from]);
            (*piles)[entry.to] += m_outcome.cards;
        }
        return {};
    }
    Objection operator()(const ScoreRound& entry) {
        const qsizetype players = m_state.scores.size();
        if (entry.contracts.size() != players)
            return Refusal{.reason = Reason::OneContractEach, .bound = players};
        if (Objection objection = checkCount(m_state, entry.piles)) {
            if (!entry.force || !objection->is(Reason::Miscount))
                return objection;
            m_outcome.miscount = static_cast<int>(objection->amount);
        }
        const ByFamily piles = entry.piles ? *entry.piles : *m_state.piles;
        const ByFamily points = familyPoints(piles);
        for (qsizetype index = 0; index < players; ++index)
            score(Seat::at(index), &Tally::contract, {points[entry.contracts[index]]});
        m_state.rounds.append(
            {std::exchange(m_state.tallies, QList<Tally>(players)), entry.contracts, piles, points});
        m_state.piles = ByFamily();
        m_state.discards = 0;
        m_state.dealer = m_state.circle.after(m_state.dealer);
        m_state.opener = m_state.circle.after(m_state.opener);
        m_state.over = m_state.rounds.size() == m_state.lastRound;
        return {};
    }
    Objection operator()(const Adjust& entry) {
        if (!entry.points)
            return Refusal{Reason::NoPoints};
        score(entry.player, &Tally::adjustments, entry.points);
        return {};
    }
    Objection operator()(const Dealer& entry) {
        m_state.dealer = entry.player;
        m_state.opener = m_state.circle.after(entry.player);
        return {};
    }
    Objection operator()(const Opener& entry) {
        m_state.opener = entry.player;
        return {};
    }
    Objection operator()(const Reseat& entry) {
        if (Objection objection = m_state.circle.check(entry))
            return objection;
        // The first card stays with the dealer's neighbour, if that is who had it.
        const bool neighbourOpens = m_state.opener == m_state.circle.after(m_state.dealer);
        m_state.circle.apply(entry);
        if (neighbourOpens)
            m_state.opener = m_state.circle.after(m_state.dealer);
        return {};
    }
    Objection operator()(const ExtraRound& /*entry*/) {
        if (tied(m_state).isEmpty())
            return Refusal{Reason::NoTie};
        m_state.lastRound = static_cast<int>(m_state.rounds.size()) + 1;
        m_state.over = false;
        m_state.namedWinner = {};
        return {};
    }
    Objection operator()(const NameWinner& entry) {
        if (!tied(m_state).contains(entry.player))
            return Refusal{tied(m_state).isEmpty() ? Reason::NoTie : Reason::NotTied};
        m_state.namedWinner = entry.player;
        return {};
    }
    Objection operator()(const End& /*entry*/) {
        m_state.over = true;
        return {};
    }

private:
    void score(Seat seat, Points Tally::*source, Points points) {
        m_state.tallies[seat.index()].*source += points;
        m_state.scores[seat.index()] += points;
        m_outcome.scored += points;
    }

    // A missed tap never blocks a point: the piles are given up instead.
    ByFamily* pilesIfLeft(int cards) {
        if (m_state.piles && cardsLeft(m_state) < cards) {
            m_state.piles.reset();
            m_outcome.lostTrack = true;
        }
        return m_state.piles ? &*m_state.piles : nullptr;
    }

    void takeFrom(Family family, int most) {
        const int cards = std::min(most, (*m_state.piles)[family]);
        (*m_state.piles)[family] -= cards;
        m_outcome.cards += cards;
    }

    State& m_state;
    Outcome& m_outcome;
};

} // namespace

Result<Step<State, Outcome>> apply(const State& state, const GameMove& entry, int /*number*/) {
    Step<State, Outcome> step{state};
    const Objection objection = std::visit(
        [&]<class One>(const One& held) -> Objection {
            if (state.over && !OneOf<One, Adjust, ExtraRound, NameWinner>)
                return Refusal{Fault::GameOver};
            if constexpr (requires { held.player; }) {
                if (Objection absent = checkSeat(held.player, state.scores.size()))
                    return absent;
            }
            return Scorer(step)(held);
        },
        entry);
    if (objection)
        return *objection;
    return step;
}

} // namespace croupier::rise
