// A club's evening and its championship, by touch. The fake day is 21 September 2026.
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

#include "app/gatherings/club/club_shelf.h"
#include "app/gatherings/club/evening_draw.h"
#include "db/club.h"

using namespace croupier;
using namespace croupier::testing;

class ClubEveningTest : public QObject {
    Q_OBJECT

    static void drawFor(TestApp& app, int members, const QString& game = "Azul") {
        app.tapAll({"new-evening", "add-game", "another-game"});
        app.enter(game);
        app.tap("name");
        app.enter(people(members).join(", "));
    }
    static EveningDraw& drawOf(const TestApp& app) {
        return *app.item("draw-page")->findChild<EveningDraw*>();
    }
    static QList<QStringList> drawn(const TestApp& app) {
        QList<QStringList> tables;
        for (const DrawnTable& table : drawOf(app).tables())
            tables.append(table.names);
        return tables;
    }
    static QString lines(const TestApp& app, const QString& prefix) {
        QStringList all;
        for (int index = 0; app.shows(prefix + QString::number(index)); ++index)
            all.append(app.text(prefix + QString::number(index)));
        return all.join(" | ");
    }

private slots:
    void twoRoundsMakeAChampionship() {
        TestApp app;
        app.tapAll({"new-championship", "scale-0", "by-place", "scale-done", "start", "back"});
        drawFor(app, 9);
        const QList<QStringList> first = drawn(app);
        QCOMPARE(first.size(), 3);
        app.tap("start");
        for (const char* result : {"result-0", "result-1", "result-2"})
            app.tapAll({result, "in-order", "save-result"});

        app.tap("next-round");
        for (const QStringList& table : drawn(app))
            for (const QStringList& earlier : first)
                QCOMPARE(
                    std::ranges::count_if(table, [&](const QString& name) { return earlier.contains(name); }),
                    1);
        QList<QStringList> withALatecomer = drawn(app);
        withALatecomer.first().append("Olga");
        drawOf(app).add({"Olga"});
        QCOMPARE(drawn(app), withALatecomer);
        drawOf(app).toggle("Olga");
        app.tap("by-standing");
        const QStringList top = drawn(app).first();
        QVERIFY(std::ranges::is_permutation(top, QStringList{first[0][0], first[1][0], first[2][0]}));
        app.tapAll({"start", "result-0", "in-order", "save-result", "menu", "menu-end", "confirm"});
        QVERIFY(!app.shows("evening-table-1"));

        const QTemporaryDir folder;
        app.tapAll({"summary", "save-page"});
        app.pickFiles({folder.filePath("evening.pdf")});
        const QString page = runProgram("pdftotext", {"-layout", folder.filePath("evening.pdf"), "-"}).output;
        QCOMPARE(page.count(u'\f'), 1);
        QVERIFY2(page.contains("Best of the evening: " + top[0]) && page.contains("Points: 10 · 7 · 5") &&
                     page.simplified().contains("1 " + top[0] + " 20 +20"),
                 qPrintable(page));

        app.restart();
        QVERIFY(app.text("championship-0").contains(top[0] + " (20)"));
        app.tap("championship-0");
        QVERIFY(
            lines(app, "contender-")
                .startsWith(
                    QString(
                        "1, %1, 2 games · 2 wins, 20 | 2, %2, 2 games · 1 win, 17 | 3, %3, 2 games · 1 win, 15 | 4, ")
                        .arg(top[0], top[1], top[2])));
        app.tapAll({"championship-rules", "best-more", "start", "contender-0"});
        QCOMPARE(lines(app, "award-").count("not among the best"), 1);
        season::Championship stricter = club::championships(app.shell().store().database()).first();
        stricter.fewest = 3;
        club::save(app.shell().store().database(), stricter);
        app.restart();
        QVERIFY(app.text("championship-0").contains("Nobody is ranked yet") &&
                !app.text("championship-0").contains(top[0]));
    }

    void thePageSaysWhoMoved() {
        TestApp app;
        // Ana 3, Bo 2, Chloé 1. Tonight Chloé earns 3, Bo 2 and Ana 1, and a second game gives Chloé 3 more.
        app.store(played("open", 3, "round points=[9,5,1]; end"));
        app.pass(60'000);
        app.tapAll({"new-championship", "start", "back"});
        Session table = played("open", 3, "");
        const QString evening =
            club::addRound(app.shell().store(), {}, {table.header(), table.header()}, app.platform().now());
        app.shell().openEvening(evening);
        app.settle();
        for (const char* button : {"table-0", "table-1"}) {
            app.tap(button);
            QVERIFY(app.table().submit(entry("round points=[1,5,9]")) && app.table().end());
            app.settle();
            QVERIFY(!app.shows("play-again"));
            app.tap("go-home");
        }
        app.tapAll({"summary", "tab-championship-0"});
        QVERIFY2(app.allText("report").simplified().contains("1 Chloé 7 +6 up 2 2 Bo 6 +4 3 Ana 5 +2 down 2"),
                 qPrintable(app.allText("report")));
    }

    void peopleAreMovedByHandAndTheDrawSurvivesARestart() {
        TestApp app;
        drawFor(app, 7);
        QList<QStringList> tables = drawn(app);
        app.tapAll({"drawn-" + tables[0][0], "drawn-" + tables[1][0]});
        std::swap(tables[0][0], tables[1][0]);
        app.tapAll({"drawn-" + tables[0][3], "table-title-1"});
        tables[1].append(tables[0].takeLast());
        QCOMPARE(drawn(app), tables);

        // Somebody who comes late takes the free chair, and nobody else moves.
        app.restart();
        app.tapAll({"new-evening", "name"});
        app.enter("Zoé");
        tables[0].append("Zoé");
        QCOMPARE(drawn(app), tables);
    }

    void whoeverWaitedPlaysTheNextRound() {
        TestApp app;
        drawFor(app, 5, "belote");
        const QStringList waiting = drawOf(app).waiting();
        QCOMPARE(waiting.size(), 1);
        app.tapAll({"start", "result-0", "in-order", "save-result", "next-round"});
        QVERIFY(drawn(app).first().contains(waiting.first()));
        QCOMPARE(catalogue::find(app.shell().store().database(), {}, 1).first().winners.size(), 2);
    }

    void everyGameOnOfferMakesATable() {
        TestApp app;
        drawFor(app, 4);
        EveningDraw& draw = drawOf(app);
        const QList<Pick> games = draw.gameChoices();
        QVERIFY(games.size() > 10);
        for (const Pick& game : games) {
            draw.removeGame(0);
            draw.addGame(game.name);
            QVERIFY2(draw.problem().isEmpty() && draw.waiting().isEmpty(),
                     qPrintable(game.name + draw.problem()));
        }
    }

    void theLimitsAreNamed() {
        TestApp app;
        drawFor(app, 2);
        QStringList names;
        while (names.size() < 198)
            names.append(QString("Member %1").arg(names.size()));
        QVERIFY(drawOf(app).add(names));
        app.settle();
        QCOMPARE(
            app.text("setup-summary"),
            "That makes 50 tables, and a round has 40 at most. Tap a game, and let it take more players.");
        QVERIFY(!drawOf(app).add({"One more"}));
        app.settle();
        QVERIFY(app.allText().contains("That makes 201 people, and an evening has 200 at most."));
    }

    void theHomeScreenRanksOnlyOnceItIsSeenAgain() {
        TestApp app;
        app.tapAll({"new-championship", "start", "back"});
        const auto* shelf = app.window()->findChild<ClubShelf*>();
        const auto leader = [&] {
            return shelf->property("championships").value<QList<GameRow>>()[0].remark;
        };
        drawFor(app, 3);
        const QString winner = drawn(app)[0][0];
        app.tapAll({"start", "result-0", "in-order", "save-result"});
        QCOMPARE(leader(), "No game counts yet");
        app.tap("back");
        QVERIFY2(leader().contains(winner), qPrintable(leader()));
    }

    void theHomeScreenStillLeadsWithTheThreeGames() {
        TestApp app;
        app.tapAll({"new-championship", "start", "back"});
        for (const char* later : {"championship-0", "new-evening"})
            QVERIFY(sceneRect(app.item(later)).top() > sceneRect(app.item("new-cities")).bottom());
    }

    void aSheetIsLookedAtBeforeItIsKept() {
        TestApp app;
        app.store(played("open", 3, "round points=[1,2,3]; end"));
        const QTemporaryDir folder;
        writeFile(
            folder.filePath("club.csv"),
            "Player,Position,Winnings,Date\nChloe,1,40,02/09/2026\nAna,2,20,02/09/2026\nBob,3,0,02/09/2026\n");
        app.tapAll({"history", "import"});
        app.pickFiles({folder.filePath("club.csv")});
        QCOMPARE(app.text("setup-summary"), "Say which game was played.");
        app.tap("sheet-game");
        app.enter("Poker");
        QCOMPARE(app.text("setup-summary"), "Say which day “02/09/2026” is.");
        app.tapAll({"date-order-0", "new-name-Bob", "pick-2"});
        QVERIFY(
            app.allText("sheet-preview").simplified().endsWith("2026 Poker Chloé (40), Ana (20), Bo (0)"));
        QCOMPARE(catalogue::find(app.shell().store().database(), {}, -1).size(), 1);
        app.tap("start");
        app.finishJobs();
        const GameSummary game =
            catalogue::find(app.shell().store().database(), {.subjects = {"Poker"}}, 1).value(0);
        QCOMPARE(game.players, (QStringList{"Ana", "Bo", "Chloé"}));
        QCOMPARE(game.started.date(), QDate(2026, 9, 2));
    }
};

CROUPIER_SUITE(ClubEveningTest)
#include "tst_club_evening.moc"
