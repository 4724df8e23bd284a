#include "core/open/game.h"
#include "tests/support/game_specimen.h"
#include "tests/support/test_app.h"

namespace croupier::open {
namespace {

using namespace testing;

Session randomStart(QRandomGenerator& random) {
    const QStringList options{"",
                              "start=1500 unit=€",
                              "start=20 teams=[[1,3],[2,4]] turn_seconds=30",
                              "wins=lowest target=100",
                              "round_sum=0 rounds=12",
                              "teams=[[1,3],[2,4]] round_sum=8 level_seconds=5 levels=['a','b']"};
    const QString& chosen = options.at(random.bounded(static_cast<int>(options.size())));
    return newSession("open", asPlayers(people(chosen.contains("teams") ? 4 : random.bounded(1, 7))), chosen);
}

// Gives most rounds a number for each side, and keeps the table from emptying or ending at once.
void steer(QJsonObject& entry, const Position& position, QRandomGenerator& random) {
    if (random.bounded(40) == 0)
        return;
    const State& state = PositionOf<Game>::from(position).state();
    if (QStringList{"result", "leave", "join"}.contains(entry.value("do").toString()))
        entry = {};
    if (entry.value("do") != "round")
        return;
    QJsonArray points;
    for (int side = 0; side < state.sides.size(); ++side)
        points.append(state.plays(side) ? random.bounded(-4, 9) : 0);
    entry.insert("points", points);
}

// Follows every side's score and the pot from the entries, apart from the rules' own sums.
struct Auditor {
    qint64 start = 0;
    QList<int> sideOfSeat{};
    QList<qint64> scores{};
    qint64 pot = 0;

    void seat(int side) {
        sideOfSeat.append(side);
        while (scores.size() <= side)
            scores.append(start);
    }
    void credit(const QJsonValue& account, qint64 points) {
        if (account == "pot")
            pot += points;
        else if (account != "bank")
            scores[sideOfSeat.at(account.toInt() - 1)] += points;
    }
    void follow(const QJsonObject& entry) {
        for (qsizetype side = 0; side < entry["points"].toArray().size(); ++side)
            scores[side] += entry["points"][side].toInteger();
        if (entry["do"] == "score")
            credit(entry["player"], entry["points"].toInteger());
        if (entry["do"] == "join")
            seat(entry["team"].toInt(static_cast<int>(scores.size()) + 1) - 1);
        if (entry["do"] == "pay") {
            credit(entry["from"], -entry["amount"].toInteger());
            credit(entry["to"], entry["amount"].toInteger());
        }
    }
};

QString audit(const Session& session) {
    const QJsonObject options = session.header().opening.setup["options"].toObject();
    Auditor auditor{options["start"].toInteger()};
    for (int seat = 0; seat < session.header().players.size(); ++seat)
        auditor.seat(options["teams"].isArray() ? seat % 2 : seat);
    for (const int number : session.standingMoves()) {
        const QJsonObject entry = session.rules().write(session.currentMove(number));
        if (entry["do"] == "result")
            return session.position().finished() ? "" : "a result did not end the game";
        auditor.follow(entry);
    }
    const QJsonObject report = replayJson(session);
    for (qsizetype seat = 0; seat < auditor.sideOfSeat.size(); ++seat)
        if (report["players"][seat]["score"] != auditor.scores[auditor.sideOfSeat[seat]])
            return "a score that its entries do not explain";
    return report["pot"] == auditor.pot && auditor.pot >= 0 ? "" : "the pot gained or lost";
}

QJsonArray four() {
    return asPlayers({"Ana", longName, "Chloé", "Dédé"});
}

Session sample(bool finished) {
    Session session = newSession("open", four(), "name=Belote teams=[[1,3],[2,4]] target=1000 round_sum=162");
    for (const int points : {90, 40, 122, 0, 101, 77, 84, 110, 162, 58, 96, 120}) {
        if (finished || session.size() < 7)
            play(session, QString("round points=[%1,%2]").arg(points).arg(162 - points));
    }
    return session;
}

Scene at(const QString& name, const QJsonArray& players, const QString& options, const QString& script,
         const QStringList& taps = {}) {
    return {name, [=](TestApp& app) {
                Session session = newSession("open", players, options);
                play(session, script);
                app.open(session);
                app.tapAll(taps);
            }};
}

Scene fromHome(const QString& name, const QStringList& taps) {
    return {name, [=](TestApp& app) {
                app.store(sample(true));
                app.tapAll(taps);
            }};
}

QList<Scene> scenes() {
    const QString skyjo = "name=Skyjo wins=lowest target=100";
    const QString rounds = "round points=[12,-2,31,8,0,19]; round points=[4,25,7,16,22,3]; score 2 points=10";
    const QString bank = "name=Monopoly start=1500 unit=€";
    const QString payments = "pay from=1 to=bank amount=220; pay from=bank to=2 amount=200;"
                             "pay from=3 to=pot amount=50; pay from=4 to=2 amount=1700";
    const QString poker = "name=Poker start=5000 turn_seconds=30 level_seconds=900 levels=['25/50','50/100']";
    return {
        {"table", [](TestApp& app) { app.open(sample(false)); }},
        at("start", asPlayers(people(4)), "", ""),
        at("typing", asPlayers(people(6)), skyjo, rounds, {"key-8", "pad-next", "key-7", "key-+", "key-9"}),
        at("correcting", asPlayers(people(6)), skyjo, rounds, {"cell-2-2"}),
        at("wrong-sum", asPlayers(people(2)), "round_sum=162", "",
           {"key-9", "pad-next", "key-9", "pad-next"}),
        at("twenty", asPlayers(people(20)), "", "score 3 points=1000000000"),
        at("bank", four(), bank, payments, {"holder-1", "key-6", "key-0"}),
        at("bank-with-clocks", four(), bank + " turn_seconds=30 level_seconds=900", payments,
           {"holder-1", "key-6", "key-0"}),
        at("bank-of-twenty", asPlayers(people(20)), bank, payments),
        at("statements", four(), bank, payments, {"statements"}),
        at("clocks", four(), poker, "pay from=1 to=pot amount=50", {"step-turn"}),
        at("clocks-large", four(), poker, "", {"menu", "menu-clocks"}),
        at("latecomer", four(), "teams=[[1,3],[2,4]]", "", {"menu", "menu-join"}),
        at("past-result", four(), "name=Azul",
           "result players=[{'score':'87+77','won':true},{'score':'13.5'},{},{'score':'DNF'}]"),
        at("correct-result", four(), "name=Azul",
           "result by_score=true players=[{'score':'9'},{'score':'13.5'},{},{}]", {"correct-result"}),
        fromHome("setup-belote", {"new-open", "template-1"}),
        fromHome("setup-poker", {"new-open", "template-5"}),
        fromHome("templates", {"new-open", "templates"}),
        fromHome("enter-result", {"result-open", "game-Belote", "roster-Ana", "roster-Chloé", "winner-1"}),
        fromHome("enter-scores", {"result-open", "game-Belote", "roster-Ana", "score-0", "key-7"})};
}

} // namespace

const GameSpecimen& gameSpecimen() {
    static const GameSpecimen specimen{"open", randomStart, steer, audit, sample, scenes()};
    return specimen;
}

} // namespace croupier::open
