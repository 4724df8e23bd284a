#include "core/rise/game.h"

namespace croupier::rise {

Deal deal(const State& state) {
    const auto players = static_cast<int>(state.scores.size());
    const int dealt = state.options.deck - static_cast<int>(families.size()) - players;
    return {dealt / players, dealt / players * players, dealt % players};
}

// Each card beats the one before, and the aces are not in play.
int longestTrick(const State& state) {
    return (state.options.deck / 4) - 1;
}

int cardsLeft(const State& state) {
    return deal(state).inPlay - state.piles->total() - state.discards;
}

QList<Seat> tied(const State& state) {
    const QList<Seat> best = leaders(scores(state));
    return state.over && best.size() > 1 ? best : QList<Seat>();
}

bool takesABase(Family suit) {
    return suit == Family::Hearts || suit == Family::Spades;
}

Points powerPoints(Family suit) {
    return {ByFamily{.hearts = 1, .diamonds = 3}[suit]};
}

ByFamily familyPoints(const ByFamily& piles) {
    ByFamily points;
    for (const Family family : families) {
        int ahead = 0;
        int level = 0;
        for (const Family other : families) {
            ahead += piles[other] > piles[family] ? 1 : 0;
            level += piles[other] == piles[family] ? 1 : 0;
        }
        const int best = 4 - ahead;
        const int worst = best - level + 1;
        points[family] = (best + worst) / 2;
    }
    return points;
}

Objection checkCount(const State& state, const std::optional<ByFamily>& counted) {
    if (!counted && !state.piles)
        return Refusal{Reason::PilesUnknown};
    const int inPlay = deal(state).inPlay;
    const int excess = counted ? counted->total() - inPlay : -cardsLeft(state);
    // Nobody counts the discards, which go three at a time.
    const bool discarded = counted && state.options.powers && excess < 0 && excess % 3 == 0;
    if (excess == 0 || discarded)
        return {};
    return Refusal{.reason = Reason::Miscount, .amount = excess, .bound = inPlay};
}

Result<State> start(const Setup<Game>& setup) {
    const qsizetype players = setup.players.size();
    return State{.options = setup.options,
                 .tallies = QList<Tally>(players),
                 .scores = QList<Points>(players),
                 .circle = Circle::of(players),
                 .dealer = Seat::at(players - 1),
                 .opener = Seat::at(0),
                 .lastRound = setup.options.rounds};
}

bool finished(const State& state) {
    return state.over;
}

QList<Score> scores(const State& state) {
    QList<Score> all;
    for (const Points score : state.scores)
        all.append(score.value);
    return all;
}

QList<ClockSpec> clocks(const State& /*state*/) {
    return {};
}

QJsonObject stateJson(const State& state) {
    using Families = json::Object<ByFamily>;
    QJsonArray points;
    for (const ScoredRound& round : state.rounds.toList())
        points.append(Families::write(round.points));
    QJsonArray players;
    for (const Points score : state.scores)
        players.append(QJsonObject{{"score", score.value}});
    QJsonObject fields{{"family_points", points},
                       {"players", players},
                       {"seating", state.circle.json()},
                       {"dealer", state.dealer.number},
                       {"opener", state.opener.number}};
    if (state.piles) {
        fields.insert("piles", Families::write(*state.piles));
        fields.insert("cards_left", cardsLeft(state));
    }
    return fields;
}

const Rules& rules() {
    static const RulesOf<Game> instance;
    return instance;
}

} // namespace croupier::rise
