// The season's table, a player's page and the season's files. The fake day is 21 September 2026.
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class SeasonTest : public QObject {
    Q_OBJECT

    static void add(TestApp& app, QDate day, Session session) {
        session.header().started = day.startOfDay().addSecs(20 * 3600LL);
        app.store(session);
    }
    // Ana wins three of four, one of them shared; Chloé two of three; Bo one of four, shared.
    static void fill(TestApp& app) {
        add(app, {2026, 8, 31}, played("open", 3, "round points=[9,5,20]; end", "name=Skyjo wins=highest"));
        add(app, {2026, 9, 1}, played("open", 3, "round points=[3,3,8]; end", "name=skyjo wins=lowest"));
        add(app, {2026, 9, 8},
            played("open", 4, "round points=[90,72]; end", "name=Belote teams=[[1,3],[2,4]]"));
        add(app, {2026, 9, 15}, played("rise", 2, "trick 1; end"));
        add(app, {2026, 9, 16}, played("rise", 2, "trick 2"));
        app.tapAll({"history", "players"});
    }
    static QString table(const TestApp& app) {
        QMap<qreal, QString> rows;
        forEachVisible(app.item("season"), [&](QQuickItem* item) {
            if (item->objectName().startsWith("player-"))
                rows.insert(item->y(), app.allText(item->objectName()).simplified());
        });
        return QStringList(rows.values()).join("; ");
    }
    static void choose(TestApp& app, const QString& filter, const QString& name) {
        app.tap(filter);
        int key = 0;
        while (app.text(QString("pick-%1").arg(key)).compare(name, Qt::CaseInsensitive) != 0)
            ++key;
        app.tap(QString("pick-%1").arg(key));
    }

private slots:
    void itRanksTheFinishedGames() {
        TestApp app;
        fill(app);
        QCOMPARE(table(app), "1 Ana 1 shared win 4 3 75% 1.3; 2 Chloé 3 2 67% 1.7; "
                             "3 Bo 1 shared win 4 1 25% 2.0; 4 Dédé 1 0 0% 2.0");
        QCOMPARE(app.item("player-Ana")->findChild<QQuickItem*>("form")->property("form").value<QList<int>>(),
                 (QList{0, 1, 2, 2}));
        app.tap("order-0");
        QVERIFY(table(app).contains("2 Bo"));
    }
    void itNarrowsToAGameAndAPeriod() {
        TestApp app;
        fill(app);
        choose(app, "filter-game", "Skyjo");
        QCOMPARE(app.text("season-games"), "2 finished games");
        choose(app, "filter-period", "Season 2026–27");
        QCOMPARE(table(app),
                 "1 Ana 1 shared win 1 1 100% 1.0; 1 Bo 1 shared win 1 1 100% 1.0; 3 Chloé 1 0 0% 3.0");
        app.tapAll({"filter-period", "pick-days", "day-after", "show-days"});
        QCOMPARE(app.text("no-season"), "No finished game matches.");
        QVERIFY(!app.live("export"));
    }
    void aPlayersPageSetsThemAgainstEachRival() {
        TestApp app({.size = {360, 640}});
        fill(app);
        app.tap("player-Ana");
        QCOMPARE(app.text("figure-2"), "75%");
        QVERIFY(app.shows("wins-chart"));
        // Chloé was her partner at belote, which counts for neither.
        QCOMPARE(app.allText("head-to-head").simplified(),
                 "Against Played Ahead Level Behind Bo 4 3 1 0 Chloé 2 1 0 1 Dédé 1 1 0 0");
    }
    void itFollowsCorrectionsAndTheBin() {
        TestApp app;
        app.open(played("open", 2, "round points=[200,5]", "target=100 wins=lowest"));
        app.tapAll({"cell-1-2", "key-9", "key-00", "pad-next", "go-home", "history", "players"});
        QCOMPARE(table(app), "1 Ana 1 1 100% 1.0; 2 Bo 1 0 0% 2.0");
        app.tapAll({"back", "game-0", "menu", "menu-delete", "players"});
        QCOMPARE(table(app), "");
    }
    void itLeavesAsASpreadsheetAndAsOnePage() {
        const QTemporaryDir folder;
        TestApp app;
        for (int table = 0; table < 6; ++table) {
            QStringList names;
            for (const QString& name : people(20))
                names.append(QString("=%1 %2").arg(name).arg(table));
            Session session = newSession("open", asPlayers(names));
            play(session, "score 1 points=1; end");
            app.store(session);
        }
        fill(app);
        app.tapAll({"export", "menu-season-csv"});
        app.pickFiles({folder.filePath("season.csv")});
        const QStringList lines = QString::fromUtf8(readFile(folder.filePath("season.csv"))).split("\r\n");
        QCOMPARE(lines.size(), 1 + 124 + 1);
        QCOMPARE(lines[1], R"(1,"Ana",4,3,1,75,1.3,"L S W W")");
        QVERIFY2(lines[3].contains("'=Ana"), qPrintable(lines[3]));
        app.tapAll({"export", "menu-season-pdf"});
        app.pickFiles({folder.filePath("season.pdf")});
        const QString text = runProgram("pdftotext", {folder.filePath("season.pdf"), "-"}).output;
        QCOMPARE(text.count(u'\f'), 1);
        QVERIFY(text.contains("Chloé") && text.contains("more players"));
    }
};

CROUPIER_SUITE(SeasonTest)
#include "tst_season.moc"
