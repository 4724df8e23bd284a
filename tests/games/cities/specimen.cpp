#include "core/cities/books.h"
#include "core/cities/simulated_table.h"
#include "tests/games/cities/games.h"
#include "tests/games/cities/school.h"
#include "tests/support/game_specimen.h"
#include "tests/support/test_app.h"

#include <QTest>

namespace croupier::cities {
namespace {

using namespace testing;

Session randomStart(QRandomGenerator& random) {
    if (random.bounded(3) == 0)
        return onOurBoard(random.bounded(2, 7),
                          QString("turns=%1 ").arg(random.bounded(4, 20)) +
                              (random.bounded(3) == 0 ? "one_screen=true vote_rates=true" : ""));
    return classOf(random.bounded(2, 11), QString("laps=%1 city_funds=%2 paper_money=%3")
                                              .arg(random.bounded(3, 9))
                                              .arg(random.bounded(4) * 150)
                                              .arg(random.bounded(4) == 0 ? "true" : "false"));
}

void steerPurchase(QJsonObject& entry, const State& state, QRandomGenerator& random) {
    if (state.council && random.bounded(2) == 0) {
        QJsonArray shares;
        for (const Seat seat : citizensOf(state, state.council->city))
            if (!state[seat].beggar() && state.cash(seat))
                shares.append(QJsonObject{{"player", seat.number}, {"amount", 1}});
        entry["contributions"] = shares;
    }
    if (state.options->guided)
        entry["square"] = random.bounded(2, 8);
}

void steer(QJsonObject& entry, const Position& position, QRandomGenerator& random) {
    const State& state = PositionOf<Game>::from(position).state();
    const QString id = entry.value("do").toString();
    if (entry.contains("policy"))
        entry["policy"] = state.options->policies.at(random.bounded(4)).id;
    if (id == "closing_sheet") {
        entry["citizens"] = QJsonArray{
            fields(
                QString("player=1 city=A cash=%1 tax=%2").arg(random.bounded(900)).arg(random.bounded(300))),
            fields("player=2 city=B")};
        entry["cities"] =
            QJsonArray{fields(random.bounded(2) == 0 ? "city=A policies=['welfare']" : "city=A funds=40")};
        entry["last"] = random.bounded(10) == 0;
    }
    if (id == "buy_policy")
        steerPurchase(entry, state, random);
    if (id == "roll" && random.bounded(10) != 0)
        entry["player"] = state.turn.player.number;
    if (entry.contains("amount"))
        entry["amount"] = entry["amount"].toInt() * (id == "pay" ? 37 : 25);
    if (id == "set_salary")
        entry["salary"] = entry["salary"].toInt() * 95;
    for (const Seat seat : present(state))
        if (state[seat].beggar() && (id == "shelter" || id == "beggar_roll" || id == "passer_by"))
            entry[id == "passer_by" ? "beggar" : "player"] = seat.number;
    // These are always allowed, and would crowd out the rest.
    static const QStringList rare{"adjust",     "count",         "join",         "leave", "move_city",
                                  "set_salary", "close_council", "open_council", "give",  "absent",
                                  "place_pawn", "reseat",        "closing_sheet"};
    if (rare.contains(id) && random.bounded(5) != 0)
        entry = {};
    if (const Seat seat = chooser(state); seat && random.bounded(4) == 0)
        entry = {{"do", "decline"}, {"player", seat.number}};
}

// From the report and the statements, not from the ledger's own sums.
QString audit(const Session& session) {
    const QJsonObject report = replayJson(session);
    QList<QJsonValue> balances{report["bank"], report["cities"]["A"]["funds"],
                               report["cities"]["B"]["funds"]};
    for (const QJsonValue player : report["players"].toArray()) {
        balances.append(player["cash"]);
        if (player["beggar"].toBool() != (player["debt"].toInteger() > 0))
            return "a beggar without a debt, or a debt without a beggar";
    }
    const QList<Folio> folios = foliosOf(session);
    qint64 total = 0;
    for (int index = 0; index < balances.size(); ++index) {
        qint64 sum = 0;
        for (const auto& line : statement(folios, Account{index}))
            if ((sum += line.change.value) != line.balance.value)
                return "a running balance that is not the sum of its lines";
        if (sum != balances[index].toInteger())
            return "a statement that does not add up to its balance";
        if (sum < 0 && index > 0 && (index < 3 || !folios.first().state->options->paperMoney))
            return "an overdrawn account";
        total += sum;
    }
    return total == 0 ? "" : "balances that do not sum to zero";
}

QString everybody(const char* entry) {
    QString script;
    for (int seat = 1; seat <= 10; ++seat)
        script += QString("%1 %2;").arg(entry).arg(seat);
    return script;
}

// Equaland has 1 and 5 and 9 in blue, 3 and 7 in red; Egoland 4 and 8 in blue, 2 and 6 and 10 in red.
Session lesson(const QString& more, const QString& options = {}) {
    Session session = classOf(10, "minutes=45 " + options);
    session.header().players[5].name = longName;
    session.header().preferences = fields("banker_a=Kenza banker_b=\"Léo, Maya\" banker_game=Nino");
    play(
        session,
        everybody("tax") +
            "open_council city=A; buy_policy policy=welfare; buy_policy policy=park; close_council;"
            "open_council city=B; buy_policy policy=buses; close_council; pay from=3 to=bank amount=40;" +
            everybody("salary") +
            "pay from=4 to=bank amount=120; set_salary 7 salary=0; pay from=bank to=10 amount=50; move_city 9;" +
            everybody("tax") +
            "skip_council city=B; salary 1; salary 7; salary 8; salary 9;"
            "pay from=2 to=bank amount=200" +
            (options.isEmpty() ? ";" : " unpaid=true;") + "beggar_roll 2 die=4;" + more);
    return session;
}

Session sample(bool finished) {
    return lesson(finished ? "passer_by 4 beggar=2; beggar_roll 2 die=2; settle 2; salary 2; end" : "");
}

Scene after(const QString& name, const QString& script, const QStringList& taps = {},
            const QString& options = {}) {
    return {name, [=](TestApp& app) {
                app.open(lesson(script, options));
                for (const QString& tap : taps)
                    if (app.shows(tap) || !tap.startsWith("tab-B"))
                        app.tap(tap);
                app.pass(95'000);
            }};
}

// Seeded rolls on the shipped board, until a council is due in Equaland.
Scene guided(const QString& name, const QStringList& taps) {
    return {name, [=](TestApp& app) {
                Session session = onOurBoard(10, "minutes=45");
                session.header().players[5].name = longName;
                play(session, everybody("opening_roll die=1").replace("die=1 3", "die=6 3"));
                QRandomGenerator dice(7);
                while (reported(session, "cities.A.council_due") == "false")
                    play(session,
                         "roll " + reported(session, "turn") + QString(" die=%1").arg(dice.bounded(1, 7)));
                app.open(session);
                app.tapAll(taps);
            }};
}

// The largest table. Each council buys the first two cards that it can, to cover its next bills.
Scene crowded(const QString& name, const std::function<bool(const State&)>& far) {
    return {name, [=](TestApp& app) {
                Session session = underWayOnOurBoard(maxCitizens, "minutes=45");
                const auto state = [&] { return PositionOf<Game>::from(session.position()).state(); };
                QMap<QString, QStringList> wanted{{"A",
                                                   {"clinic square=5", "park square=6", "school square=14",
                                                    "shelter square=9", "fire square=18", "buses square=7"}},
                                                  {"B", {"market square=2", "festival square=16"}}};
                for (QRandomGenerator dice(11); !far(state());) {
                    for (const QString city : {"A", "B"}) {
                        if (reported(session, "cities." + city + ".council_due") == "false")
                            continue;
                        play(session, "open_council city=" + city);
                        for (int card = 0; card < 2 && !wanted[city].isEmpty(); ++card)
                            if (!session.append(entry("buy_policy policy=" + wanted[city].first())))
                                wanted[city].removeFirst();
                        play(session, "close_council");
                    }
                    play(session,
                         "roll " + reported(session, "turn") + QString(" die=%1").arg(dice.bounded(1, 7)));
                }
                app.open(session);
            }};
}

Scene fromTheList(const QString& name, const QStringList& taps) {
    return {name, [=](TestApp& app) {
                pasteTheSchoolExport(app);
                app.tapAll(taps);
            }};
}

// A quarter of an hour in: a council is due at one table, somebody begs at another, and the third is silent.
Scene inClass(const QString& name, const QStringList& taps, qint64 minutes = 1) {
    return {name, [=](TestApp& app) {
                fromTheList({}, {"class-of-list", "way-tables", "start", "play-on"}).reach(app);
                app.pass(14 * 60'000LL);
                const QStringList scripts{"tax 1; salary 1; tax 1; tax 3; tax 5; salary 5; tax 5",
                                          "tax 1; tax 2; pay from=2 to=bank amount=150"};
                for (qsizetype table = 0; table < scripts.size(); ++table) {
                    app.tap(QString("table-%1").arg(table));
                    for (const QJsonObject& each : entries(scripts[table]))
                        app.table().submit(each);
                    app.tap("back");
                }
                app.pass(minutes * 60'000);
                app.tapAll(taps);
            }};
}

// On one screen, with seeded dice, as far as the first councils or to the end.
Scene onOneScreen(const QString& name, bool toTheEnd, const QStringList& taps) {
    return {"lesson-" + name, [=](TestApp& app) {
                fromTheList({}, {"class-of-list", "form-vote_rates-1", "start", "play"}).reach(app);
                const State opening = PositionOf<Game>::from(app.table().session().position()).state();
                SimulatedTable table(opening, 23, [&](const GameMove& entry, const Outcome&) {
                    if (toTheEnd || !std::holds_alternative<OpenCouncil>(entry))
                        app.table().submit(entryJson(entry));
                });
                while (toTheEnd ? !finished(table.state()) : !table.state().council)
                    table.step();
                app.settle();
                app.tapAll(taps);
                for (int wait = 0; wait < 500 && app.allText().contains(
                                                     app.inLanguage("Mille parties", "a thousand games"));
                     ++wait)
                    QTest::qWait(10);
            }};
}

QList<Scene> lessonScenes() {
    return {fromTheList("lesson-deal", {"class-of-list"}),
            fromTheList("lesson-ready", {"class-of-list", "start"}),
            fromTheList("lesson-introduction", {"class-of-list", "start", "introduction", "step-on",
                                                "step-on", "step-on", "step-on"}),
            fromTheList("lesson-vote", {"class-of-list", "start", "vote", "before-0-more", "before-1-more",
                                        "before-1-more"}),
            fromTheList("lesson-board", {"class-of-list", "start", "play", "die-3", "die-5"}),
            fromTheList("lesson-tables", {"class-of-list", "way-tables", "tables-more", "start"}),
            fromTheList("lesson-closing-sheet",
                        {"class-of-list", "way-tables", "start", "menu", "menu-closing-sheet", "pick-0"}),
            onOneScreen("councils-due", false, {}),
            onOneScreen("councils", false, {"open-councils", "card-A-clinic", "buy"}),
            onOneScreen("rates", false, {"open-councils", "rates-B"}),
            onOneScreen("falls", true, {"show-report", "tab-lives"}),
            onOneScreen("questions", true, {"show-report", "tab-questions"}),
            onOneScreen("what-if", true, {"show-report", "what-if", "swap-cities"})};
}

QList<Scene> classScenes() {
    QList<Scene> all{
        fromTheList("list", {"other-columns"}),
        fromTheList("deal", {"class-of-list", "way-tables"}),
        fromTheList("deal-absent", {"class-of-list", "way-tables", "absentees", "here-Hugo"}),
        fromTheList("deal-pupil", {"class-of-list", "way-tables", "bankers-in-pairs", "pupil-Hugo"}),
        fromTheList("class-ready", {"class-of-list", "way-tables", "start"}),
        fromTheList("class-ready-table",
                    {"class-of-list", "way-tables", "form-guided-1", "start", "table-0"}),
        fromTheList("class-home", {"class-of-list", "way-tables", "start", "back"}),
        fromTheList("rehearsal", {"class-of-list", "way-tables", "rehearse", "rehearse-step"}),
        fromTheList("rehearsal-debrief",
                    {"class-of-list", "way-tables", "rehearse", "rehearse-end", "tab-cards"}),
        inClass("class", {}),
        inClass("class-register", {"attendance"}),
        inClass("class-bell", {"lesson-clock"}),
        inClass("class-time-up", {"table-0"}, 40),
        inClass("class-against", {"menu", "menu-deal", "start", "table-0", "tax-1", "back", "debrief",
                                  "debrief-against", "pick-1"})};
    if (Sharing::available())
        all.append(inClass("class-codes", {"share-all"}));
    return all;
}

QList<Scene> scenes() {
    const QString council = "tax 1; open_council city=A";
    const QString paper = "paper_money=true";
    QList<Scene> all{
        after("table", "tax 1"),
        guided("board", {}),
        guided("board-card", {"offer-council-A", "card-clinic", "buy", "square-5", "close-council"}),
        guided("board-placing", {"offer-council-A", "card-clinic", "buy"}),
        guided("board-accounts", {"accounts"}),
        crowded("board-20-start", [](const State&) { return true; }),
        crowded("board-20", [](const State& state) { return state.turn.round > 8; }),
        crowded("board-20-beggar", [](const State& state) { return state[state.turn.player].beggar(); }),
        after("kit-pictures", "", {"back", "new-cities", "kit", "track-3", "other-pictures"}),
        after("kit-square", "", {"back", "new-cities", "kit", "track-3"}),
        after("egoland", "", {"tab-B"}),
        after("paper", "", {"tab-B"}, paper),
        after("pay", "", {"pay-3", "amount-200"}),
        after("citizen", "", {"citizen-7"}),
        after("register", "", {"account-A", "show-register"}),
        after("beggar", "", {"tab-B", "beg-2"}),
        after("council", council),
        after("purchase", council, {"card-clinic", "contribution-1-more"}),
        after("emergency", "pay from=A to=bank amount=1200"),
        after("latecomer", "", {"menu", "menu-join"}),
        after("counts", "end; count account=1 amount=740", {}, paper),
        after("kit", "", {"back", "new-cities", "kit"}),
        after("kit-card", "", {"back", "new-cities", "kit", "policies-0"}),
        after("kit-figures", "", {"back", "new-cities", "kit", "kit-figures"}),
        after("debrief-paper", "end; count account=1 amount=740; count account=2 amount=60",
              {"menu", "menu-debrief"}, paper),
        {"comparison",
         [](TestApp& app) {
             app.store(sample(true));
             app.pass(86'400'000);
             app.open(sample(false));
             app.tapAll({"menu", "menu-review", "menu", "menu-compare", "game-0"});
         }},
        {"one-city",
         [](TestApp& app) {
             app.open(playedCities(10, "move_city 2; move_city 4; move_city 6; move_city 8; move_city 10"));
         }},
    };
    for (const QString tab :
         {"outcome", "taxes", "cards", "lives", "wealth", "funds", "questions", "inequality"})
        all.append(after("debrief-" + tab, "", {"menu", "menu-debrief", "tab-" + tab}));
    return all + classScenes() + lessonScenes();
}

} // namespace

const GameSpecimen& gameSpecimen() {
    static const GameSpecimen specimen{"cities", randomStart, steer, audit, sample, scenes()};
    return specimen;
}

} // namespace croupier::cities
