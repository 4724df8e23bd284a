#include "core/regle/game.h"

namespace croupier::regle {

Result<State> start(const Setup<Game>& setup) {
    if (setup.options.ante >= setup.options.chips)
        return Refusal{.reason = Reason::AnteTooHigh, .bound = setup.options.chips.value};
    State state{.options = setup.options,
                .players = QList<Player>(setup.players.size()),
                .circle = Circle::of(setup.players.size())};
    for (const Seat seat : seats(state))
        state.ledger.post({accounts::box, accounts::hand(seat), setup.options.chips});
    return state;
}

bool finished(const State& state) {
    return state.phase == Phase::Finished;
}

QList<Score> scores(const State& state) {
    QList<Score> all;
    for (const Seat seat : seats(state))
        all.append(state[seat].presence == Presence::Left ? Score() : state.hand(seat).value);
    return all;
}

QList<ClockSpec> clocks(const State& state) {
    if (state.phase == Phase::Proposals)
        return {{"round", state.round.openedBy, state.options.roundSeconds, 20, true}};
    if (state.phase == Phase::Battle)
        return {{"battle", state.round.trialOpenedBy, state.options.battleSeconds, 3, false}};
    return {};
}

QJsonObject stateJson(const State& state) {
    QJsonArray series;
    QJsonArray winningRules;
    for (const SeriesWord& item : state.series.toList()) {
        series.append(item.word);
        winningRules.append(item.rule.text);
    }
    QJsonArray players;
    for (const Seat seat : seats(state))
        players.append(QJsonObject{{"chips", state.hand(seat).value},
                                   {"stake", state.stake(seat).value},
                                   {"eliminated", state[seat].presence == Presence::Eliminated},
                                   {"left", state[seat].presence == Presence::Left}});
    return {{"phase", phaseName(state.phase)}, {"series", series},
            {"rules", winningRules},           {"pot", pot(state).value},
            {"seating", state.circle.json()},  {"players", players}};
}

const Rules& rules() {
    static const RulesOf<Game> instance;
    return instance;
}

} // namespace croupier::regle
