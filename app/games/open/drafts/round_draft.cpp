#include "app/games/open/open_offers.h"

#include "app/ground/wording/language.h"
#include "core/open/typed_sum.h"

#include <QRegularExpression>

namespace croupier::open {
namespace {

// A table that counts down takes off what has no sign.
Result<Points> cellValue(const QString& typed, const Options& options) {
    const Result<Points> points = pointsTyped(typed);
    const bool takenOff = countsDown(options) && !typed.startsWith(u'+') && !typed.startsWith(u'−');
    return points && takenOff && *points > Points() ? -*points : points;
}

QString asTyped(Points points, const Options& options) {
    const QString digits = QString::number(points.units(), 'f', QLocale::FloatingPointShortest);
    return QString((countsDown(options) && points > Points() ? "+" : "") + digits)
        .replace(u'-', u'−')
        .replace(u'.', currentLocale().decimalPoint());
}

// From the cursor on, then round to it again.
QList<int> sidesPlaying(const State& state, int cursor) {
    QList<int> sides;
    for (int step = 0; step < state.sides.size(); ++step)
        if (const auto side = static_cast<int>((cursor + step) % state.sides.size()); state.plays(side))
            sides.append(side);
    return sides;
}

Round roundEntered(const Moment& moment, int round) {
    const int entry = roundAt(stateOf(*moment.position), round).entry;
    const GameMove move = moment.session->stands(entry) ? moveAt(*moment.session, entry) : GameMove();
    return std::holds_alternative<Round>(move) ? std::get<Round>(move) : Round();
}

Blank closerBlank(const Moment& moment, Round entry) {
    const State& state = stateOf(*moment.position);
    Blank blank{"closer", Tr::tr("Who closed the round?")};
    for (const Seat seat : present(state)) {
        const int side = state.sideOf(seat);
        entry.closer = seat;
        const Result<Step<State, Outcome>> step = apply(state, entry, 0);
        const bool doubled = step && step->outcome.doubled;
        blank.choices.append(
            {seat.number, moment.names[seat],
             doubled ? Tr::tr("doubled to %1").arg(wording::number(step->state.rounds.last().points[side]))
                     : wording::number(entry.points[side]),
             seat.number});
    }
    blank.choices.append({0, Tr::tr("Nobody"), {}, QVariant::fromValue(nullptr)});
    return blank;
}

// Darts must end on the target exactly, and other countdowns need not.
Consent bustQuery(const State& state, const Names& names, const Round& entry) {
    for (int side = 0; countsDown(state.options) && side < state.sides.size(); ++side)
        if (const Points after = state.score(side) + entry.points[side];
            entry.points[side] && after < state.options.target)
            return {Tr::tr("Is it a bust?"),
                    Tr::tr("%1 would go down to %2. At darts, a turn that goes too far scores 0.")
                        .arg(sideText(state.sides[side], names), wording::number(after)),
                    Tr::tr("Change it"), Tr::tr("Keep it")};
    return {};
}

Offer offerOf(const Viewpoint& viewpoint, Round entry, int round) {
    const State& state = stateOf(*viewpoint.moment.position);
    Offer draft{.text = Tr::tr("Add round")};
    draft.consent = bustQuery(stateBefore(viewpoint.moment, round), viewpoint.moment.names, entry);
    if (const Objection objection = checkSum(state.options, entry.points)) {
        entry.force = true;
        draft.consent = {Tr::tr("Keep this round?"), refusalText(*objection, {}), Tr::tr("Change it"),
                         Tr::tr("Keep it")};
    }
    if (round == 0 && state.is(Scoring::Skyjo))
        draft.blanks = {closerBlank(viewpoint.moment, entry)};
    entry.closer = roundEntered(viewpoint.moment, round).closer;
    return roundOffer(viewpoint, draft, entry, round);
}

// Fills the last empty cell, or offers to share the rest among several.
void completeSum(RoundDraft& draft, Round& entry, QList<int> empty, qsizetype playing,
                 const Options& options) {
    const std::optional<Points> rest = remainder(options, entry.points);
    draft.shareable = rest && playing > 2;
    if (rest && isBonus(options, *rest)) {
        draft.advice = Tr::tr("%1 over the usual sum").arg(wording::number(-*rest));
    } else if (rest && empty.size() == 1 && playing > 1) {
        entry.points[empty.first()] = *rest;
        draft.cells[empty.first()] = {wording::number(*rest), true};
    } else if (rest && *rest && empty.isEmpty()) {
        draft.advice = Tr::tr("%1 left to share").arg(wording::number(*rest));
    } else if (rest && *rest && empty.size() < playing) {
        draft.share = Tr::tr("Share %1 among the others").arg(wording::number(*rest));
        draft.shared = draft.typed;
        for (const Points part : sharedOut(*rest, empty.size()))
            draft.shared[empty.takeFirst()] = asTyped(part, options);
    }
}

} // namespace

RoundDraft OpenOffers::draft(const QStringList& typed, int cursor, int round) const {
    static const QRegularExpression operation(".[-+−×]");
    const State& state = stateBefore(viewpoint.moment, round);
    const QList<int> playing = sidesPlaying(state, std::max(0, cursor));
    RoundDraft draft{.cursor = playing.value(0)};
    Round entry;
    QString unreadable;
    for (int side = 0; side < state.sides.size(); ++side) {
        draft.typed.append(playing.contains(side) ? typed.value(side) : QString());
        const Result<Points> points = cellValue(draft.typed[side], state.options);
        unreadable = points ? unreadable : whyUnreadable(points.error());
        entry.points.append(points ? *points : Points());
        const bool plain = side == draft.cursor || !points || draft.typed[side].isEmpty();
        draft.cells.append({plain ? draft.typed[side] : wording::number(*points)});
    }
    QList<int> empty = playing;
    empty.removeIf([&](int side) { return !draft.typed[side].isEmpty(); });
    completeSum(draft, entry, empty, playing.size(), state.options);
    draft.current = draft.typed[draft.cursor];
    const Points current = entry.points[draft.cursor];
    draft.addend = draft.cells[draft.cursor].filledItself ? asTyped(current, state.options) : QString();
    if (const std::optional<Seat> closer = roundEntered(viewpoint.moment, round).closer)
        draft.advice = Tr::tr("%1 closed: type the cards, undoubled").arg(viewpoint.moment.names[*closer]);
    if (countsDown(state.options) && current)
        draft.advice = Tr::tr("That leaves %1").arg(wording::number(state.score(draft.cursor) + current));
    else if (draft.current.contains(operation))
        draft.advice = draft.current + " = " + wording::number(current);
    empty.removeAll(draft.cursor);
    draft.next = round == 0 ? empty.value(0, -1) : -1;
    draft.offer = offerOf(viewpoint, entry, round);
    if (!unreadable.isEmpty())
        draft.offer.whyNot = draft.advice = unreadable;
    return draft;
}

QStringList OpenOffers::typedFor(int round, int side) const {
    const State& state = stateBefore(viewpoint.moment, round);
    const QList<Points> points = roundEntered(viewpoint.moment, round).points;
    QStringList typed;
    for (const Points one : points)
        typed.append(asTyped(one, state.options));
    // Of two sides that shared the usual sum, the other follows.
    if (const QList<int> playing = sidesPlaying(state, side);
        playing.size() == 2 && playing.last() < typed.size() && remainder(state.options, points) == Points())
        typed[playing.last()].clear();
    return typed;
}

QStringList RoundDraft::typedWith(const QString& text) const {
    QStringList all = typed;
    all[cursor] = text;
    return all;
}

} // namespace croupier::open
