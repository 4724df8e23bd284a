// One period on one screen, and the tables that play on paper.
#include "tests/games/cities/games.h"
#include "tests/games/cities/school.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include "app/games/cities/wording.h"
#include "core/cities/dealing.h"

#include <QJsonDocument>

using namespace croupier;
using namespace croupier::testing;

class CitiesLessonTest : public QObject {
    Q_OBJECT

    static QStringList household(const Session& table, int seat) {
        return table.header().preferences[QString("household_%1").arg(seat)].toString().split(", ");
    }
    static QString flat(const TestApp& app, const QString& name) { return app.allText(name).simplified(); }
    QString printed(TestApp& app, const QString& button) {
        const QString pdf = m_folder.filePath(button + ".pdf");
        QFile::remove(pdf);
        app.tap(button);
        app.pickFiles({pdf});
        app.finishJobs();
        return runProgram("pdftotext", {pdf, "-"}).output.simplified();
    }
    static void keyInAll(TestApp& app, const QStringList& figures) {
        for (const QString& figure : figures) {
            app.keyIn(figure);
            app.tap(figure.isEmpty() ? "not-known" : "keypad-ok");
        }
    }

    QTemporaryDir m_folder;

private slots:
    void aClassOf28HasItsLessonOnOneScreen() {
        TestApp app({.size = {1024, 768}});
        pasteTheSchoolExport(app);
        app.tap("class-of-list");
        QVERIFY2(app.text("pace").contains("each of 8 citizens"), qPrintable(app.text("pace")));
        app.tapAll({"form-vote_rates-1", "start"});
        QStringList dealt;
        for (int seat = 1; seat <= 8; ++seat) {
            const QStringList members = household(classTables(app)[0], seat);
            QVERIFY(members.size() == 3 || members.size() == 4);
            dealt += members;
        }
        QVERIFY(dealt.size() == 28 && dealt.removeDuplicates() == 0);
        const QString pack = printed(app, "pack");
        QVERIFY(pack.contains("tax changes nobody’s effort") && pack.contains("Seating plan") &&
                pack.count("Marie-Clémentine") == 2);

        app.tapAll({"introduction", "step-on", "step-on"});
        QVERIFY(
            flat(app, "lecture")
                .contains(
                    "Blue pays 40% of 500, which is 200 Ems. The rate rises with the salary: this tax is progressive."));
        app.tapAll({"step-on", "step-on", "step-on", "step-on", "step-on", "before-0-value"});
        app.keyIn("9");
        app.tapAll({"keypad-ok", "vote-done", "play"});
        QCOMPARE(app.table().stage(), "Turn 1 of 11");
        QVERIFY(app.allText().contains("Household 1: " + household(app.stored(), 1).first() + " rolls"));

        // With fives, a household passes Tax in odd turns, and lands on the rent, of 40; in even ones, on
        // Start.
        app.takeGestures();
        for (int turn = 0; turn < 18; ++turn)
            app.tap("die-5");
        QCOMPARE(app.takeGestures(), 18);
        // Equaland has 100 + 420 + 210, and Egoland 100 + 120.
        QVERIFY(!app.shows("die-5"));
        app.tapAll(
            {"open-councils", "card-A-housing", "buy", "rates-B", "pick-10", "pick-20", "card-B-housing"});
        QVERIFY(app.text("purchase-verdict").simplified().contains("20 Ems short"));
        app.tapAll({"close-sheet", "close-council"});
        QCOMPARE(reported(app.stored(), "cities.A.funds"), "490");
        app.restart();
        app.tapAll({"class-0", "play"});
        while (!app.table().finished())
            app.tap(app.shows("skip-councils") ? "skip-councils" : "die-5");
        // Six salaries, six taxes and six landings. Households 1 and 2 paid the rent twice, and 3 and 4 once,
        // before it brought 60. Egoland's blues paid 50 once, then 100.
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[1960,700,2060,800,2210,300,2210,300]");

        app.tapAll({"show-report", "tab-questions", "own-questions", "new-question"});
        app.enter("What would you tax first?");
        app.tapAll({"close-sheet", "notes"});
        QVERIFY(app.allText().contains("Salary makes most of the gap"));
        app.tapAll({"close-sheet", "what-if"});
        QVERIFY(flat(app, "report").contains("Equaland · Blue 2,010 Ems 2,010 Ems 2,400 Ems 2,400 Ems"));
        // In Egoland they would have paid its tax and its rent.
        app.tap("swap-cities");
        QTRY_VERIFY(flat(app, "report").contains("In 1,000 games"));
        QVERIFY(flat(app, "report").contains("Egoland · Red 300 Ems 300 Ems"));
        app.tap("as-played");
        app.item("dial-0")->forceActiveFocus();
        app.press(Qt::Key_Right);
        QVERIFY(flat(app, "report").contains("2,400 Ems 2,700 Ems"));

        app.tapAll({"back", "vote", "after-0-more"});
        QVERIFY(app.text("before-0-value").endsWith("9") && app.text("after-1-value").endsWith("?"));
        app.tap("vote-done");
        const QString handout = printed(app, "handout");
        QVERIFY(handout.contains("a blue citizen has 2,010 Ems and a red one 750 Ems") &&
                handout.contains("11. What would you tax first?"));
        QVERIFY(handout.contains("progressive") && !handout.contains("Adam"));

        app.tapAll({"back", "back", "menu", "menu-erase-names", "confirm"});
        app.finishJobs();
        for (const char* name : {"Adam", "Gabin", "Sacha"})
            QCOMPARE(runProgram("grep", {"-rlaF", name, QFileInfo(app.databasePath()).path()}).output, "");
        app.tapAll({"debrief", "tab-questions"});
        QVERIFY(flat(app, "report").contains("2,010 Ems"));
    }
    void householdsAreNotPupils() {
        TestApp app;
        pasteTheSchoolExport(app);
        app.tapAll({"class-of-list", "absentees", "here-Zoé", "register-done", "start", "attendance",
                    "here-Zoé", "here-Tom", "register-done"});
        QStringList here;
        for (int seat = 1; seat <= 8; ++seat)
            here += household(classTables(app)[0], seat);
        QVERIFY(here.size() == 27 && here.contains("Zoé") && !here.contains("Tom"));
        app.tap("back");
        QVERIFY(app.allText("class-0").contains("28 pupils"));
        app.tapAll({"history", "players"});
        QVERIFY(app.shows("player-Adam") && !app.allText().contains("Household"));
    }
    void anyClassHasEvenHouseholds() {
        for (int pupils = 4; pupils <= 80; ++pupils) {
            const QList<cities::Newcomer> all = cities::households(cities::householdsFor(pupils));
            QVERIFY(all.size() <= pupils && 4 * all.size() >= pupils);
            QHash<int, int> groups;
            for (const cities::Newcomer& each : all)
                ++groups[postOf(each.city, each.colour)];
            QCOMPARE(groups.values(), QList<int>(4, static_cast<int>(all.size() / 4)));
        }
    }
    void theCommandDealsOneScreen() {
        writeFile(m_folder.filePath("list.csv"), schoolExport().toUtf8());
        const QStringList command{
            "deal", m_folder.filePath("list.csv"), "--one-screen", "--json", "--data-dir", m_folder.path()};
        const QJsonArray tables =
            QJsonDocument::fromJson(runProgram(CROUPIER_PROGRAM, command).output.toUtf8())["tables"]
                .toArray();
        QVERIFY(tables.size() == 1 && tables[0]["households"].toArray().size() == 8 &&
                tables[0]["bankers"].toArray().isEmpty());
        Database database(m_folder.filePath("croupier.sqlite"));
        const Session game = GameStore(database, findRules).load(tables[0]["id"].toString())->session;
        QCOMPARE(
            firstDifference(fields("guided=true one_screen=true minutes=30 council_seconds=120 turns=11"),
                            game.header().opening.setup["options"]),
            "");
        QVERIFY(runProgram(CROUPIER_PROGRAM, command + QStringList{"--pairs"}).errors.contains("no bankers"));
    }
    void aDealIsKeptAsItStands() {
        TestApp app;
        pasteTheSchoolExport(app);
        app.tapAll({"class-of-list", "way-tables", "tables-more", "minutes-less", "form-guided-1"});
        const auto tables = [&] {
            QStringList lines;
            for (int table = 0; table < 4; ++table)
                lines += app.allText(QString("dealt-%1").arg(table)).split(u'\n');
            return lines;
        };
        const QStringList before = tables();
        app.tapAll({"pupil-Rose", "remove-pupil", "put-back"});
        QCOMPARE(tables(), before);
        app.tapAll({"absentees", "here-Tom", "register-done"});
        const QStringList withAGap = tables();
        const auto pupilsOf = [](QStringList lines) {
            lines.removeIf([](const QString& line) {
                return !schoolExport().contains(u' ' + line + u'"') || line == "Tom";
            });
            return lines;
        };
        QVERIFY(!withAGap.contains("Tom") && pupilsOf(before).size() == 25);
        QCOMPARE(pupilsOf(withAGap), pupilsOf(before));
        app.tap("back");
        app.restart();
        app.tap("class-0");
        QCOMPARE(tables(), withAGap);
        app.tap("start");
        QCOMPARE(firstDifference(fields("guided=true minutes=25"),
                                 classTables(app)[3].header().opening.setup["options"]),
                 "");
    }
    void oneTablePlaysAgainAmongTheOthers() {
        TestApp app;
        pasteTheSchoolExport(app);
        app.tapAll({"class-of-list", "way-tables", "start", "play-on", "table-1", "tax-1", "menu", "menu-end",
                    "confirm", "play-again"});
        const QList<Session> tables = classTables(app);
        QVERIFY(tables.size() == 4 && playerNames(tables[3]) == playerNames(tables[1]));
        QVERIFY(app.stored().size() == 0 && app.text("lesson-clock") == "31:40");
        app.tap("back");
        QVERIFY(app.shows("table-0") && app.allText("table-3").contains("Table 2, again"));
    }
    void aPaperTableIsEnteredFromItsSheet() {
        TestApp app;
        app.open(classOf(4, "paper_money=true"));
        app.tapAll({"menu", "menu-closing-sheet", "sheet-cash-1"});
        keyInAll(app, {"900", "400", "120", "20"});
        app.restart();
        app.tapAll({"resume-0", "menu", "menu-closing-sheet", "sheet-cash-3"});
        keyInAll(app, {"210", "20", "1100", "", "", ""});
        app.tapAll({"bought-A-clinic", "carry-over"});
        QVERIFY(!app.table().finished());
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[900,120,210,1100]");

        // A week later. Ana's tax is a running total, and Bo has moved.
        app.tapAll({"menu", "menu-closing-sheet"});
        QVERIFY(printed(app, "print-sheet").contains("was 900"));
        app.tapAll({"sheet-city-2", "sheet-cash-1"});
        keyInAll(app, {"1000", "600", "100", "30", "300", "30", "1500", "", "50", ""});
        app.tapAll({"enter-sheet"});
        QVERIFY(app.text("verdict").contains("Dédé"));
        app.tapAll({"show-report", "tab-taxes"});
        QVERIFY(flat(app, "report").contains("Equaland · Blue – 600 – – –") &&
                flat(app, "report").contains("Egoland · Blue – – – – –"));
        QVERIFY(flat(app, "report").contains("The tax of 1 citizen is not known"));
        app.tap("tab-cards");
        QVERIFY(flat(app, "report").contains("Health centre 220 – – –"));
        app.tap("tab-lives");
        QVERIFY(flat(app, "report").startsWith("For 1 table that played on paper, only the debts"));
        QVERIFY(!printed(app, "handout").contains("Nobody fell"));
        QVERIFY(!app.shows("what-if"));
    }
    void theAbsentAreCountedToo() {
        TestApp app;
        app.open(playedCities(2, "tax 1; absent 2; end", "paper_money=true"));
        app.tap("count-1");
        keyInAll(app, {"300"});
        QVERIFY(!app.table().won());
        app.tap("count-2");
        keyInAll(app, {"100"});
        QVERIFY(app.table().won() && app.shows("verdict"));
    }
};

CROUPIER_SUITE(CitiesLessonTest)
#include "tst_cities_lesson.moc"
