#include "app/open/open_offers.h"

#include "app/game/reseating.h"
#include "core/open/typed_sum.h"

#include <QRegularExpression>

namespace croupier::open {
namespace {

template <class One>
Offer naming(const Viewpoint& viewpoint, const QString& text, const QString& question) {
    QList<std::pair<Pick, Move>> candidates;
    for (const Seat seat : stateOf(*viewpoint.moment.position).circle.seats)
        candidates.append(
            {{seat.number, viewpoint.moment.names[seat], {}, seat.number}, GameMove(One{{seat}})});
    return viewpoint.choice({One::id, text, {}, {{"player", question}}}, candidates);
}

// A sign that nothing follows yet counts for nothing.
std::optional<Points> pointsTyped(QString typed) {
    while (typed.endsWith(u'+') || typed.endsWith(u'−'))
        typed.chop(1);
    const std::optional<qint64> value = typed.isEmpty() ? 0 : wholeValueOf(typed);
    return value && std::abs(*value) <= maxPoints ? std::optional(Points{*value}) : std::nullopt;
}

QString asTyped(Points points) {
    return QString::number(points.value).replace(u'-', u'−');
}

QString tooLarge() {
    return Tr::tr("A number is limited to %1.").arg(wording::number(maxPoints));
}

// The game as it was just before that round, or as it is.
const State& stateBefore(const Moment& moment, int round) {
    const int entry = roundAt(stateOf(*moment.position), round).entry;
    return stateOf(moment.session->stands(entry) ? moment.session->positionBeforeMove(entry)
                                                 : *moment.position);
}

// From the cursor on, then round to it again.
QList<int> sidesPlaying(const State& state, int cursor) {
    QList<int> sides;
    for (int step = 0; step < state.sides.size(); ++step)
        if (const auto side = static_cast<int>((cursor + step) % state.sides.size()); state.plays(side))
            sides.append(side);
    return sides;
}

Offer offerOf(const Viewpoint& viewpoint, Round entry, int round) {
    const State& state = stateOf(*viewpoint.moment.position);
    Offer draft{"pad-next", round == 0 ? Tr::tr("Add round") : Tr::tr("Correct")};
    if (const Objection objection = checkSum(state.options, entry.points)) {
        entry.force = true;
        draft.consent = {Tr::tr("Keep this round?"), refusalText(*objection, {}), Tr::tr("Change it"),
                         Tr::tr("Keep it")};
    }
    return round == 0 ? viewpoint.offer(draft, GameMove(entry))
                      : viewpoint.amendment(draft, roundAt(state, round).entry, GameMove(entry));
}

} // namespace

OpenOffers offersFor(const Viewpoint& viewpoint) {
    const State& state = stateOf(*viewpoint.moment.position);
    return {
        .viewpoint = viewpoint,
        .score = viewpoint.offer({"score", Tr::tr("Points outside a round"), {}, {{"player"}, {"points"}}},
                                 GameMove(AddScore{{1}})),
        .join = viewpoint.offer({"join", Tr::tr("Seat a latecomer"), {}, {{"name"}}}, GameMove(Join{"?"})),
        .leave = naming<Leave>(viewpoint, Tr::tr("A player leaves"), Tr::tr("Who leaves?")),
        .dealer = naming<Dealer>(viewpoint, Tr::tr("Change the dealer"), Tr::tr("Who deals this round?")),
        .reseat =
            reseatOffer(viewpoint, state.circle, GameMove(Reseat{{1}, {2}})).onlyIf(state.players() > 1)};
}

RoundDraft OpenOffers::draft(const QStringList& typed, int cursor, int round) const {
    const State& state = stateBefore(viewpoint.moment, round);
    const QList<int> playing = sidesPlaying(state, std::max(0, cursor));
    RoundDraft draft{.cursor = playing.value(0)};
    Round entry;
    bool readable = true;
    for (int side = 0; side < state.sides.size(); ++side) {
        draft.typed.append(playing.contains(side) ? typed.value(side) : QString());
        const std::optional<Points> points = pointsTyped(draft.typed[side]);
        readable = readable && points;
        entry.points.append(points.value_or(Points()));
        const bool plain = side == draft.cursor || !points || draft.typed[side].isEmpty();
        draft.cells.append({plain ? draft.typed[side] : wording::number(points->value)});
    }
    QList<int> empty = playing;
    empty.removeIf([&](int side) { return !draft.typed[side].isEmpty(); });
    const std::optional<Points> rest = remainder(state.options, entry.points);
    if (rest && isBonus(state.options, *rest)) {
        draft.advice = Tr::tr("%1 over the usual sum").arg(wording::number(-rest->value));
    } else if (rest && empty.size() == 1 && playing.size() > 1) {
        entry.points[empty.first()] = *rest;
        draft.cells[empty.first()] = {wording::number(rest->value), true};
    } else if (rest && *rest && empty != playing) {
        draft.advice = Tr::tr("%1 left to share").arg(wording::number(rest->value));
    }
    draft.current = draft.typed[draft.cursor];
    draft.addend = draft.cells[draft.cursor].filledItself ? asTyped(entry.points[draft.cursor]) : QString();
    if (draft.current.indexOf(QRegularExpression("[+−]"), 1) > 0)
        draft.advice = draft.current + " = " + wording::number(entry.points[draft.cursor].value);
    empty.removeAll(draft.cursor);
    draft.next = round == 0 ? empty.value(0, -1) : -1;
    draft.offer = offerOf(viewpoint, entry, round);
    if (!readable)
        draft.offer.whyNot = draft.advice = tooLarge();
    return draft;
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
    for (const QString& key : latest.keys())
        if (!draft.entry.contains(key))
            latest.remove(key);
    return latest == draft.entry;
}

QStringList OpenOffers::typedFor(int round, int side) const {
    const State& state = stateBefore(viewpoint.moment, round);
    const QList<Points> points = roundAt(stateOf(*viewpoint.moment.position), round).points;
    QStringList typed;
    for (const Points one : points)
        typed.append(asTyped(one));
    // Of two sides that shared the usual sum, the other follows.
    if (const QList<int> playing = sidesPlaying(state, side);
        playing.size() == 2 && remainder(state.options, points) == Points())
        typed[playing.last()].clear();
    return typed;
}

QStringList RoundDraft::typedWith(const QString& text) const {
    QStringList all = typed;
    all[cursor] = text;
    return all;
}

PaymentDraft OpenOffers::payment(int payer, const QString& typed) const {
    const State& state = stateOf(*viewpoint.moment.position);
    const std::optional<Points> amount = pointsTyped(typed);
    const Account from{payer};
    PaymentDraft draft{.prompt = Tr::tr("Tap who pays"),
                       .amount = typed.isEmpty() || !amount ? typed : amountText(*amount, state.options)};
    if (typed.contains(QRegularExpression("[+−]")) && amount)
        draft.amount = typed + " = " + draft.amount;
    QList<Points> quick = state.recentAmounts;
    if (from == pot && state.pot && !quick.contains(state.pot))
        quick = QList{state.pot} + quick.mid(0, amountsRemembered - 1);
    std::sort(quick.begin(), quick.end());
    for (const Points one : std::as_const(quick))
        draft.quickAmounts.append({.name = wording::number(one.value), .value = QString::number(one.value)});
    if (!amount)
        draft.prompt = tooLarge();
    if (payer < 0 || !amount || seatOf(from).number > state.players())
        return draft;
    const QString name = accountText(from, state, viewpoint.moment.names);
    draft.prompt =
        wording::labelled(name, amount->value > 0 ? Tr::tr("tap who is paid") : Tr::tr("how much?"));
    if (amount->value > 0)
        draft.offer =
            viewpoint.offer({.blanks = {{"to"}}}, GameMove(Pay{from, from == bank ? pot : bank, *amount}));
    return draft;
}

} // namespace croupier::open
