#include "app/games/open/setup/templates.h"
#include "tests/games/open/auditor.h"
#include "tests/support/game_specimen.h"
#include "tests/support/test_app.h"

namespace croupier::open {
namespace {

using namespace testing;

Session randomStart(QRandomGenerator& random) {
    const QStringList options{
        "",
        "start=1500 unit=€",
        "start=20 teams=[[1,3],[2,4]] turn_seconds=30",
        "wins=lowest target=100",
        "round_sum=0 rounds=12",
        "teams=[[1,3],[2,4]] round_sum=8 level_seconds=5 levels=['a','b'] level_lengths=[5,9]",
        "start=30 target=0 counts_down=true wins=lowest bank=false",
        "scoring=tarot",
        "scoring=belote teams=[[1,3],[2,4]] target=2000",
        "scoring=skyjo target=100",
        auditedSheet,
        "scoring=cash start=20",
        "scoring=knockout start=15 bank=true",
        "scoring=knockout start=50 bank=false fee=10 second_prize=35"};
    const QString& chosen = options.at(random.bounded(static_cast<int>(options.size())));
    const int players = chosen.contains("teams") ? 4 : random.bounded(chosen.contains("scoring") ? 3 : 1, 7);
    return newSession("open", asPlayers(people(players)), chosen);
}

// Gives most rounds a number for each side, and keeps the table from emptying or ending at once.
void steer(QJsonObject& entry, const Position& position, QRandomGenerator& random) {
    if (random.bounded(40) == 0)
        return;
    const State& state = PositionOf<Game>::from(position).state();
    const QString id = entry.value("do").toString();
    if (QStringList{"result", "leave", "join", "set_target"}.contains(id) ||
        (id == "knock_out" && random.bounded(3) != 0))
        entry = {};
    if (id == "extra_round" && !state.over() && hasRounds(state) && isTied(state) && !state.rounds.isEmpty())
        entry.insert("do", "end");
    else if (state.over() && isTied(state) && random.bounded(3) == 0)
        entry = {{"do", "extra_round"}};
    if (id == "tarot")
        entry.insert("points", random.bounded(183) / 2.0);
    if (id == "belote")
        entry.insert("points", random.bounded(4) == 0 ? 81 : random.bounded(163));
    if (entry.value("do") != "round")
        return;
    QJsonArray points;
    const bool level = random.bounded(3) == 0;
    for (int side = 0; side < state.sides.size(); ++side)
        points.append(state.plays(side) && !level ? random.bounded(-16, 36) / 4.0 : 0);
    entry.insert("points", points);
    if (!state.is(Scoring::Skyjo))
        entry.remove("closer");
}

QString audit(const Session& session) {
    Auditor auditor(session.header().opening.setup["options"].toObject(), session.header().players.size());
    for (const int number : session.standingMoves()) {
        const QJsonObject entry = session.rules().write(session.currentMove(number));
        if (entry["do"] == "result")
            return session.position().finished() ? "" : "a result did not end the game";
        auditor.follow(entry);
    }
    return auditor.faultIn(replayJson(session));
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

// With a shipped template, by its place in the list.
Scene shipped(const QString& name, int index, int players, const QString& script,
              const QStringList& taps = {}) {
    return {name, [=](TestApp& app) {
                Options options = shippedTemplates().at(index).options;
                options.teams = options.teams ? std::optional(Teams{{{1}, {3}}, {{2}, {4}}}) : std::nullopt;
                QStringList names = people(players);
                names[1] = longName;
                Session session = newSession("open", asPlayers(names), json::Object<Options>::write(options));
                play(session, script);
                app.open(session);
                app.tapAll(taps);
            }};
}

QList<Scene> scoredScenes() {
    const QString garde = "tarot taker=1 contract=garde bouts=2 points=49 petit=attack handfuls=['single'];";
    const QString dice = "category 1 row=4 value=3; category 2 row=10 value=1; category 3 row=14 value=23;";
    const QString stacks =
        "buy_in 2 amount=20; cash_out 1 amount=52.5; cash_out 2 amount=0; cash_out 3 amount=30;";
    return {
        shipped("belote", 1, 4, "belote taker=1 points=81", {"taker-2", "key-9", "key-6", "belote-2"}),
        shipped("tarot", 2, 5, garde,
                {"taker-2", "contract-3", "partner-4", "bouts-1", "key-4", "key-7", "key-½"}),
        shipped("tarot-form", 2, 4, garde, {"log", "line-1"}),
        shipped("tarot-report", 2, 4, garde, {"menu", "menu-charts", "tab-contracts"}),
        shipped("skyjo-closer", 3, 3, "", {"key-9", "pad-next", "key-4", "pad-next", "key-7", "pad-next"}),
        shipped("last-count", 4, 4, "knock_out 3 to=1", {"menu", "menu-end", "holder-1", "key-9", "key-00"}),
        shipped("tournament", 5, 10, "knock_out 3; buy_in 3 amount=5000; knock_out 5", {"holder-2"}),
        shipped("cash", 6, 4, stacks, {"holder-4", "key-1", "key-7"}),
        shipped("settlement", 6, 4, stacks + "cash_out 4 amount=17.5; end"),
        shipped("dice", 7, 4, dice),
        shipped("dice-cell", 7, 4, dice, {"cell-2-1"}),
        shipped("final-count", 8, 10, "category 1 row=1 value=41", {"cell-1-2", "key-7", "key-×", "key-3"}),
        at("tie", asPlayers(people(3)), "target=200", "round points=[205,205,190]"),
        at("sharing", four(), "round_sum=0", "", {"key-9", "key-0"}),
        fromHome("levels", {"new-open", "template-5", "levels"}),
        fromHome("sheet-rows", {"new-open", "template-7", "edit-sheet"}),
        fromHome("sheet-row", {"new-open", "template-7", "edit-sheet", "row-7"})};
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
        fromHome("enter-places", {"result-open", "game-Belote", "roster-Ana", "roster-Chloé", "roster-Dédé",
                                  "in-teams", "in-order"}),
        fromHome("enter-scores", {"result-open", "game-Belote", "roster-Ana", "score-0", "key-7"})};
}

} // namespace

const GameSpecimen& gameSpecimen() {
    static const GameSpecimen specimen{"open", randomStart, steer, audit, sample, scenes() + scoredScenes()};
    return specimen;
}

} // namespace croupier::open
