#include "app/games/rise/rise_offers.h"

#include "app/interfaces/reseating.h"

namespace croupier::rise {
namespace {

constexpr Seat anybody{1};
constexpr int uncounted = -1;

QList<Offer> powerOffers(const Viewpoint& viewpoint) {
    const std::array effects{Tr::tr("Take three cards from a pile"),
                             Tr::tr("Three cards onto a base, and 1 point"), Tr::tr("3 points"),
                             Tr::tr("Take a card from each pile")};
    QList<Offer> offers;
    for (const Family suit : families) {
        Offer draft{
            familyNames().write(suit), familyText(suit), effects.at(static_cast<size_t>(suit)), {{"player"}}};
        if (takesABase(suit) && followsPiles(viewpoint.moment))
            draft.blanks.append(
                {"base", suit == Family::Hearts ? Tr::tr("Onto which base?") : Tr::tr("From which base?")});
        offers.append(viewpoint.offer(draft, GameMove(Power{anybody, suit})));
    }
    return stateOf(*viewpoint.moment.position).options.powers ? offers : QList<Offer>();
}

template <class One>
Offer naming(const Viewpoint& viewpoint, const QString& text, const QString& question) {
    QList<std::pair<Pick, Move>> candidates;
    const State& state = stateOf(*viewpoint.moment.position);
    for (const Seat seat : state.circle.seats)
        candidates.append({{seat.number, viewpoint.moment.names[seat],
                            state.over ? QString() : dutiesOf(state, seat), seat.number},
                           GameMove(One{{seat}})});
    return viewpoint.choice({One::id, text, {}, {{"player", question}}}, candidates);
}

// By the powers of the open round. The state counts them only while the piles are followed.
int discardsNoted(const Session& session) {
    constexpr int cardsForAPower = 3;
    int cards = 0;
    for (const int number : session.standingMoves()) {
        const auto& move = std::any_cast<const GameMove&>(session.currentMove(number));
        const auto* power = std::get_if<Power>(&move);
        if (std::holds_alternative<ScoreRound>(move))
            cards = 0;
        else if (std::holds_alternative<King>(move) || (power && power->suit != Family::Hearts))
            cards += cardsForAPower;
    }
    return cards;
}

// The rules take any count that is short by a multiple of three, but the noted discards say more.
QString countVerdict(int missing, int noted, Objection objection) {
    if (objection && !objection->is(Reason::Miscount))
        return Tr::tr("Count each pile, without its ace.");
    if (objection) {
        objection->amount = noted - missing;
        return refusalText(*objection);
    }
    if (missing == noted)
        return noted == 0 ? Tr::tr("The count is right.")
                          : Tr::tr("The count is right, with %1 discarded.").arg(cardsText(noted));
    return noted == 0 ? Tr::tr("The count is %1 short, and no power that discards was noted.")
                            .arg(cardsText(missing))
                      : Tr::tr("This count needs %1 discarded, and %2 were noted.")
                            .arg(cardsText(missing))
                            .arg(noted);
}

// A count by hand is noted with the followed pile that it put right. An entry or a correction that changes
// that pile outdates it.
std::optional<int> stillCounted(const QString& byHand, int followed) {
    const int followedThen = byHand.section(u' ', 1).toInt();
    const bool outdated = followed != uncounted && followedThen != uncounted && followedThen != followed;
    return byHand.isEmpty() || outdated ? std::nullopt : std::optional(byHand.section(u' ', 0, 0).toInt());
}

QString sumText(Points before, std::optional<int> paid) {
    const QString sum = paid ? wording::number(*paid) + " = " + wording::number(before.value + *paid) : "?";
    return wording::number(before.value) + " + " + sum;
}

} // namespace

RiseOffers offersFor(const Viewpoint& viewpoint) {
    const bool following = followsPiles(viewpoint.moment);
    const State& state = stateOf(*viewpoint.moment.position);
    const bool unsettled = viewpoint.moment.position->winners().size() > 1;
    const Offer king{"king",
                     Tr::tr("A king"),
                     Tr::tr("Move a whole pile onto another"),
                     {{"player"}, {"from", Tr::tr("From which base?")}, {"to", Tr::tr("Onto which base?")}}};
    return {
        .viewpoint = viewpoint,
        .trick = viewpoint.offer({.blanks = following ? QList<Blank>{{"player"}, {"family"}, {"cards"}}
                                                      : QList<Blank>{{"player"}}},
                                 GameMove(Trick{anybody})),
        .reinforce = viewpoint.offer({.blanks = {{"family"}}}, GameMove(Reinforce{})),
        .powers = powerOffers(viewpoint),
        .king =
            viewpoint.offer(king, GameMove(King{anybody, Family::Spades, Family::Hearts})).onlyIf(following),
        .adjust = viewpoint.offer({"adjust", Tr::tr("Adjust points"), {}, {{"player"}, {"points"}}},
                                  GameMove(Adjust{anybody, {1}})),
        .dealer = naming<Dealer>(viewpoint, Tr::tr("Change the dealer"), Tr::tr("Who deals this round?")),
        .opener = naming<Opener>(viewpoint, Tr::tr("Change who opens"), Tr::tr("Who opens this round?")),
        .reseat = reseatOffer(viewpoint, state.circle, GameMove(Reseat{{1}, {2}})),
        .extraRound = viewpoint.offer({"extra-round", Tr::tr("One more round")}, GameMove(ExtraRound{}))
                          .onlyIf(unsettled),
        .nameWinner = naming<NameWinner>(viewpoint, Tr::tr("Name the winner"), Tr::tr("Who wins the tie?"))
                          .onlyIf(unsettled)};
}

Scoring RiseOffers::scoring(const QStringList& count, const QList<QString>& contracts) const {
    const State& state = stateOf(*viewpoint.moment.position);
    bool recounted = !followsPiles(viewpoint.moment);
    ByFamily piles;
    QList<int> followed;
    for (const Family family : families) {
        followed.append(followsPiles(viewpoint.moment) ? (*state.piles)[family] : uncounted);
        const std::optional<int> counted =
            stillCounted(count.value(static_cast<int>(family)), followed.last());
        piles[family] = counted.value_or(followed.last());
        recounted = recounted || counted;
    }
    ScoreRound entry{.piles = recounted ? std::optional(piles) : std::nullopt};
    Scoring scoring{
        .piles = basesOf(piles), .ranking = basesOf(piles), .byHand = count, .followed = followed};
    for (const BaseView& pile : std::as_const(scoring.piles))
        if (pile.cards == uncounted && scoring.nextToCount.family.isEmpty())
            scoring.nextToCount = pile;
    std::stable_sort(scoring.ranking.begin(), scoring.ranking.end(),
                     [](const BaseView& left, const BaseView& right) { return left.cards > right.cards; });

    const Objection objection =
        scoring.nextToCount.family.isEmpty() ? checkCount(state, entry.piles) : Refusal{Reason::PilesUnknown};
    const int missing = deal(state).inPlay - piles.total();
    const int noted = viewpoint.moment.soFar(discardsNoted);
    entry.force = objection && objection->is(Reason::Miscount);
    scoring.counted = !objection || entry.force;
    scoring.miscount = scoring.counted && missing != noted;
    scoring.verdict = countVerdict(missing, noted, objection);
    QList<ContractView> bySeat;
    for (qsizetype index = 0; index < state.scores.size(); ++index) {
        std::optional<int> paid;
        if (Family family{}; !familyNames().errorReading(contracts.value(index), family)) {
            entry.contracts.append(family);
            paid = familyPoints(piles)[family];
        }
        const Seat seat = Seat::at(index);
        bySeat.append({seat.number, viewpoint.moment.names[seat], contracts.value(index),
                       sumText(state.scores[index], paid)});
    }
    for (const Seat seat : state.circle.seats)
        scoring.contracts.append(bySeat[seat.index()]);
    scoring.offer = viewpoint.offer({"score-round", Tr::tr("Add it up")}, GameMove(entry));
    return scoring;
}

QStringList Scoring::countWith(const QString& family, int cards) const {
    QStringList count;
    for (qsizetype index = 0; index < piles.size(); ++index)
        count.append(piles[index].family == family ? QString("%1 %2").arg(cards).arg(followed[index])
                                                   : byHand.value(index));
    return count;
}

QStringList Scoring::contractsWith(int seat, const QString& family) const {
    QStringList revealed(contracts.size());
    for (const ContractView& contract : contracts)
        revealed[Seat{contract.seat}.index()] = contract.seat == seat ? family : contract.family;
    return revealed;
}

} // namespace croupier::rise
