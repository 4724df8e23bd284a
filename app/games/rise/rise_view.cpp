#include "app/games/rise/rise_view.h"

namespace croupier::rise {
namespace {

QString roundSoFar(const Tally& tally) {
    QStringList parts{Tr::tr("%n trick(s)", nullptr, static_cast<int>(tally.tricks.value))};
    if (tally.powers)
        parts.append(Tr::tr("powers %1").arg(wording::withSign(tally.powers)));
    if (tally.adjustments)
        parts.append(Tr::tr("adjusted %1").arg(wording::withSign(tally.adjustments)));
    return wording::labelled(Tr::tr("This round"), parts.join(" · "));
}

// A card flies to the base that it has just reached.
QList<Slide> slidesOf(const GameMove& entry) {
    const QJsonObject fields = entryJson(entry);
    const QString family = fields[fields["suit"] == "hearts" ? "base" : "family"].toString();
    const int giver = fields["player"].toInt();
    if (family.isEmpty())
        return {};
    return {{giver > 0 ? QString("seat-%1").arg(giver) : "cards-left", "cards-" + family}};
}

template <class Part>
ScoreLine lineOf(const QString& title, const ScoredRound& round, Part part) {
    ScoreLine line{title};
    for (const Tally& tally : round.tallies)
        line.cells.append({.text = wording::number(std::invoke(part, tally).value)});
    return line;
}

} // namespace

QList<BaseView> basesOf(const ByFamily& piles) {
    const ByFamily points = familyPoints(piles);
    const int most = std::max({piles.spades, piles.hearts, piles.diamonds, piles.clubs});
    QList<BaseView> bases;
    for (const Family family : families)
        bases.append({familyNames().write(family), familyText(family), piles[family], most, points[family],
                      most > 0 && piles[family] == most});
    return bases;
}

QString dutiesOf(const State& state, Seat seat) {
    return wording::joined({seat == state.dealer ? Tr::tr("Deals") : QString(),
                            seat == state.opener ? Tr::tr("Opens") : QString()},
                           " · ");
}

bool followsPiles(const Moment& moment) {
    return moment.preferences["keeping"] != "score_only" && stateOf(*moment.position).piles;
}

QList<std::pair<QString, ScoredRound>> sheetRounds(const State& state) {
    QList<std::pair<QString, ScoredRound>> rounds;
    const auto title = [&] { return Tr::tr("Round %1").arg(rounds.size() + 1); };
    for (const ScoredRound& round : state.rounds.toList())
        rounds.append({title(), round});
    const bool begun = std::any_of(state.tallies.begin(), state.tallies.end(), [](const Tally& tally) {
        return tally.tricks || tally.powers || tally.adjustments;
    });
    if (begun || !state.over)
        rounds.append(
            {state.rounds.size() == state.lastRound ? Tr::tr("After the end") : title(), {state.tallies}});
    return rounds;
}

RiseView viewOf(const Moment& moment) {
    const State& state = stateOf(*moment.position);
    const bool following = followsPiles(moment);
    RiseView view{.position = moment.position,
                  .round = std::min(state.rounds.size() + 1, state.lastRound),
                  .scoredRounds = state.rounds.size(),
                  .following = following,
                  .lostTrack = moment.preferences["keeping"] != "score_only" && !state.piles,
                  .cardsLeft = state.piles ? cardsLeft(state) : 0,
                  .inPlay = deal(state).inPlay,
                  .longestTrick = longestTrick(state),
                  .bases = basesOf(state.piles.value_or(ByFamily())),
                  .dealing = dealingNotes(state).join(u'\n'),
                  .slides = following ? slidesOf(positionOf(*moment.position).entry()) : QList<Slide>(),
                  .totals = {Tr::tr("Total")}};
    for (const Seat seat : state.circle.seats) {
        const Tally& tally = state.tallies[seat.index()];
        view.tiles.append({seat.number, moment.names[seat],
                           static_cast<int>(state.scores[seat.index()].value),
                           static_cast<int>(tally.total().value), roundSoFar(tally), dutiesOf(state, seat)});
    }
    for (qsizetype index = 0; index < state.scores.size(); ++index) {
        view.names.cells.append({.text = moment.names[Seat::at(index)]});
        view.totals.cells.append({.text = wording::number(state.scores[index].value)});
    }
    return view;
}

QList<RoundView> RiseView::rounds() const {
    const State& state = stateOf(*position);
    QList<RoundView> all;
    for (const auto& [title, scored] : sheetRounds(state)) {
        QList<ScoreLine> parts{lineOf(Tr::tr("Tricks"), scored, &Tally::tricks)};
        if (state.options.powers)
            parts.append(lineOf(Tr::tr("Powers"), scored, &Tally::powers));
        if (std::any_of(scored.tallies.begin(), scored.tallies.end(),
                        [](const Tally& tally) { return bool(tally.adjustments); }))
            parts.append(lineOf(Tr::tr("Adjusted"), scored, &Tally::adjustments));
        if (!scored.contracts.isEmpty())
            parts.append(lineOf(Tr::tr("Contract"), scored, &Tally::contract));
        for (qsizetype index = 0; index < scored.contracts.size(); ++index)
            parts.last().cells[index].family = familyNames().write(scored.contracts[index]);
        all.append({lineOf(title, scored, &Tally::total), parts});
    }
    return all;
}

} // namespace croupier::rise
