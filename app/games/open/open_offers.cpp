#include "app/games/open/open_offers.h"

#include "app/interfaces/reseating.h"
#include "core/open/stakes.h"

namespace croupier::open {
namespace {

template <class One>
Offer naming(const Viewpoint& viewpoint, const QString& text, const QString& question) {
    QList<std::pair<Pick, Move>> candidates;
    for (const Seat seat : stateOf(*viewpoint.moment.position).circle.seats)
        candidates.append(
            {{seat.number, viewpoint.moment.names[seat], {}, seat.number}, GameMove(One{seat})});
    return viewpoint.choice({One::id, text, {}, {{"player", question}}}, candidates);
}

// It shows the score that each would come back with.
Offer comeBackOffer(const Viewpoint& viewpoint, const State& state) {
    QList<std::pair<Pick, Move>> candidates;
    for (const Seat seat : state.left)
        if (const Result<Step<State, Outcome>> step = apply(state, ComeBack{{seat}}, 0))
            candidates.append(
                {{seat.number, viewpoint.moment.names[seat],
                  Tr::tr("with %1").arg(standingText(step->state, state.sideOf(seat))), seat.number},
                 GameMove(ComeBack{{seat}})});
    return viewpoint.choice(
        {ComeBack::id, Tr::tr("A player comes back"), {}, {{"player", Tr::tr("Who comes back?")}}},
        candidates);
}

Offer joinOffer(const Viewpoint& viewpoint, const State& state) {
    const Offer draft{"join", Tr::tr("Seat a latecomer"), {}, {{"name"}, {"team"}}};
    return viewpoint.offer(
        draft, GameMove(state.is(Scoring::Belote) ? Join{"?", 1} : Join{"?", {}, fairStart(state)}));
}

Offer targetOffer(const Viewpoint& viewpoint, const State& state) {
    constexpr qint64 stride = Points::whole(50).value;
    Points target = state.options.target.value_or(Points());
    const bool raised = !state.options.target || (state.over() && !stoppedShort(state.options));
    for (int side = 0; raised && side < state.sides.size(); ++side)
        target = std::max(target, Points{std::min(((state.score(side).value / stride) + 1) * stride,
                                                  Points::whole(maxPoints).value)});
    return viewpoint
        .offer({"set-target", state.over() ? Tr::tr("Play on…") : Tr::tr("Move the target")},
               GameMove(SetTarget{target}))
        .ifLive()
        .onlyIf(hasRounds(state) && !(state.over() && countsDown(state.options)));
}

Offer bankruptcyOffer(const Viewpoint& viewpoint, const State& state) {
    Blank creditor{"to", Tr::tr("Who takes over what is left?")};
    creditor.choices.append({0, labelFor("bank"), {}, "bank"});
    QList<std::pair<Pick, Move>> candidates;
    for (const int side : state.playing()) {
        const Seat seat = state.sides[side].seats.first();
        creditor.choices.append({seat.number, sideText(state.sides[side], viewpoint.moment.names),
                                 standingText(state, side), seat.number});
        candidates.append({creditor.choices.last(), GameMove(KnockOut{seat})});
    }
    return viewpoint
        .choice(
            {"bankruptcy", Tr::tr("Bankruptcy"), {}, {{"player", Tr::tr("Who goes bankrupt?")}, creditor}},
            candidates)
        .ifLive()
        .onlyIf(isBanked(state));
}

Offer endOffer(const Viewpoint& viewpoint, const State& state) {
    QList<Seat> uncounted;
    const Points off = surplus(state);
    Points theirs = -off;
    for (int side = 0; side < state.sides.size(); ++side)
        if (!state.sides[side].counted && !state.fallen.contains(side)) {
            uncounted += state.sides[side].seats;
            theirs += state.balance(side) - state.sides[side].pocketed;
        }
    QString warning;
    if (!uncounted.isEmpty())
        warning = Tr::tr("Not counted yet: %1.").arg(viewpoint.moment.names.list(uncounted));
    else if (off)
        warning = refusalText(
            {.reason = Reason::StacksAreOff, .amount = off.value, .text = state.options.unit}, {});
    if (!uncounted.isEmpty() && state.is(Scoring::Cash))
        warning +=
            u' ' +
            Tr::tr("What is left on the table should be %1. If you end now, they keep what they bought.")
                .arg(amountText(theirs, state.options));
    Offer draft{"end-game", Tr::tr("Finish")};
    if (!warning.isEmpty())
        draft.consent = {Tr::tr("End the game now?"), warning, Tr::tr("Count again"),
                         Tr::tr("End it anyway")};
    return viewpoint.offer(draft, GameMove(End{bool(off)}))
        .onlyIf(state.is(Scoring::Cash) || state.is(Scoring::Knockout));
}

} // namespace

OpenOffers offersFor(const Viewpoint& viewpoint) {
    const State& state = stateOf(*viewpoint.moment.position);
    OpenOffers offers{
        .viewpoint = viewpoint,
        .setTarget = targetOffer(viewpoint, state),
        .extraRound =
            viewpoint.offer({"extra-round", Tr::tr("One more round")}, GameMove(ExtraRound{})).ifLive()};
    if (state.over())
        return offers;
    const bool staked = state.is(Scoring::Cash) || state.is(Scoring::Knockout);
    offers.score = viewpoint
                       .offer({"score", Tr::tr("Points outside a round"), {}, {{"player"}, {"points"}}},
                              GameMove(AddScore{{1}}))
                       .onlyIf(!staked);
    offers.join = joinOffer(viewpoint, state);
    offers.leave = naming<Leave>(viewpoint, Tr::tr("A player leaves"), Tr::tr("Who leaves?")).onlyIf(!staked);
    offers.comeBack = comeBackOffer(viewpoint, state).ifLive().onlyIf(!staked);
    offers.dealer = naming<Dealer>(viewpoint, Tr::tr("Change the dealer"), Tr::tr("Who deals this round?"))
                        .onlyIf(hasDealer(state));
    offers.reseat =
        reseatOffer(viewpoint, state.circle, GameMove(Reseat{{1}, {2}})).onlyIf(state.players() > 1);
    offers.bankruptcy = bankruptcyOffer(viewpoint, state);
    offers.end = endOffer(viewpoint, state);
    return offers;
}

const State& stateBefore(const Moment& moment, int round) {
    const int entry = roundAt(stateOf(*moment.position), round).entry;
    return stateOf(moment.session->stands(entry) ? moment.session->positionBeforeMove(entry)
                                                 : *moment.position);
}

Offer roundOffer(const Viewpoint& viewpoint, Offer draft, const GameMove& entry, int round) {
    draft.name = "pad-next";
    draft.text = round == 0 ? draft.text : Tr::tr("Correct");
    return round == 0
               ? viewpoint.offer(draft, entry)
               : viewpoint.amendment(draft, roundAt(stateOf(*viewpoint.moment.position), round).entry, entry);
}

QString whyUnreadable(const Refusal& refusal) {
    return refusal.is(Fault::OutOfRange)
               ? Tr::tr("A number is limited to %1.").arg(wording::number(maxPoints))
               : Tr::tr("Type a number or a sum, with two decimals at most.");
}

int OpenOffers::entryOf(int round) const {
    return roundAt(stateOf(*viewpoint.moment.position), round).entry;
}

int OpenOffers::roundOf(int entry) const {
    if (entry == 0)
        return 0;
    const QList<ScoredRound> rounds = stateOf(*viewpoint.moment.position).rounds.toList();
    const auto found = std::ranges::find(rounds, entry, &ScoredRound::entry);
    return found == rounds.end() ? 0 : static_cast<int>(found - rounds.begin()) + 1;
}

bool OpenOffers::holds(const Offer& draft) const {
    const Session& session = *viewpoint.moment.session;
    if (const int amended = draft.entry["entry"].toInt(); session.stands(amended))
        return draft.entry["with"] == session.rules().write(session.currentMove(amended));
    QJsonObject latest = session.size() > 0 ? session.entryJson(session.size()) : QJsonObject();
    const QJsonObject entry = draft.skipped().entry;
    for (const QString& key : latest.keys())
        if (!entry.contains(key))
            latest.remove(key);
    return latest == entry;
}

} // namespace croupier::open
