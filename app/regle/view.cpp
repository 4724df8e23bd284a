#include "app/regle/view.h"

#include "app/regle/dictionary/adviser.h"
#include "app/regle/dictionary/rule_text.h"
#include "app/wording/formats.h"

namespace croupier::regle {
namespace {

// The strip scrolls, but a table never needs more; the charts have the rest.
constexpr int seriesShown = 24;

QString joined(const QList<Advice>& advice) {
    QStringList texts;
    for (const Advice& item : advice)
        texts.append(adviceText(item));
    return texts.join(u' ');
}

QString winningRulesText(const State& state) {
    QStringList texts;
    for (const SeriesWord& item : winningRules(state))
        texts.append(ruleText(item.rule, item.criteria));
    return texts.join(" · ");
}

class Viewer {
public:
    Viewer(const State& state, const Names& names, const Adviser& adviser)
        : m_state(state), m_names(names), m_adviser(adviser) {}

    [[nodiscard]] QJsonArray series() const {
        QJsonArray words;
        for (const SeriesWord& item : m_state.series.toList(seriesShown)) {
            const QString origin = item.winner ? m_names[item.winner] : Tr::tr("pilot");
            words.append(QJsonObject{{"word", shownWord(item.word)},
                                     {"rule", ruleText(item.rule, item.criteria)},
                                     {"origin", origin},
                                     {"pilot", !item.winner},
                                     {"entry", item.entry}});
        }
        return words;
    }

    [[nodiscard]] QJsonArray tiles(const QList<Seat>& shown) const {
        QJsonArray rows;
        for (const Seat seat : shown)
            rows.append(tile(seat));
        return rows;
    }

    // Everybody who has proposed, in the order in which the table hears them.
    [[nodiscard]] QList<Seat> speakers() const {
        QList<Seat> order;
        for (const Proposal& proposal : latestProposals())
            order.append(proposal.player);
        if (m_state.phase == Phase::Showdown)
            std::reverse(order.begin(), order.end());
        return order;
    }

    [[nodiscard]] QJsonArray contest() const {
        QJsonArray rows;
        for (const Seat seat : speakers()) {
            QJsonObject row = tile(seat);
            row.insert("contending", isContender(m_state, seat));
            row.insert("decides", allows(Fold{{seat}}));
            row.insert("callStake", callStake(m_state, seat).value);
            row.insert("canRaise", allows(Raise{seat, lowestBid(m_state, seat)}));
            row.insert("mostStake", m_state.allIn(seat).value);
            addRule(row, seat, m_state[seat].rule, m_state[seat].criteria);
            row.insert("rivals", rivalsText(seat));
            rows.append(row);
        }
        return rows;
    }

    // Each contender's latest proposal, which the croupier may still be filling in.
    [[nodiscard]] QJsonArray bids() const {
        QJsonArray rows;
        const QList<Proposal> proposals = latestProposals();
        for (const Proposal& proposal : proposals)
            rows.append(QJsonObject{{"entry", proposal.entry},
                                    {"name", m_names[proposal.player]},
                                    {"word", proposal.word},
                                    {"stake", proposal.stake.value},
                                    {"lowest", proposal.lowest.value},
                                    {"most", mostFor(proposal).value}});
        return rows;
    }

    [[nodiscard]] QJsonObject trial() const {
        const bool battle = m_state.phase == Phase::Battle;
        const Challenge& challenge = m_state.round.challenge;
        if (!battle && m_state.phase != Phase::CounterBanco) {
            QJsonObject nobody{{"seat", 0},  {"name", ""},  {"word", ""},
                               {"entry", 0}, {"notes", ""}, {"next", ""}};
            addRule(nobody, {}, {}, {});
            return nobody;
        }
        const Seat seat = battle ? m_state.round.onTrial : challenge.player;
        QStringList notes{battle ? rivalsText(seat) : QString()};
        if (const QString earlier = winningRulesText(m_state); !battle && !earlier.isEmpty())
            notes.append(Tr::tr("The word must not fit: %1").arg(earlier));
        if (battle && !m_state[seat].battleWords.isEmpty())
            notes.append(Tr::tr("Already given: %1").arg(m_state[seat].battleWords.toList().join(", ")));
        notes.removeAll(QString());
        QJsonObject row{{"seat", seat.number},
                        {"name", m_names[seat]},
                        {"word", wordOf(m_state, seat)},
                        {"entry", battle ? m_state[seat].proposals.last().entry : challenge.entry},
                        {"notes", notes.join(u'\n')},
                        {"next", battle ? m_names[nextOnTrial(m_state)] : QString()}};
        addRule(row, seat, battle ? m_state[seat].rule : challenge.rule,
                battle ? m_state[seat].criteria : challenge.criteria);
        return row;
    }

    // The players for whom this entry is allowed, for a picker.
    template <class One>
    [[nodiscard]] QJsonArray candidates() const {
        QJsonArray rows;
        for (const Seat seat : seats(m_state)) {
            const bool byWord = std::is_same_v<One, Strike> || std::is_same_v<One, Award>;
            if (allows(One{{seat}}))
                rows.append(QJsonObject{{"seat", seat.number},
                                        {"name", m_names[seat]},
                                        {"detail", byWord ? shownWord(m_state[seat].proposals.last().word)
                                                          : chipsText(m_state.allIn(seat))}});
        }
        return rows;
    }

    [[nodiscard]] bool allows(const Entry& entry) const { return !check(m_state, entry); }

    [[nodiscard]] bool allowsAnyAdjustment() const {
        const QList<Seat> playing = stillPlaying(m_state);
        return std::any_of(playing.begin(), playing.end(), [&](Seat seat) {
            return allows(Adjust{seat, seat == playing.first() ? playing.last() : playing.first(), {1}});
        });
    }

private:
    void addRule(QJsonObject& row, Seat seat, const QString& typed,
                 const words::CriteriaPtr& criteria) const {
        const QString word = seat ? wordOf(m_state, seat) : QString();
        row.insert("rule", ruleText(typed, criteria));
        row.insert("criteria", words::SharedCriteria::write(criteria));
        row.insert("summary", m_adviser.summary(seat));
        const QList<Advice> advice =
            criteria ? adviseOnCriteria(m_state, *criteria, word) : adviseOnRule(m_state, typed, word);
        row.insert("advice", wording::joined({joined(advice), m_adviser.flagOn(word)}, " "));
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
            if (later.entry > proposal.entry && later.stake < m_state.allIn(later.player))
                most = std::min(most, later.stake - Chips{1});
        return most;
    }

    [[nodiscard]] QString rivalsText(Seat seat) const {
        const QStringList words = rivalWords(m_state, seat);
        return words.isEmpty() ? QString() : Tr::tr("Must not cover: %1").arg(words.join(", "));
    }

    // The look of the tile, and the same in words.
    [[nodiscard]] std::pair<QString, QString> status(Seat seat) const {
        const Player& player = m_state[seat];
        if (player.presence != Presence::Playing)
            return {"out", player.presence == Presence::Left ? Tr::tr("Left") : Tr::tr("Out")};
        if (player.exit == Exit::Folded)
            return {"out", Tr::tr("Folded")};
        if (player.exit != Exit::None)
            return {"out", player.exit == Exit::Rejected ? Tr::tr("Rejected") : Tr::tr("Counter failed")};
        if (seat == m_state.round.bancoCaller)
            return {"leading", Tr::tr("Banco")};
        if (m_state.phase == Phase::CounterBanco && seat == m_state.round.challenge.player)
            return {"leading", Tr::tr("Counter-banco")};
        if (!isContender(m_state, seat) || m_state.round.bancoCaller)
            return {"idle", {}};
        if (m_state.phase == Phase::Showdown)
            return {"idle", showdownStatus(seat)};
        const bool leads = holdsHighestStake(m_state, seat);
        if (!m_state.hand(seat))
            return {leads ? "leading" : "idle", Tr::tr("All-in")};
        if (leads)
            return {"leading", Tr::tr("Leading")};
        return {"idle", m_state.phase == Phase::Betting ? Tr::tr("To decide") : Tr::tr("Outbid")};
    }

    [[nodiscard]] QString showdownStatus(Seat seat) const {
        const QList<Seat> order = contenders(m_state);
        if (order.size() > 1 && seat == order.first())
            return Tr::tr("Spoke first");
        if (order.size() > 1 && seat == order.last())
            return Tr::tr("Spoke last");
        return m_state.hand(seat) ? QString() : Tr::tr("All-in");
    }

    [[nodiscard]] QJsonObject tile(Seat seat) const {
        const SharedList<Proposal>& proposals = m_state[seat].proposals;
        const auto [look, statusText] = status(seat);
        const Chips lowest = lowestBid(m_state, seat);
        return {{"seat", seat.number},
                {"name", m_names[seat]},
                {"chips", m_state.hand(seat).value},
                {"stake", m_state.stake(seat).value},
                {"word", proposals.isEmpty() ? QString() : proposals.last().word},
                {"wordEntry", proposals.isEmpty() ? 0 : proposals.last().entry},
                {"flag", m_state.phase == Phase::Proposals || m_state.phase == Phase::Betting
                             ? m_adviser.flagOn(wordOf(m_state, seat))
                             : QString()},
                {"look", look},
                {"status", statusText},
                {"lowestStake", lowest.value},
                {"canPropose", allows(Propose{seat, lowest})},
                {"canCounter", m_state.phase == Phase::Banco && !checkChallenger(m_state, seat)}};
    }

    const State& m_state;
    const Names& m_names;
    const Adviser& m_adviser;
};

// From and to a seat, or 0 for the pot.
QJsonArray slides(const Outcome& outcome) {
    QJsonArray rows;
    for (const Transfer<Chips>& transfer : outcome.transfers) {
        const QJsonObject row{{"from", accounts::holder(transfer.from).number},
                              {"to", accounts::holder(transfer.to).number}};
        if (!rows.contains(row))
            rows.append(row);
    }
    return rows;
}

} // namespace

QJsonObject viewOf(const PositionOf<Game>& position, const Names& names, const QString& wordLanguage) {
    const State& state = position.state();
    const Adviser adviser(state, names, wordLanguage);
    const Viewer viewer(state, names, adviser);
    const bool contested = state.phase == Phase::Betting || state.phase == Phase::Showdown;
    QList<Seat> bench = contested ? seats(state) : QList<Seat>();
    bench.removeIf([&](Seat seat) { return !state[seat].proposals.isEmpty(); });
    return {{"phase", phaseName(state.phase)},
            {"pot", pot(state).value},
            {"series", viewer.series()},
            {"winningRules", winningRulesText(state)},
            {"dictionary", adviser.language()},
            {"tiles", viewer.tiles(seats(state))},
            {"bids", state.phase == Phase::Proposals ? viewer.bids() : QJsonArray()},
            {"contest", contested ? viewer.contest() : QJsonArray()},
            {"bench", viewer.tiles(bench)},
            {"trial", viewer.trial()},
            {"bancoCaller", state.round.bancoCaller ? names[state.round.bancoCaller] : QString()},
            {"mayStrike", viewer.candidates<Strike>()},
            {"mayLeave", viewer.candidates<Leave>()},
            {"mayBanco", viewer.candidates<Banco>()},
            {"mayWin", viewer.candidates<Award>()},
            {"canClose", viewer.allows(CloseProposals{})},
            {"canBattle", viewer.allows(Battle{})},
            {"canVoid", viewer.allows(VoidRound{})},
            {"canAdjust", viewer.allowsAnyAdjustment()},
            {"slides", slides(position.outcome())}};
}

QString adviceOn(const State& state, const QJsonObject& question) {
    if (question.contains("battleWord"))
        return joined(adviseOnBattleWord(state, question["battleWord"].toString()));
    return joined(adviseOnRule(state, question["rule"].toString(), question["word"].toString()));
}

} // namespace croupier::regle
