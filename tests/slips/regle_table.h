#pragma once

#include "core/regle/game.h"
#include "tests/slips/evening.h"

namespace croupier::regle {

using namespace testing;

inline QString bidding(const State& state, int number, QRandomGenerator& random) {
    const Seat seat = oneOf(stillPlaying(state), random);
    const QString player = QString::number(seat.number);
    const auto bids = static_cast<int>(roundProposals(state).size());
    const int luck = random.bounded(100);
    if (bids > 0 && luck < 14 * bids)
        return "close_proposals";
    if (luck >= 90 && luck < 94)
        return "strike " + player;
    if (luck == 94)
        return oneIn(2, random) ? "void_round" : "leave " + player;
    if (luck == 95 && state.latecomers.isEmpty())
        return "join name=Zoé chips=20";
    if (luck > 96 && state.round.number > 3)
        return "banco " + player;
    const qint64 stake = std::min(lowestBid(state, seat).value + random.bounded(3), state.allIn(seat).value);
    return QString("propose %1 stake=%2 ").arg(player).arg(stake) +
           (oneIn(8, random) ? QString() : QString("word=mot%1").arg(number));
}

inline QString nextEntry(const State& state, int number, QRandomGenerator& random) {
    const QList<Seat> rivals = contenders(state);
    const QString rival = rivals.isEmpty() ? QString() : QString::number(oneOf(rivals, random).number);
    const QString rule = QString("state_rule %1 rule=règle%2").arg(rival).arg(number);
    switch (state.phase) {
    case Phase::Proposals:
        return bidding(state, number, random);
    case Phase::Betting:
        return oneOf<QString>({"fold ", "fold ", "call ", "call ", "call ", "call ",
                               QString("raise stake=%1 ").arg(highestStake(state).value + 2)},
                              random) +
               rival;
    case Phase::Showdown:
        return oneOf<QString>({rule, rule, "award " + rival, "award " + rival, "award " + rival,
                               "award " + rival, "reject " + rival, "battle",
                               QString("battle players=[%1,%2]").arg(rival).arg(rivals.first().number)},
                              random);
    case Phase::Battle:
        return oneIn(3, random) ? "battle_timeout" : QString("battle_word word=contre%1").arg(number);
    case Phase::Banco:
        return oneIn(2, random) ? "banco_stands"
                                : QString("counter_banco %1 word=mot%2")
                                      .arg(oneOf(stillPlaying(state), random).number)
                                      .arg(number);
    case Phase::CounterBanco:
        return oneIn(2, random) ? "counter_valid" : "counter_invalid";
    default:
        return "pilot word=chat";
    }
}

inline Session trueGame(QRandomGenerator& random) {
    Session session =
        played("regle", random.bounded(3, 7), {}, oneIn(4, random) ? "short_call=capped" : "chips=30");
    const auto state = [&]() -> const State& { return stateAt<Game>(session.position()); };
    while (!finished(state()))
        attempt(session, state().round.number > 7 ? "end" : nextEntry(state(), session.size(), random));
    return session;
}

class Croupier {
public:
    explicit Croupier(Evening& evening) : m_evening(evening), m_true(stateAt<Game>(evening.trueBefore())) {}

    bool carryOn() {
        if (!enter())
            return false;
        // The round is won, and the screen still waits.
        const Seat winner = PositionOf<Game>::from(m_evening.trueAfter()).outcome().roundWinner;
        if (winner && m_true.phase != Phase::Banco && m_true.phase != Phase::CounterBanco) {
            answerTheScreen(holderOf(winner));
            m_evening.humour(QString("award %1").arg(holderOf(winner).number));
        }
        return true;
    }

private:
    [[nodiscard]] const State& shown() const { return stateAt<Game>(m_evening.logged.position()); }

    // Under whose name the screen has the word that this player really holds.
    [[nodiscard]] Seat holderOf(Seat seat) const {
        const Proposal& bid = m_true[seat].proposals.last();
        Seat holder = seat;
        for (const Seat each : contenders(shown())) {
            const Proposal& other = shown()[each].proposals.last();
            if (!bid.word.isEmpty() && other.word == bid.word)
                return each;
            holder = m_evening.steps.value(other.entry) == bid.entry ? each : holder;
        }
        return holder;
    }

    bool tapFor(const QJsonObject& entry, bool personFirst) {
        const Seat seat{entry["player"].toInt()};
        const QJsonObject byWord = with(entry, "player", holderOf(seat).number);
        personFirst = personFirst || m_true[seat].proposals.last().word.isEmpty();
        return m_evening.tap(personFirst ? entry : byWord) || m_evening.tap(personFirst ? byWord : entry);
    }

    // Those whom only the screen thinks undecided.
    void answerTheScreen(Seat winner = {}) {
        for (const Seat seat : contenders(shown()))
            m_evening.humour((seat == winner || oneIn(2, m_evening.random) ? "call " : "fold ") +
                             QString::number(seat.number));
    }

    bool endTheBattle() {
        const Seat winner = holderOf(m_true.round.onTrial);
        const QList<Seat> battlers = shown().round.battlers;
        const bool miscounted = m_evening.truth.entryJson(m_evening.slipStep).value("do") == "battle_word";
        if (!battlers.contains(winner))
            return false;
        if (!miscounted && shown().round.onTrial != winner) {
            while (shown().round.onTrial != winner)
                m_evening.humour("battle_word");
            // Asked about it, the table goes on to the rule that won.
            m_evening.untapped +=
                QList<Evening::Untapped>(maxPlayers, {entry("battle_word"), m_evening.logged.size() + 1});
        }
        return m_evening.tap(m_evening.happening());
    }

    bool enter() {
        QJsonObject entry = m_evening.happening();
        const QString id = entry.value("do").toString();
        if (id == "strike")
            return tapFor(entry, false);
        if (!QList{Phase::Betting, Phase::Showdown, Phase::Battle}.contains(m_true.phase))
            return m_evening.tap(entry);
        if (m_true.phase != Phase::Betting)
            answerTheScreen();
        if (shown().phase == Phase::Proposals)
            return contenders(shown()).isEmpty() && id != "raise" && m_evening.leaveOut();
        if (m_true.phase == Phase::Betting)
            return tapFor(entry, m_evening.slipStep % 2 == 0) || (id != "raise" && m_evening.leaveOut());
        if (entry.contains("player"))
            return tapFor(entry, false);
        if (id == "battle_timeout")
            return shown().phase == Phase::Battle && endTheBattle();
        QJsonArray battlers;
        for (const QJsonValue seat : entry.value("players").toArray())
            battlers.append(holderOf({seat.toInt()}).number);
        return m_evening.tap(battlers.isEmpty() ? entry : with(entry, "players", battlers));
    }

    Evening& m_evening;
    const State& m_true;
};

inline Pastime pastime() {
    return {"regle", trueGame, [](Evening& evening) { return Croupier(evening).carryOn(); },
            [](Evening& evening) {
                for (int count = 0; count < 8 && !evening.logged.position().finished(); ++count)
                    evening.humour(
                        nextEntry(stateAt<Game>(evening.logged.position()), 1000 + count, evening.random));
            },
            [](const Session& truth, int step) {
                const Outcome& outcome = PositionOf<Game>::from(truth.positionAfter(step)).outcome();
                if (outcome.voided)
                    return entry("void_round");
                const QJsonObject made = truth.entryJson(step);
                return made["do"] == "battle_timeout"
                           ? entry(QString("award %1").arg(outcome.roundWinner.number))
                           : made;
            }};
}

} // namespace croupier::regle
