#include "core/open/game.h"
#include "core/open/typed_sum.h"

namespace croupier::open {
namespace {

// The greater, the better. Empty for one that has no place.
template <class Merit>
QList<int> placesBy(const QList<std::optional<Merit>>& merits) {
    QList<int> all;
    for (const auto& own : merits)
        all.append(own ? 1 + static_cast<int>(std::ranges::count_if(
                                 merits, [&](const auto& other) { return other > own; }))
                       : 0);
    return all;
}

double meritOf(const Options& options, double score) {
    return options.wins == Wins::Highest ? score : -score;
}

// A winner comes first whatever the scores say, since the table may have broken a tie. A loser without
// a score has no place, unless they are the only loser.
QList<int> placesInResult(const State& state) {
    using Merit = std::pair<bool, std::optional<double>>;
    QList<std::optional<Merit>> merits;
    for (const Side& side : state.sides) {
        Merit merit;
        for (const Seat seat : side.seats) {
            const Finish& finish = state.result[seat.index()];
            merit.first = merit.first || finish.won;
            if (const std::optional<double> score = valueOf(finish.score))
                merit.second = std::max(merit.second, std::optional(meritOf(state.options, *score)));
        }
        merits.append(merit.first ? Merit{true, {}} : merit);
    }
    const qsizetype winners = merits.count(Merit{true, {}});
    if (winners == 0 || winners + 1 < merits.size())
        std::ranges::replace(merits, std::optional(Merit()), std::optional<Merit>());
    return placesBy(merits);
}

} // namespace

QList<int> places(const State& state) {
    if (!state.result.isEmpty())
        return placesInResult(state);
    QList<std::optional<double>> merits(state.sides.size());
    // Whoever leaves a cash game keeps what they won.
    for (int side = 0; side < state.sides.size(); ++side)
        if (state.plays(side) || state.is(Scoring::Cash))
            merits[side] = isScored(state, side) ? meritOf(state.options, state.score(side).units()) : 0;
    QList<int> all = placesBy(merits);
    for (int index = 0; index < state.fallen.size(); ++index)
        all[state.fallen[index]] = static_cast<int>(all.size()) - index;
    return all;
}

bool isTied(const State& state) {
    return places(state).count(1) > 1;
}

bool isScored(const State& state, int side) {
    return !state.is(Scoring::Knockout) || isBanked(state) || state.sides[side].counted;
}

QList<Finish> finishesOf(const Options& options, const PastResult& result) {
    QList<Finish> finishes = result.players;
    if (!result.byScore || std::ranges::any_of(finishes, &Finish::won))
        return finishes;
    QList<std::optional<double>> merits;
    for (const Finish& finish : result.players) {
        const std::optional<double> score = valueOf(finish.score);
        merits.append(score ? std::optional(meritOf(options, *score)) : std::nullopt);
    }
    const QList<int> all = placesBy(merits);
    for (qsizetype index = 0; index < all.size(); ++index)
        finishes[index].won = all[index] == 1;
    return finishes;
}

QList<Score> scores(const State& state) {
    QList<Score> all(state.players());
    for (qsizetype index = 0; index < all.size(); ++index)
        if (const int side = state.sideOf(Seat::at(index)); !state.result.isEmpty())
            all[index] = wholeValueOf(state.result[index].score);
        else if (isScored(state, side))
            all[index] = qRound64(state.score(side).units());
    return all;
}

Ranking rankingOf(const State& state) {
    const QList<int> bySide = places(state);
    const bool placed =
        std::ranges::any_of(state.result, [](const Finish& one) { return one.place.has_value(); });
    Ranking ranking{.lowestWins = state.options.wins == Wins::Lowest};
    for (qsizetype index = 0; index < state.players(); ++index) {
        const int side = state.sideOf(Seat::at(index));
        const Finish finish = state.result.value(index);
        if (state.result.isEmpty())
            ranking.seats.append(
                {side, bySide[side], bySide[side] == 1,
                 isScored(state, side) ? std::optional(state.score(side).units()) : std::nullopt});
        else
            ranking.seats.append(
                {side, placed ? finish.place.value_or(0) : bySide[side], finish.won, valueOf(finish.score)});
    }
    return ranking;
}

} // namespace croupier::open
