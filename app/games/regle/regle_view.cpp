#include "app/games/regle/regle_view.h"

#include "app/games/regle/dictionary/rule_text.h"

namespace croupier::regle {
namespace {

// A table never needs more; the charts have the rest.
constexpr int seriesShown = 40;

enum class Look { Idle, Leading, Out };

QString winningRulesText(const State& state) {
    QStringList texts;
    for (const NotedRule& rule : state.winningRules.toList())
        texts.append(ruleText(rule));
    return texts.join(" · ");
}

class Viewer {
public:
    explicit Viewer(const Moment& moment)
        : m_position(positionOf(*moment.position)), m_state(m_position.state()), m_names(moment.names),
          m_adviser(moment) {}

    [[nodiscard]] QList<SeriesView> series() const {
        QList<SeriesView> words;
        for (const SeriesWord& item : m_state.series.toList(seriesShown))
            words.append({shownWord(item.word), ruleText(item.rule),
                          item.winner ? Tr::tr("won by %1").arg(m_names[item.winner]) : Tr::tr("pilot"),
                          !item.winner, item.entry});
        return words;
    }

    [[nodiscard]] TileView tile(Seat seat) const {
        const SharedList<Proposal>& proposals = m_state[seat].proposals;
        const auto [look, statusText] = status(seat);
        const bool flagged = m_state.phase == Phase::Proposals || m_state.phase == Phase::Betting;
        return {.seat = seat.number,
                .name = m_names[seat],
                .chips = countOf(m_state.hand(seat)),
                .stake = countOf(m_state.stake(seat)),
                .word = proposals.isEmpty() ? QString() : proposals.last().word,
                .wordEntry = proposals.isEmpty() ? 0 : proposals.last().entry,
                .flag = flagged ? m_adviser.flagOn(wordOf(m_state, seat)) : QString(),
                .unlisted = !proposals.isEmpty() && m_adviser.lacks(proposals.last().word),
                .status = statusText,
                .leading = look == Look::Leading,
                .out = look == Look::Out};
    }

    [[nodiscard]] RuleView ruleOf(Seat seat) const { return rule(seat, rivalsText(seat)); }

    [[nodiscard]] QList<ForbiddenView> forbidden() const {
        QList<ForbiddenView> all;
        for (const NotedRule& rule : m_state.winningRules.toList(seriesShown))
            all.prepend({ruleText(rule), rule.entry, m_adviser.checks(rule)});
        return all;
    }

    [[nodiscard]] WinView win() const {
        const Outcome& outcome = m_position.outcome();
        if (!outcome.roundWinner)
            return {};
        const bool battle = std::holds_alternative<BattleTimeout>(m_position.entry());
        const QString headline = battle ? Tr::tr("%1 wins the battle") : Tr::tr("%1 takes the pot");
        return {outcome.roundWinner.number, headline.arg(m_names[outcome.roundWinner]), outcome.word,
                countOf(outcome.winnings)};
    }

    [[nodiscard]] QList<BidView> bids() const {
        QList<BidView> all;
        for (const Proposal& proposal : latestProposals())
            all.append({proposal.entry, m_names[proposal.player], proposal.word, countOf(proposal.stake),
                        countOf(proposal.lowest), countOf(mostFor(proposal))});
        return all;
    }

    [[nodiscard]] RuleView ruleInBattle() const {
        const Seat seat = m_state.round.onTrial;
        const Player& player = m_state[seat];
        const QString given = player.battleWords.isEmpty()
                                  ? QString()
                                  : Tr::tr("Already given: %1").arg(player.battleWords.toList().join(", "));
        return rule(seat, wording::joined({rivalsText(seat), given}, "\n"));
    }

    [[nodiscard]] RuleView ruleOfChallenge() const {
        const QString earlier = winningRulesText(m_state);
        return rule(m_state.round.challenge.player,
                    earlier.isEmpty() ? earlier : Tr::tr("The word must not fit: %1").arg(earlier));
    }

private:
    [[nodiscard]] RuleView rule(Seat seat, const QString& notes) const {
        const NotedRule& noted = regle::ruleOf(m_state, seat);
        const words::CriteriaPtr& criteria = noted.criteria;
        const QString word = wordOf(m_state, seat);
        const QString advice = criteria ? adviceText(adviseOnCriteria(m_state, *criteria, word))
                                        : m_adviser.onRule(noted.text, word);
        const bool unchecked = m_adviser.hasDictionary() && !noted.isEmpty() && !m_adviser.checks(noted);
        return {.seat = seat.number,
                .name = m_names[seat],
                .word = word,
                .text = ruleText(noted),
                .entry = noted.entry,
                .criteria = {words::SharedCriteria::write(criteria).toObject()},
                .summary = m_adviser.summary(seat),
                .advice = wording::joined({advice, m_adviser.flagOn(word)}, " "),
                .notes = wording::joined({unchecked ? Tr::tr("Yours to judge.") : QString(), notes}, " ")};
    }

    [[nodiscard]] QList<Proposal> latestProposals() const {
        QList<Proposal> proposals = roundProposals(m_state);
        proposals.removeIf([&](const Proposal& proposal) {
            return proposal.entry != m_state[proposal.player].proposals.last().entry;
        });
        return proposals;
    }

    // A stake can grow only as far as the later bids would still beat it.
    [[nodiscard]] Chips mostFor(const Proposal& proposal) const {
        Chips most = m_state.allIn(proposal.player);
        for (const Proposal& later : roundProposals(m_state))
            if (later.order > proposal.order && later.stake < m_state.allIn(later.player))
                most = std::min(most, later.stake - Chips{1});
        return most;
    }

    [[nodiscard]] QString rivalsText(Seat seat) const {
        const QStringList words = rivalWords(m_state, seat);
        return words.isEmpty() ? QString() : Tr::tr("Must not cover: %1").arg(words.join(", "));
    }

    // The look of the tile, and the same in words.
    [[nodiscard]] std::pair<Look, QString> status(Seat seat) const {
        const Player& player = m_state[seat];
        if (player.presence != Presence::Playing)
            return {Look::Out, player.presence == Presence::Left ? Tr::tr("Left") : Tr::tr("Out")};
        if (player.exit == Exit::Folded)
            return {Look::Out, Tr::tr("Folded")};
        if (player.exit != Exit::None)
            return {Look::Out, player.exit == Exit::Rejected ? Tr::tr("Rejected") : Tr::tr("Counter failed")};
        if (seat == m_position.outcome().roundWinner)
            return {Look::Leading, Tr::tr("Takes %1").arg(chipsText(m_position.outcome().winnings))};
        if (seat == m_state.round.bancoCaller)
            return {Look::Leading, Tr::tr("Banco")};
        if (m_state.phase == Phase::CounterBanco && seat == m_state.round.challenge.player)
            return {Look::Leading, Tr::tr("Counter-banco")};
        if (!isContender(m_state, seat) || m_state.round.bancoCaller)
            return {Look::Idle, {}};
        if (m_state.phase == Phase::Showdown)
            return {seat == nextToState(m_state) ? Look::Leading : Look::Idle, showdownStatus(seat)};
        const bool leads = holdsHighestStake(m_state, seat);
        if (!m_state.hand(seat))
            return {leads ? Look::Leading : Look::Idle, Tr::tr("All-in")};
        if (leads)
            return {Look::Leading, Tr::tr("Leading")};
        return {Look::Idle, m_state.phase == Phase::Betting ? Tr::tr("To decide") : Tr::tr("Outbid")};
    }

    [[nodiscard]] QString showdownStatus(Seat seat) const {
        const QList<Seat> order = contenders(m_state);
        if (order.size() > 1 && seat == order.first())
            return Tr::tr("Spoke first");
        if (order.size() > 1 && seat == order.last())
            return Tr::tr("Spoke last");
        return m_state.hand(seat) ? QString() : Tr::tr("All-in");
    }

    const PositionOf<Game>& m_position;
    const State& m_state;
    const Names& m_names;
    Adviser m_adviser;
};

QList<Slide> slidesOf(const Outcome& outcome) {
    const auto spot = [](Account account) {
        const Seat holder = accounts::holder(account);
        return holder ? QString("seat-%1").arg(holder.number) : QString("pot");
    };
    QList<Slide> slides;
    for (const Transfer<Chips>& transfer : outcome.transfers)
        if (const Slide slide{spot(transfer.from), spot(transfer.to)};
            transfer.from != accounts::box && !slides.contains(slide))
            slides.append(slide);
    return slides;
}

} // namespace

RegleView viewOf(const Moment& moment) {
    const State& state = stateOf(*moment.position);
    const Viewer viewer(moment);
    const bool contested = state.phase == Phase::Betting || state.phase == Phase::Showdown;
    RegleView view{.phase = phaseName(state.phase),
                   .pot = countOf(pot(state)),
                   .series = viewer.series(),
                   .winningRules = winningRulesText(state),
                   .forbidden = viewer.forbidden(),
                   .win = viewer.win(),
                   .bids = state.phase == Phase::Proposals ? viewer.bids() : QList<BidView>(),
                   .bancoCaller = state.round.bancoCaller ? moment.names[state.round.bancoCaller] : QString(),
                   .slides = slidesOf(positionOf(*moment.position).outcome()),
                   .adviser = Adviser(moment)};
    QStringList words;
    if (state.series.size() > seriesShown)
        words << state.pilot << "…";
    for (const SeriesView& item : std::as_const(view.series))
        words.append(item.word);
    view.seriesLine = words.join(" · ");
    for (const Seat seat : state.circle.seats) {
        TileView tile = viewer.tile(seat);
        if (contested && tile.wordEntry != 0)
            tile.rule = viewer.ruleOf(seat);
        if (contested)
            (tile.wordEntry == 0 ? view.bench : view.contest).append(tile);
        view.tiles.append(tile);
        const QString stranger =
            tile.unlisted ? Tr::tr("Not in the dictionary: %1.").arg(wording::quoted(tile.word)) : QString();
        view.flags = wording::joined({view.flags, tile.flag.isEmpty() ? stranger : tile.flag}, " ");
    }
    if (view.flags.isEmpty() && state.series.size() == 1 && view.adviser.lacks(state.pilot))
        view.flags = Tr::tr("Not in the dictionary: %1.").arg(wording::quoted(state.pilot));
    if (state.phase == Phase::Showdown)
        view.nextToState = nextToState(state).number;
    view.hasCheckedRules = std::any_of(view.contest.cbegin(), view.contest.cend(), [](const TileView& tile) {
        return !tile.rule.summary.text.isEmpty();
    });
    if (state.phase == Phase::Battle) {
        view.trial = viewer.ruleInBattle();
        view.trialEntry = state[state.round.onTrial].proposals.last().entry;
    } else if (state.phase == Phase::CounterBanco) {
        view.trial = viewer.ruleOfChallenge();
        view.trialEntry = state.round.challenge.entry;
    }
    return view;
}

QList<TileView> RegleView::side(bool second) const {
    const qsizetype half = (tiles.size() + 1) / 2;
    return second ? QList<TileView>(tiles.rbegin(), tiles.rend() - half) : tiles.first(half);
}

BidView RegleView::bid(int entry) const {
    const auto found =
        std::find_if(bids.begin(), bids.end(), [&](const BidView& each) { return each.entry == entry; });
    return found == bids.end() ? bids.value(bids.size() - 1) : *found;
}

BidView RegleView::wordlessBidAfter(int entry) const {
    const auto given =
        std::find_if(bids.begin(), bids.end(), [&](const BidView& each) { return each.entry == entry; });
    const auto found = std::find_if(bids.begin(), bids.end(), [&](const BidView& each) {
        return each.word.isEmpty() && (given == bids.end() ? each.entry > entry : &each > &*given);
    });
    return found == bids.end() ? BidView() : *found;
}

} // namespace croupier::regle
