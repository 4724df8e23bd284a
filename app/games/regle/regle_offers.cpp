#include "app/games/regle/regle_offers.h"

#include "app/games/regle/dictionary/adviser.h"
#include "app/games/regle/dictionary/rule_text.h"
#include "app/interfaces/reseating.h"
#include "core/regle/findings.h"

namespace croupier::regle {
namespace {

// A blank's sample, where the rules want some text.
constexpr auto anyText = "?";

class Offerer {
public:
    explicit Offerer(const Viewpoint& viewpoint)
        : m_viewpoint(viewpoint), m_names(viewpoint.moment.names),
          m_state(stateOf(*viewpoint.moment.position)) {}

    // Shown throughout its phase.
    [[nodiscard]] Offer offer(Offer draft, const GameMove& entry) const {
        const Objection objection = check(m_state, entry);
        if (objection && objection->is(Reason::WrongPhase))
            return {};
        if (!objection && !m_state.winningRules.isEmpty() && m_viewpoint.role.runsTheTable())
            draft.consent = doubtAbout(entry);
        return m_viewpoint.offer(std::move(draft), entry);
    }

    [[nodiscard]] PlayerOffers player(Seat seat) const {
        const bool own = m_viewpoint.role.player == seat;
        const QString number = own ? QString() : QString("-%1").arg(seat.number);
        const Chips lowest = lowestBid(m_state, seat);
        const Blank stake{"stake", Tr::tr("%1 raises").arg(m_names[seat]), countOf(lowest),
                          countOf(m_state.allIn(seat))};
        const Offer raise =
            offer({"raise" + number, own ? Tr::tr("Raise", "to oneself") : Tr::tr("Raise"), {}, {stake}},
                  Raise{seat, lowest});
        const Offer fold =
            offer({"fold" + number, own ? Tr::tr("Fold", "to oneself") : Tr::tr("Fold")}, Fold{{seat}});
        const QString call = !raise.live ? Tr::tr("All-in %1")
                             : own       ? Tr::tr("Call at %1")
                                         : Tr::tr("Call %1");
        return {.propose = offer({.text = Tr::tr("Bid %1?").arg(wording::number(lowest.value))},
                                 Propose{seat, lowest})
                               .ifLive(),
                .counter = offer({{},
                                  Tr::tr("Counter?"),
                                  {},
                                  {{"word", Tr::tr("%1 counters the banco").arg(m_names[seat])}, {"rule"}}},
                                 CounterBanco{seat})
                               .ifLive(),
                .fold = fold.ifLive(),
                .call = offer({"call" + number, call.arg(wording::number(callStake(m_state, seat).value))},
                              Call{{seat}})
                            .ifLive(),
                .raise = raise.onlyIf(fold.live),
                .stateRule = m_viewpoint.offer(
                    {.blanks = own ? QList<Blank>{{"rule"}} : QList<Blank>{{"rule"}, {"criteria"}}},
                    GameMove(StateRule{seat, anyText})),
                .reject = rejection(seat, "reject" + number),
                .award = offer({"award" + number, Tr::tr("Wins")}, Award{{seat}}).ifLive()};
    }

    [[nodiscard]] Offer rejection(Seat seat, const QString& name) const {
        Offer rejecting = offer({name, Tr::tr("Reject")}, Reject{seat}).ifLive();
        if (!rejecting.live)
            return rejecting;
        Blank flaw{
            "flaw",
            wording::elided(Tr::tr("What is wrong with %1’s rule?"), m_names[seat]).arg(m_names[seat])};
        for (const QString& id : flawNames().names)
            flaw.choices.append({static_cast<int>(flaw.choices.size()) + 1, labelFor(id), {}, id});
        rejecting.blanks = {flaw};
        return rejecting;
    }

    // Its blank is any player for whom the entry is allowed.
    template <class One>
    [[nodiscard]] Offer forSomebody(const char* name, const QString& text, const QString& question) const {
        QList<std::pair<Pick, Move>> candidates;
        for (const Seat seat : seats(m_state)) {
            const QString detail =
                OneOf<One, Strike, Award> ? shownWord(wordOf(m_state, seat)) : chipsText(m_state.allIn(seat));
            candidates.append({{seat.number, m_names[seat], detail, seat.number}, GameMove(One{{seat}})});
        }
        return m_viewpoint.choice({name, text, {}, {{"player", question}}}, candidates);
    }

    [[nodiscard]] Offer battle() const {
        Offer draft{"battle"};
        if (m_state.phase == Phase::Showdown && contenders(m_state).size() > 2)
            draft.blanks = {{.path = "players",
                             .question = Tr::tr("Whose rules go to battle?"),
                             .choices = forSomebody<Award>("", {}, {}).next().choices}};
        return offer(draft, Battle{});
    }

    void addTrial(RegleOffers& offers) const {
        const Round& round = m_state.round;
        const auto takesThePot = [this](Seat seat) { return Tr::tr("%1 takes the pot").arg(m_names[seat]); };
        if (m_state.phase == Phase::Battle) {
            offers.ruleFails = offer({"battle-word",
                                      Tr::tr("Word found"),
                                      Tr::tr("Next: %1").arg(m_names[nextOnTrial(m_state)]),
                                      {{"word"}}},
                                     BattleWord{});
            offers.ruleHolds =
                offer({"battle-timeout", Tr::tr("No word"), takesThePot(round.onTrial)}, BattleTimeout{});
            offers.trialRule = offers.of(round.onTrial.number).stateRule;
        } else if (m_state.phase == Phase::CounterBanco) {
            const Challenge& challenge = round.challenge;
            offers.ruleFails = offer(
                {"counter-invalid", Tr::tr("The rule fails"), Tr::tr("Back to the banco")}, CounterInvalid{});
            offers.ruleHolds = offer(
                {"counter-valid", Tr::tr("The rule holds"), takesThePot(challenge.player)}, CounterValid{});
            offers.trialRule =
                m_viewpoint.amendment({.blanks = {{"with.rule"}, {"with.criteria"}}}, challenge.entry,
                                      GameMove(CounterBanco{challenge.player, challenge.word}));
        }
    }

private:
    // Of an entry that would give the round to a word that the dictionary has flagged. Closing the proposals
    // is the last chance to strike one, and a fold on a phone could then make it win.
    [[nodiscard]] Consent doubtAbout(const GameMove& entry) const {
        const Seat winner = regle::apply(m_state, entry, m_viewpoint.moment.count + 1)->outcome.roundWinner;
        if (std::holds_alternative<BancoStands>(entry) ||
            (!winner && !std::holds_alternative<CloseProposals>(entry)))
            return {};
        for (const Seat seat : winner ? QList{winner} : contenders(m_state)) {
            const QString word = wordOf(m_state, seat);
            const QString flag = Adviser(m_viewpoint.moment).flagOn(word);
            if (flag.isEmpty())
                continue;
            const QString question =
                winner ? Tr::tr("Does “%1” win all the same?") : Tr::tr("Does “%1” stay all the same?");
            const auto [refusal, move] = wayToRefuse(seat);
            return {question.arg(word),
                    flag,
                    Tr::tr("Not yet"),
                    winner ? Tr::tr("It wins") : Tr::tr("It stays"),
                    refusal,
                    entryJson(move)};
        }
        return {};
    }

    [[nodiscard]] std::pair<QString, GameMove> wayToRefuse(Seat seat) const {
        if (m_state.phase == Phase::Proposals)
            return {Tr::tr("Strike the word"), Strike{{seat}}};
        // While they bet, the rules let no word be struck or rejected.
        if (m_state.phase == Phase::Betting)
            return {Tr::tr("Void this round"), VoidRound{}};
        if (m_state.phase == Phase::CounterBanco)
            return {Tr::tr("Reject the word"), CounterInvalid{}};
        return {Tr::tr("Reject the word"), Reject{.player = seat, .flaw = Flaw::OldRule}};
    }

    const Viewpoint& m_viewpoint;
    const Names& m_names;
    const State& m_state;
};

Offer completion(const Viewpoint& viewpoint, int entry, const QString& field) {
    const Session& session = *viewpoint.moment.session;
    const auto* made = session.stands(entry)
                           ? std::get_if<Propose>(std::any_cast<GameMove>(&session.currentMove(entry)))
                           : nullptr;
    if (!made)
        return {};
    return viewpoint.amendment(
        {.blanks = {{"with." + field}}}, entry,
        GameMove(Propose{made->player, made->stake, field == "word" ? anyText : made->word}));
}

} // namespace

RegleOffers offersFor(const Viewpoint& viewpoint) {
    const State& state = stateOf(*viewpoint.moment.position);
    const Offerer offerer(viewpoint);
    RegleOffers offers{viewpoint};
    const bool host = viewpoint.role.runsTheTable();
    for (const Seat seat : seats(state))
        offers.players.append(host || viewpoint.role.player == seat ? offerer.player(seat) : PlayerOffers());
    if (!host)
        return offers;
    offers.pilot = offerer.offer({.blanks = {{"word"}}}, Pilot{anyText});
    offers.closeProposals = offerer.offer({"close-proposals", Tr::tr("Close proposals")}, CloseProposals{});
    offers.strike =
        offerer.forSomebody<Strike>("strike", Tr::tr("Strike a word"), Tr::tr("Which word is not allowed?"))
            .onlyIf(offers.closeProposals.shown);
    offers.banco = offerer.forSomebody<Banco>("banco", Tr::tr("Banco!"), Tr::tr("Who calls banco?"))
                       .onlyIf(offers.closeProposals.shown);
    offers.bancoStands = offerer.offer(
        {"banco-stands", Tr::tr("The banco stands"), Tr::tr("This ends the game")}, BancoStands{});
    offers.battle = offerer.battle();
    offerer.addTrial(offers);
    offers.join = viewpoint.offer({"join", Tr::tr("A latecomer joins"), {}, {{"name"}}},
                                  GameMove(Join{anyText, state.options.chips}));
    offers.reseat = reseatOffer(viewpoint, state.circle, GameMove(Reseat{{1}, {2}}));
    offers.leave = offerer.forSomebody<Leave>("leave", Tr::tr("A player leaves"), Tr::tr("Who is leaving?"));
    offers.voidRound = viewpoint.offer({"void", Tr::tr("Void this round")}, GameMove(VoidRound{}));
    offers.adjust = viewpoint.offer({"adjust", Tr::tr("Adjust chips"), {}, {{"from"}, {"to"}, {"chips"}}},
                                    GameMove(sampleAdjustment(state)));
    return offers;
}

Offer RegleOffers::wordFor(int entry) const {
    return completion(viewpoint, entry, "word");
}

Offer RegleOffers::stakeFor(int entry) const {
    return completion(viewpoint, entry, "stake");
}

Offer RegleOffers::checking(int entry) const {
    const Session* session = viewpoint.moment.session;
    if (!session || !session->stands(entry))
        return {};
    return std::visit(
        [&](auto stated) {
            if constexpr (requires { stated.unchecked; }) {
                const QString reading =
                    stated.criteria ? QString() : Adviser(viewpoint.moment).readingOf(stated.rule);
                stated.unchecked = !stated.unchecked;
                if (!reading.isEmpty())
                    return viewpoint.amendment(
                        {stated.unchecked ? "dismiss" : "check",
                         stated.unchecked ? Tr::tr("Checked as:") : Tr::tr("Check it as:"), reading},
                        entry, GameMove(stated));
            }
            return Offer();
        },
        std::any_cast<GameMove>(session->currentMove(entry)));
}

// If any player can spare a chip, the richest can.
Adjust sampleAdjustment(const State& state) {
    QList<Seat> playing = stillPlaying(state);
    std::stable_sort(playing.begin(), playing.end(),
                     [&](Seat left, Seat right) { return state.hand(left) > state.hand(right); });
    return {playing.value(0), playing.value(1), {1}};
}

} // namespace croupier::regle
