// A teacher's whole job, by touch and from a terminal.
#include "tests/games/cities/games.h"
#include "tests/games/cities/school.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include "app/games/cities/classes/seating_a_class.h"
#include "app/shell/transfers/exports.h"
#include "core/cities/dealing.h"

#include <QJsonDocument>

using namespace croupier;
using namespace croupier::testing;

class CitiesClassTest : public QObject {
    Q_OBJECT

    static constexpr qint64 minute = 60'000;
    static constexpr qint64 week = minute * 60 * 24 * 7;

    static void pass(TestApp& app, qint64 milliseconds) {
        app.platform().pass(milliseconds);
        emit app.platform().resumed();
        app.settle();
    }
    static void rollUntilEverybodyHasMoved(TestApp& app) {
        app.tap("die-6");
        while (reported(app.stored(), "turn") == "null")
            app.tap("die-1");
        // Four squares on, past Tax.
        for (qsizetype turn = 0; turn < app.table().names().size(); ++turn)
            app.tap("die-5");
    }
    static QStringList everybodyAt(const Session& table) {
        QStringList names = playerNames(table);
        for (const char* key : {"banker_a", "banker_b", "banker_game"})
            names += table.header().preferences[key].toString().split(", ", Qt::SkipEmptyParts);
        return names;
    }

private slots:
    void aClassOf28GoesFromItsListToItsDebrief() {
        TestApp app;
        pasteTheSchoolExport(app);
        QVERIFY(app.allText().contains("28 names") && app.allText().contains("Léa D.") &&
                !app.allText().contains("2012"));
        app.takeGestures();
        app.tapAll({"class-of-list", "way-tables", "form-guided-1", "start"});
        // The test's day stands at 14:13:20.
        QCOMPARE(app.text("bell"), "14:45");
        app.tapAll({"play-on", "table-0", "die-6"});
        QVERIFY(app.takeGestures() <= 10 && app.stored().size() == 1);
        app.tap("undo");
        QStringList dealt;
        for (const Session& table : classTables(app))
            dealt += everybodyAt(table);
        QVERIFY(classTables(app).size() == 3 && dealt.removeDuplicates() == 0 && dealt.size() == 28);
        for (const char* secret : {"17/05/2012", "example.org", "dyslexie", "PERRIN"})
            QCOMPARE(runProgram("grep", {"-rlaF", secret, QFileInfo(app.databasePath()).path()}).output, "");

        rollUntilEverybodyHasMoved(app);
        app.tap("back");
        pass(app, 2 * minute);
        app.tap("table-1");
        rollUntilEverybodyHasMoved(app);
        app.tap("back");
        pass(app, 2 * minute);
        QVERIFY(app.allText("table-0").contains("Turn 2") && app.allText("table-0").contains("Quiet for 4"));
        QVERIFY(!app.allText("table-1").contains("Quiet"));

        // A pause does not put the bell off, and three tables ring as one.
        app.tap("pause-all");
        pass(app, 10 * minute);
        app.tapAll({"play-on", "table-2"});
        rollUntilEverybodyHasMoved(app);
        app.table().submit(entry("open_council city=A force=true"));
        QCOMPARE(app.text("lesson-clock"), "17:40");
        app.table().submit(entry("close_council"));
        pass(app, 33 * minute);
        QCOMPARE(app.platform().sounds, QList{Alert::TimeUp});
        QCOMPARE(app.allText("time-is-up"), "Time is up\nStop for today\nEnd every game");
        app.tap("bell-stop");
        app.enter("Hugo owes a die");
        QVERIFY(app.allText("class-0").contains("Hugo owes a die") && !app.shows("resume-0"));

        pass(app, week - (40 * minute));
        app.restart();
        app.tap("class-0");
        QCOMPARE(app.text("stopped-note"), "Hugo owes a die");
        QCOMPARE(app.text("bell"), "14:45");
        const QString absentee = playerNames(classTables(app)[1]).first();
        app.tapAll({"attendance", "here-" + absentee, "register-done", "bell-later", "play-on"});
        QCOMPARE(app.text("lesson-clock"), "29:40");
        QCOMPARE(app.platform().sounds.size(), 1);
        QVERIFY(!app.shows("stopped-note") && !app.allText("table-1").contains(absentee + ","));
        QCOMPARE(reportedByPlayer(classTables(app)[1], "absent"), "[true,false,false,false,false,false]");

        app.tapAll({"menu", "menu-end", "confirm", "debrief", "tab-taxes"});
        // Each passed Tax once, on their first salary. The class has five blue and four red in Equaland, and
        // the reverse in Egoland.
        QVERIFY(app.allText("report").simplified().contains(
            "Equaland · Blue 2,500 1,000 40% 40% 250 Equaland · Red 400 40 10% 10% 40 Egoland · Blue 2,000 200 10% 10% 800 Egoland · Red 500 50"));
        app.tapAll({"tab-questions", "step-on"});
        QVERIFY(app.allText("report").startsWith("2. Together, blue citizens paid 1,000") &&
                !app.allText("report").contains("3. "));
        app.tapAll({"debrief-scope", "pick-2"});
        QVERIFY(app.text("title").endsWith("Table 2") && app.shows("tab-wealth") && app.shows("step-on"));
    }
    void tablesPreparedTheEveningBeforeWait() {
        TestApp app;
        pasteTheSchoolExport(app);
        app.tapAll({"class-of-list", "way-tables", "rename-class"});
        app.enter("4B");
        app.tapAll({"absentees", "here-Tom", "here-Zoé", "here-Tom", "new-pupil"});
        app.enter("léa d.");
        QVERIFY(app.text("toast").contains("already has"));
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.enter("Ugo");
        app.tapAll({"register-done", "bankers-in-pairs", "deal-again", "table-name-1"});
        app.enter("By the window");
        app.tapAll(
            {"pupil-Rose", "remove-pupil", "pupil-Ugo", "to-table-1", "to-post-3", "pupil-done", "start"});
        const QList<Session> tables = classTables(app);
        QVERIFY(tables.size() == 2 && tables[1].header().title == "4B · By the window");
        const QStringList dealt = everybodyAt(tables[0]) + everybodyAt(tables[1]);
        QVERIFY(dealt.size() == 27 && dealt.contains("Tom") && !dealt.contains("Zoé") &&
                !dealt.contains("Rose"));
        const QJsonValue ugo = replayJson(tables[1]).value("players")[playerNames(tables[1]).indexOf("Ugo")];
        QCOMPARE(firstDifference(fields("city=B colour=red"), ugo), "");

        pass(app, minute * 60 * 18);
        app.restart();
        QVERIFY(app.allText("class-0").contains("Ready to start"));
        app.tapAll({"class-0", "attendance", "here-Zoé", "register-done", "table-0"});
        QVERIFY(app.platform().sounds.isEmpty() && app.table().clocks()->stopped());
        QCOMPARE(app.table().timePlayed(app.platform().now()), 0);
        // She banks if the random deal had left Rose or Ugo alone at a bank, and plays otherwise.
        const QStringList today = everybodyAt(classTables(app)[0]) + everybodyAt(classTables(app)[1]);
        QVERIFY(today.size() == 28 && today.contains("Zoé"));
        app.tap("play-on");
        QCOMPARE(classTables(app)[1].header().started, app.platform().localTime());
        app.tapAll({"back", "menu", "menu-deal", "start", "debrief", "debrief-against", "pick-1"});
        QVERIFY(app.allText("report").contains("4B has not played"));
        app.tapAll({"back", "menu", "menu-delete", "confirm"});
        QVERIFY(app.shows("new-cities") && !app.shows("class-0"));
    }
    void anAbsentBankersPlaceGoesToWhoeverArrives() {
        TestApp app;
        pasteTheSchoolExport(app);
        app.tapAll({"class-of-list", "way-tables", "absentees", "here-Zoé", "register-done", "start"});
        // The first bank is filled first, if the deal has left Zoé's own vacant too.
        const auto firstBanker = [&] {
            return classTables(app)[0].header().preferences.value("banker_a").toString();
        };
        app.tap("attendance");
        // Unless the deal gave that post to Zoé.
        if (!firstBanker().isEmpty())
            app.tap("here-" + firstBanker());
        QCOMPARE(firstBanker(), "");
        app.tapAll({"here-Zoé", "register-done", "menu", "menu-rename"});
        app.enter("4B");
        QCOMPARE(firstBanker(), "Zoé");
        QCOMPARE(classTables(app)[2].header().title, "4B · Table 3");
        QVERIFY(app.text("title") == "4B" && app.allText("table-0").contains("Zoé") &&
                !app.allText("table-0").contains("4B"));
        app.tapAll({"play-on", "table-0", "tax-1", "back", "debrief"});
        QVERIFY(app.allText("report").contains("2 tables did not play"));
    }
    void aSpoiltTableIsPointedOut() {
        using namespace cities;
        Plan plan{.game = findModule("cities"), .way = way::tables, .tables = {"T"}};
        for (const int post : {BlueInA, RedInA, BlueInB, RedInB, BankerA, BankerB, GameBanker})
            plan.guests.append({{"x"}, Place{0, post}});
        QCOMPARE(plan.rules().remark(plan, 0), "");
        plan.guests.removeLast();
        QCOMPARE(plan.rules().remark(plan, 0), "A bank has no banker.");
        plan.guests[1].place = Place{0, BlueInA};
        QCOMPARE(plan.rules().remark(plan, 0), "Everybody in Equaland has the same colour.");
    }
    void aGameOnItsOwnAsksForTheNextDaysBell() {
        TestApp app({.size = {360, 640}});
        app.tapAll({"new-cities", "name"});
        app.enter("Ana, Bo, Cy, Di");
        // 46 minutes, at 15 s a turn and a council of 300 s every 28.6 turns.
        QCOMPARE(app.text("pace"), "In 46 minutes, each of 4 citizens has about 27 turns, or 5 laps.");
        app.tap("form-banker_a");
        app.type("Kenza");
        app.tap("start");
        QCOMPARE(app.table().stage(), "Lap 1");
        app.tapAll({"menu", "menu-stop"});
        app.enter("Ask about Bo");
        QVERIFY(!writeRecord(app.stored()).contains("Ask about"));
        pass(app, week + (minute * 60 * 3));
        app.tapAll({"resume-0", "salary-1"});
        QVERIFY(app.platform().sounds.isEmpty() && app.shows("bell") && !app.shows("stopped-note"));
        app.tapAll({"play-on", "lesson-clock", "bell-earlier", "set-bell"});
        QCOMPARE(app.text("lesson-clock"), "41:40");
        // Nobody stops it, and the tablet is put away.
        app.tap("back");
        pass(app, week);
        app.tap("resume-0");
        QVERIFY(app.platform().sounds.isEmpty() && !app.shows("time-is-up"));
        app.tap("play-on");
        pass(app, 60 * minute);
        app.tapAll({"bell-end", "confirm", "play-again", "start"});
        QVERIFY(!writeRecord(app.stored()).contains("Kenza"));
    }
    void playingAgainKeepsABellThatIsStillToRing() {
        TestApp app;
        app.tapAll({"new-cities", "name"});
        app.enter("Ana, Bo, Cy, Di");
        app.tapAll({"start", "salary-1"});
        pass(app, 20 * minute);
        app.tapAll({"menu", "menu-end", "confirm", "play-again"});
        QCOMPARE(app.text("bell"), "15:00");
    }
    void theHeaderCountsWhateverWillEndTheGame() {
        const auto stage = [](const Session& game) { return moduleOf(game).story.stage(game.position()); };
        QCOMPARE(stage(classOf(10, "minutes=45")), "Lap 1");
        QCOMPARE(stage(classOf(4, "minutes=45 laps=3")), "Lap 1 of 3");
        QCOMPARE(stage(classOf(4)), "Lap 1 of 20");
        QCOMPARE(stage(onOurBoard(10, "minutes=45 turns=8")), "Turn 1 of 8");
        QCOMPARE(stage(onOurBoard(10, "minutes=45 turns=30")), "Turn 1");
        QCOMPARE(stage(onOurBoard(4, "laps=2 turns=30")), "Lap 1 of 2");
    }
    void theHostMovesAPawnAndPupilsComeAndGo() {
        TestApp app;
        Session session = onOurBoard(3, {});
        play(session, "opening_roll 1 die=6; opening_roll 2 die=1; opening_roll 3 die=1; roll 1 die=2");
        app.open(session);
        app.tapAll({"accounts", "citizen-1", "place-pawn", "pick-6"});
        QVERIFY(app.allText().contains("Correction: Ana is put on square 6"));
        app.tapAll({"citizen-1", "absent"});
        QVERIFY(!app.shows("citizen-1"));
        app.tapAll({"menu", "menu-come-back", "pick-1"});
        QCOMPARE(reportedByPlayer(app.stored(), "square"), "[6,1,1]");
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[540,100,100]");
    }
    void anUnlikelyCountIsQueried() {
        TestApp app;
        app.open(playedCities(2, "salary 1; tax 1; end", "paper_money=true"));
        const auto count = [&](const char* digits) {
            app.tap("count-1");
            app.keyIn(digits);
            app.tap("keypad-ok");
        };
        for (const char* slip : {"8300", "83"}) {
            count(slip);
            QVERIFY(app.allText().contains("far from the 800"));
            app.tap("cancel");
        }
        QCOMPARE(app.stored().size(), 3);
        count("830");
        count("8300");
        app.tap("confirm");
        QCOMPARE(app.stored().size(), 5);
    }
    void aRehearsalLeavesNothingBehind() {
        TestApp app;
        app.tapAll({"new-cities", "rehearse"});
        const QString before = app.text("rehearsed");
        app.tapAll({"rehearse-step", "table-1"});
        QVERIFY(app.text("rehearsed") != before && app.text("rehearsed").contains("rolls a"));
        app.tapAll({"rehearse-end", "tab-cards"});
        QVERIFY(app.allText("report").contains("Equaland · "));
        app.tapAll({"back", "back", "name"});
        paste(app, schoolExport());
        app.tapAll({"class-of-list", "way-tables", "rehearse", "rehearse-end", "back"});
        QVERIFY(app.allText("table-2").contains("Finished"));
        QCOMPARE(app.shell().store().database().value(
                     "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM seats)"),
                 0);
    }
    void aTeacherErasesAPupil() {
        TestApp app;
        pasteTheSchoolExport(app);
        app.tapAll({"class-of-list", "way-tables", "start", "back", "history", "players", "player-Adam",
                    "erase-player", "confirm"});
        app.finishJobs();
        QVERIFY(!app.shows("player-Adam"));
        // A random id may end in "ada", and have Maya's name after it.
        QCOMPARE(runProgram("grep", {"-rlaiP", "(?<!-[0-9a-f]{9})Adam", QFileInfo(app.databasePath()).path()})
                     .output,
                 "");
    }
    void anyClassIsDealtEvenly() {
        using namespace cities;
        for (int pupils = 7; pupils <= 500; ++pupils) {
            for (const bool pairs : {false, true}) {
                const QList<Place> places = deal(pupils, pairs);
                QCOMPARE(places.size(), pupils);
                const int tables = std::ranges::max(places, {}, &Place::table).table + 1;
                QVERIFY((tables - 1) * (pairs ? 16 : 13) < pupils);
                QList<qsizetype> sizes;
                for (int table = 0; table < tables; ++table) {
                    const auto at = [&](Post post) { return places.count(Place{table, post}); };
                    sizes.append(at(Post::BlueInA) + at(Post::RedInA));
                    QCOMPARE(at(Post::BlueInB) + at(Post::RedInB), sizes.last());
                    QVERIFY(sizes.last() >= 2 && sizes.last() <= 5 &&
                            std::abs(at(Post::BlueInA) - at(Post::RedInA)) <= 1);
                    QCOMPARE(at(Post::BlueInA) + at(Post::BlueInB), sizes.last());
                    for (const Post banker : bankersPosts)
                        QVERIFY(at(banker) == 1 || at(banker) == 2);
                }
                QVERIFY(std::ranges::max(sizes) - std::ranges::min(sizes) <= 1);
            }
        }
    }
    void theCommandDealsAList() {
        const QTemporaryDir folder;
        const auto deal = [&](const QString& list) {
            writeFile(folder.filePath("list.csv"), list.toUtf8());
            return runProgram(CROUPIER_PROGRAM, {"deal", folder.filePath("list.csv"), "--title", "4B",
                                                 "--json", "--data-dir", folder.path()});
        };
        QVERIFY(deal("Tom").errors.contains("2 to 20 players"));
        const QJsonArray tables =
            QJsonDocument::fromJson(deal(schoolExport()).output.toUtf8())["tables"].toArray();
        QCOMPARE(tables.size(), 3);
        Database database(folder.filePath("croupier.sqlite"));
        QStringList dealt;
        for (const QJsonValue table : tables) {
            const StoredGame game = *GameStore(database, findRules).load(table["id"].toString());
            QVERIFY(game.clocks.stopped() && game.session.header().title.startsWith("4B · Table "));
            dealt += playerNames(game.session) + table["bankers"].toVariant().toStringList();
        }
        QVERIFY(dealt.removeDuplicates() == 0 && dealt.size() == 28 && classes::all(database).size() == 1);
    }
    void aNewNameNeverFollowsTheOldOne() {
        TestApp app;
        pasteTheSchoolExport(app);
        // A finger on the field would undo a selection.
        app.tapAll({"class-of-list", "way-tables", "rename-class", "sheet-field"});
        app.enter("4B");
        QCOMPARE(app.text("title"), "4B");
        app.tapAll({"start", "menu", "menu-rename", "sheet-field"});
        app.enter("5C");
        QCOMPARE(app.text("title"), "5C");
    }
    void theTablesThatNeverPlayedCanBeDiscarded() {
        TestApp app;
        pasteTheSchoolExport(app);
        app.tapAll({"class-of-list", "way-tables", "start", "play-on", "table-2", "tax-1", "back", "menu",
                    "menu-end"});
        QCOMPARE(app.text("alternative"), "End, and discard 2 tables");
        app.tap("alternative");
        QCOMPARE(classTables(app).size(), 1);
        QVERIFY(classTables(app)[0].position().finished() && app.shows("table-0") && !app.shows("table-1"));
    }
    void aClassThatNeverPlayedKeepsItsPupils() {
        TestApp app;
        pasteTheSchoolExport(app);
        app.tapAll({"class-of-list", "way-tables", "start", "menu", "menu-end", "alternative"});
        QVERIFY(app.shows("home") && classTables(app).isEmpty());
        QVERIFY(app.allText("class-0").contains("28 pupils"));
    }
};

CROUPIER_SUITE(CitiesClassTest)
#include "tst_cities_class.moc"
