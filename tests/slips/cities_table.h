#pragma once

#include "core/cities/board.h"
#include "core/cities/game.h"
#include "tests/games/cities/games.h"
#include "tests/slips/evening.h"

namespace croupier::cities {

using namespace testing;

inline const State& stateIn(const Session& session) {
    return stateAt<Game>(session.position());
}

inline QString nameOf(City city) {
    return city == City::A ? "A" : "B";
}

inline void holdTheCouncil(Session& session, QRandomGenerator& random) {
    const Council council = *stateIn(session).council;
    const auto lacking = [&](Ems sum) { return (sum - stateIn(session).funds(council.city)).value; };
    const QList<Seat> citizens = citizensOf(stateIn(session), council.city);
    for (const QString& id : QStringList(stateIn(session)[council.city].policies))
        if (council.held && lacking(council.held->amount) > 0)
            attempt(session, "sell_policy policy=" + id);
    for (const Seat seat : citizens)
        if (council.held && lacking(council.held->amount) > 0)
            attempt(session, QString("give from=%1 to=%2 amount=%3")
                                 .arg(seat.number)
                                 .arg(nameOf(council.city))
                                 .arg(lacking(council.held->amount)));
    for (int count = 0; count < 2 && !council.held; ++count) {
        const Policy card = oneOf(stateIn(session).options->policies, random);
        QString purchase = "buy_policy policy=" + card.id;
        if (stateIn(session).options->guided)
            purchase += QString(" square=%1").arg(random.bounded(2, 21));
        if (lacking(card.price) > 0 && !citizens.isEmpty() && oneIn(3, random))
            purchase += QString(" contributions=[{'player':%1,'amount':%2}]")
                            .arg(oneOf(citizens, random).number)
                            .arg(lacking(card.price));
        attempt(session, purchase);
    }
    attempt(session, "close_council");
}

inline void recordOnTheLedger(Session& session, QRandomGenerator& random) {
    const State state = stateIn(session);
    const Seat seat = oneOf(present(state), random);
    const QString player = QString::number(seat.number);
    const QString other = QString::number(oneOf(present(state), random).number);
    const QString amount = " amount=" + oneOf<QString>({"10", "20", "50", "80", "150"}, random);
    const QString city = nameOf(state[seat].city);
    if (state[seat].beggar() && attempt(session, "settle " + player))
        return;
    const QStringList beggars{QString("beggar_roll %1 die=%2").arg(player).arg(random.bounded(1, 7)),
                              "shelter " + player, "passer_by " + other + " beggar=" + player,
                              "give from=" + other + " to=" + player + amount};
    const QStringList others{
        "salary " + player,
        "salary " + player,
        "tax " + player,
        "tax " + player,
        "tax " + player,
        "pay memo=loyer from=" + player + " to=bank" + amount,
        "pay from=" + player + " to=bank" + amount,
        "pay from=" + player + " to=" + city + amount,
        "pay from=" + city + " to=" + player + amount,
        "pay from=bank to=" + player + amount,
        "give from=" + player + " to=" + other + amount,
        oneOf<QString>({"move_city ", "set_salary salary=0 ", "set_salary salary=600 "}, random) + player};
    attempt(session, oneOf(state[seat].beggar() ? beggars : others, random));
}

inline QString rollOf(const State& state, int die) {
    return state.turn.player
               ? QString("roll %1 die=%2").arg(state.turn.player.number).arg(die)
               : QString("opening_roll %1 die=%2").arg(state.turn.toRoll.first().number).arg(die);
}

// Takes up some of what the latest roll offers, leaving out what `otherwise` offers too.
inline void choose(Session& session, QRandomGenerator& random, const Turn& otherwise = {}) {
    const Turn turn = stateIn(session).turn;
    for (const Seat beggar : beggarsWaiting(stateIn(session)))
        if (!(otherwise.lastMover == turn.lastMover && otherwise.beggarsMet.contains(beggar)) &&
            oneIn(2, random))
            attempt(session, QString("give from=%1 to=%2 amount=%3")
                                 .arg(turn.lastMover.number)
                                 .arg(beggar.number)
                                 .arg(oneOf<int>({10, 10, 20, 30, 50}, random)));
    if (turn.mayChange && turn.mayChange != otherwise.mayChange && !oneIn(3, random))
        attempt(session,
                (oneIn(4, random) ? "decline " : "move_city ") + QString::number(turn.mayChange.number));
}

inline void takeATurn(Session& session, QRandomGenerator& random) {
    const State state = stateIn(session);
    if (!state.options->guided) {
        recordOnTheLedger(session, random);
    } else {
        if (oneIn(3, random))
            attempt(session, QString("shelter %1").arg(oneOf(present(state), random).number));
        attempt(session, rollOf(state, random.bounded(1, 7)));
    }
    while (stateIn(session).council)
        holdTheCouncil(session, random);
    choose(session, random);
    for (const City city : bothCities)
        if (attempt(session,
                    (oneIn(4, random) ? "skip_council city=" : "open_council city=") + nameOf(city)) &&
            stateIn(session).council)
            holdTheCouncil(session, random);
}

inline Session trueGame(QRandomGenerator& random, bool guided) {
    const int citizens = random.bounded(4, 9);
    Session session =
        guided ? onOurBoard(citizens, oneOf<QString>({"turns=12", "laps=2", "laps=20"}, random))
               : classOf(citizens, oneOf<QString>({"laps=4", "laps=20", "laps=4 paper_money=true"}, random));
    while (!session.position().finished() && session.size() < (guided ? 120 : 70))
        takeATurn(session, random);
    attempt(session, "end");
    for (const Seat seat : uncounted(stateIn(session)))
        attempt(session, QString("count account=%1 amount=%2").arg(seat.number).arg(10 * random.bounded(90)));
    return session;
}

class Teacher {
public:
    explicit Teacher(Evening& evening) : m_evening(evening), m_true(stateAt<Game>(evening.trueBefore())) {}

    bool carryOn() {
        const QJsonObject entry = m_evening.happening();
        const QString id = entry["do"].toString();
        if (!m_true.council)
            answerTheScreen();
        if (finished(shown()))
            return m_evening.tap(entry);
        if (m_true.council)
            return m_true.council->held && !shown().council ? m_evening.leaveOut() : m_evening.tap(entry);
        if (id == "roll")
            return roll(entry);
        const bool beggarMet = shown().turn.lastMover == m_true.turn.lastMover &&
                               shown().turn.beggarsMet.contains(Seat{entry["to"].toInt()});
        if (id == "give" && m_true.options->guided && !beggarMet)
            return m_evening.leaveOut();
        if (m_evening.tap(entry))
            return true;
        if (id == "open_council")
            return m_evening.tap(with(entry, "force", true));
        if (id == "skip_council" || id == "decline" || (id == "move_city" && m_true.options->guided))
            return m_evening.leaveOut();
        if (id == "opening_roll")
            return shown().turn.player && m_evening.leaveOut();
        // The screen has a beggar, who pays up or rolls as one.
        const QString player = QString::number(entry["player"].toInt());
        if (id != "salary" && id != "tax")
            return false;
        if (!m_evening.humour("settle " + player))
            m_evening.humour("beggar_roll die=3 " + player);
        return m_evening.tap(entry);
    }

private:
    [[nodiscard]] const State& shown() const { return stateIn(m_evening.logged); }

    // The emergencies, offers and councils that only the screen has.
    void answerTheScreen() {
        while (shown().council && shown().council->held)
            holdTheCouncil(m_evening.logged, m_evening.random);
        if (m_evening.happening().value("do") == "roll")
            choose(m_evening.logged, m_evening.random, offered());
        for (const City city : bothCities)
            if (!m_true[city].councilDue && oneIn(2, m_evening.random))
                m_evening.humour("skip_council city=" + nameOf(city));
    }

    // What the log's latest roll offered in the true game.
    [[nodiscard]] Turn offered() const {
        int number = m_evening.logged.size();
        while (number > 0 && m_evening.logged.entryJson(number).value("do") != "roll")
            --number;
        for (int step = m_evening.steps.value(number); step > 0 && step < m_evening.step; ++step)
            if (const State& state = stateAt<Game>(m_evening.truth.positionAfter(step)); !state.council)
                return state.turn;
        return {};
    }

    bool roll(const QJsonObject& entry) {
        const auto anyDie = [&] { return m_evening.humour(rollOf(shown(), m_evening.random.bounded(1, 7))); };
        while (!shown().turn.player)
            anyDie();
        // With a tap more or less, each die is tapped for whoever the screen names.
        if ((m_evening.slip == "missed" || m_evening.slip == "doubled") &&
            m_evening.truth.entryJson(m_evening.slipStep).value("do") == "roll")
            return m_evening.tap(with(entry, "player", shown().turn.player.number));
        if (shown().turn.starter != m_true.turn.starter)
            return m_evening.tap(entry) || (!shown().turn.lastMover && m_evening.leaveOut());
        const auto progress = [](const State& state) {
            const Turn& turn = state.turn;
            return std::pair(turn.round, turn.player.number + (turn.player < turn.starter ? maxCitizens : 0));
        };
        // A beggar whom the screen does not know of is made to roll; one whom it invents is passed over.
        while (progress(shown()) < progress(m_true) && anyDie())
            answerTheScreen();
        return progress(shown()) > progress(m_true) && !finished(shown()) ? m_evening.leaveOut()
                                                                          : m_evening.tap(entry);
    }

    Evening& m_evening;
    const State& m_true;
};

inline Pastime pastime(bool guided) {
    return {guided ? "guided" : "ledger",
            [guided](QRandomGenerator& random) { return trueGame(random, guided); },
            [](Evening& evening) { return Teacher(evening).carryOn(); },
            [guided](Evening& evening) {
                for (int count = 0;
                     count < 6 && !evening.logged.position().finished() && !stateIn(evening.logged).council;
                     ++count) {
                    if (guided)
                        evening.humour(rollOf(stateIn(evening.logged), evening.random.bounded(1, 7)));
                    else
                        takeATurn(evening.logged, evening.random);
                }
            }};
}

} // namespace croupier::cities
