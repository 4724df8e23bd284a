// What an entry does, once check.cpp has allowed it.
#include "core/regle/game.h"

namespace croupier::regle {
namespace {

class Dealer {
public:
    Dealer(Step<State, Outcome>& step, int number)
        : m_state(step.state), m_outcome(step.outcome), m_entry(number) {}

    void operator()(const Pilot& entry) {
        for (const Seat seat : seats(m_state))
            move(accounts::hand(seat), accounts::antes, m_state.options.ante);
        addToSeries({entry.word, m_entry});
        openRound();
    }
    void operator()(const Propose& entry) {
        SharedList<Proposal>& proposals = player(entry.player).proposals;
        WordSet words = proposals.isEmpty() ? WordSet() : proposals.last().words;
        words.insert(entry.word);
        proposals.append({m_entry, ++m_state.round.proposalsMade, entry.player, entry.word, entry.stake,
                          lowestBid(m_state, entry.player), words});
        setStake(entry.player, entry.stake);
    }
    void operator()(const Strike& entry) {
        SharedList<Proposal>& proposals = player(entry.player).proposals;
        m_outcome.word = proposals.last().word;
        proposals.removeLast();
        setStake(entry.player, proposals.isEmpty() ? Chips() : proposals.last().stake);
    }
    void operator()(const Leave& entry) {
        player(entry.player).presence = Presence::Left;
        if (stillPlaying(m_state).size() == 1)
            (*this)(End{});
    }
    void operator()(const Join& entry) {
        m_outcome.subject = Seat::at(m_state.players.size());
        m_state.players.append(Player());
        m_state.latecomers.append({m_entry, entry.name});
        m_state.circle.widen();
        move(accounts::box, accounts::hand(m_outcome.subject), entry.chips);
    }
    void operator()(const Reseat& entry) { m_state.circle.apply(entry); }
    void operator()(const Adjust& entry) {
        move(accounts::hand(entry.from), accounts::hand(entry.to), entry.chips);
    }
    void operator()(const CloseProposals& /*entry*/) { goOnBetting(); }
    void operator()(const Fold& entry) {
        player(entry.player).exit = Exit::Folded;
        goOnBetting();
    }
    void operator()(const Call& entry) {
        setStake(entry.player, callStake(m_state, entry.player));
        goOnBetting();
    }
    void operator()(const Raise& entry) {
        setStake(entry.player, entry.stake);
        goOnBetting();
    }
    void operator()(const StateRule& entry) {
        player(entry.player).rule = {entry.rule, entry.criteria, entry.unchecked, m_entry};
    }
    void operator()(const Reject& entry) {
        player(entry.player).exit = Exit::Rejected;
        m_state.phase = Phase::Showdown;
        if (contenders(m_state).isEmpty())
            (*this)(VoidRound{});
    }
    void operator()(const Award& entry) {
        m_outcome.unopposed = contenders(m_state).size() == 1;
        winWithProposal(entry.player);
    }
    void operator()(const Battle& entry) {
        m_state.phase = Phase::Battle;
        m_state.round.battlers = contenders(m_state);
        m_state.round.battlers.removeIf(
            [&](Seat seat) { return entry.players && !entry.players->contains(seat); });
        putOnTrial(m_state.round.battlers.first());
    }
    void operator()(const BattleWord& entry) {
        const Round& round = m_state.round;
        m_outcome.subject = round.onTrial;
        if (!entry.word.isEmpty())
            player(round.onTrial).battleWords.append(entry.word);
        putOnTrial(nextOnTrial(m_state));
    }
    void operator()(const BattleTimeout& /*entry*/) { winWithProposal(m_state.round.onTrial); }
    void operator()(const Banco& entry) {
        setStake(entry.player, m_state.allIn(entry.player));
        m_state.round.bancoCaller = entry.player;
        m_state.phase = Phase::Banco;
    }
    void operator()(const CounterBanco& entry) {
        setStake(entry.player, m_state.allIn(entry.player));
        m_state.round.challenge = {
            m_entry, entry.player, entry.word, {entry.rule, entry.criteria, entry.unchecked, m_entry}};
        m_state.phase = Phase::CounterBanco;
    }
    void operator()(const CounterValid& /*entry*/) {
        const Challenge challenge = m_state.round.challenge;
        winRound({challenge.word, challenge.entry, challenge.rule, challenge.player});
    }
    void operator()(const CounterInvalid& /*entry*/) {
        m_outcome.subject = m_state.round.challenge.player;
        player(m_outcome.subject).exit = Exit::CounterFailed;
        m_state.phase = Phase::Banco;
    }
    void operator()(const BancoStands& /*entry*/) {
        payPot(m_state.round.bancoCaller);
        finish();
    }
    void operator()(const VoidRound& /*entry*/) {
        m_outcome.voided = true;
        returnStakes();
        openRound();
    }
    void operator()(const End& /*entry*/) {
        returnStakes();
        finish();
    }

private:
    Player& player(Seat seat) { return m_state.players[seat.index()]; }

    void move(Account from, Account to, Chips chips) {
        if (!chips)
            return;
        m_outcome.transfers.append({from, to, chips});
        m_state.ledger.post(m_outcome.transfers.last());
    }

    void setStake(Seat seat, Chips stake) {
        const Chips before = m_state.stake(seat);
        if (stake > before)
            move(accounts::hand(seat), accounts::stake(seat), stake - before);
        else
            move(accounts::stake(seat), accounts::hand(seat), before - stake);
        m_outcome.staked = std::max(m_outcome.staked, stake);
    }

    void returnStakes() {
        for (const Seat seat : seats(m_state))
            setStake(seat, {});
    }

    void goOnBetting() {
        const QList<Seat> left = contenders(m_state);
        const bool undecided =
            std::any_of(left.begin(), left.end(), [&](Seat seat) { return owesDecision(m_state, seat); });
        if (left.size() == 1)
            winWithProposal(left.first());
        else
            m_state.phase = undecided ? Phase::Betting : Phase::Showdown;
    }

    void putOnTrial(Seat seat) {
        m_state.round.onTrial = seat;
        m_state.round.trialOpenedBy = m_entry;
    }

    void winWithProposal(Seat winner) {
        if (m_state.options.shortCall == ShortCall::Capped)
            for (const Seat seat : seats(m_state))
                setStake(seat, std::min(m_state.stake(seat), m_state.stake(winner)));
        const Player& won = m_state[winner];
        const Proposal& proposal = won.proposals.last();
        winRound({proposal.word, proposal.entry, won.rule, winner});
    }

    void winRound(const SeriesWord& won) {
        payPot(won.winner);
        addToSeries(won);
        if (stillPlaying(m_state).size() == 1)
            finish();
        else
            openRound();
    }

    void payPot(Seat winner) {
        m_outcome.roundWinner = winner;
        m_outcome.winnings = pot(m_state);
        move(accounts::antes, accounts::hand(winner), m_state.ledger.balance(accounts::antes));
        for (const Seat seat : seats(m_state))
            move(accounts::stake(seat), accounts::hand(winner), m_state.stake(seat));
        for (const Seat seat : stillPlaying(m_state)) {
            if (!m_state.hand(seat)) {
                player(seat).presence = Presence::Eliminated;
                m_outcome.eliminated.append(seat);
            }
        }
    }

    void addToSeries(const SeriesWord& item) {
        m_outcome.word = item.word;
        m_state.series.append(item);
        if (!item.winner)
            m_state.pilot = item.word;
        if (!item.rule.isEmpty())
            m_state.winningRules.append(item.rule);
        m_state.seriesWords.insert(item.word);
    }

    void clearTable(Phase phase, const Round& round) {
        for (Player& each : m_state.players)
            each = {each.presence};
        m_state.phase = phase;
        m_state.round = round;
    }
    void openRound() { clearTable(Phase::Proposals, {m_state.round.number + 1, m_entry}); }
    void finish() { clearTable(Phase::Finished, {m_state.round.number}); }

    State& m_state;
    Outcome& m_outcome;
    int m_entry;
};

} // namespace

Result<Step<State, Outcome>> apply(const State& state, const GameMove& entry, int number) {
    if (Objection objection = check(state, entry))
        return *objection;
    Step<State, Outcome> step{state};
    std::visit(Dealer(step, number), entry);
    return step;
}

} // namespace croupier::regle
