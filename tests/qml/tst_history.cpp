// History, review, players, the bin, and files in and out.
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

#include "db/catalogue.h"

#include <QMimeData>

using namespace croupier;
using namespace croupier::testing;

class HistoryTest : public QObject {
    Q_OBJECT

    static Session evening() {
        return played(
            "regle", 3,
            "pilot word=été; propose 1 stake=1; amend entry=2 with propose 1 stake=1 word=rat; propose 3 stake=9 word=loup; undo;"
            "close_proposals; banco 2; banco_stands");
    }
    static int games(TestApp& app) { return app.item("games")->property("count").toInt(); }

private slots:
    void findsAGameByAWordAndByFilters() {
        TestApp app({.size = {360, 640}});
        app.store(played("rise", 4, ""));
        app.open(played("regle", 2, ""));
        app.enter("Éléphant");
        app.restart();
        app.tapAll({"history", "search"});
        app.type("ELEPH");
        QCOMPARE(games(app), 1);
        app.tapAll({"search-submit", "filter-player", "pick-4"});
        QCOMPARE(app.text("filter-player"), "Dédé");
        QVERIFY(games(app) == 1 && app.allText("game-0").contains("Rise"));
        app.tapAll({"filter-state", "pick-1"});
        QVERIFY(app.shows("no-games"));
    }
    void theTimelineShowsTheTableAsItStood() {
        TestApp app;
        app.store(evening());
        app.tapAll({"history", "game-0"});
        QCOMPARE(app.text("verdict"), "Ana wins");
        app.tapAll({"log", "line-4"});
        QCOMPARE(app.text("pot-chips"), "13");
        QVERIFY(app.text("step-sentence").endsWith("(undone)"));
        QVERIFY(!app.live("seat-2"));
        app.tapAll({"seat-1", "series-0", "step-back"});
        QCOMPARE(app.text("word-1"), "rat");
        QVERIFY(!app.shows("toast") && !app.shows("confirm-entry"));
        app.tapAll({"log", "corrections", "step-forward"});
        QVERIFY(app.shows("line-2") && !app.shows("line-4"));
        app.tap("log");
        QCOMPARE(app.text("chips-1"), "22");
        app.drag("timeline", {-620, 0});
        QCOMPARE(app.text("step-sentence"), "Before the first entry");
    }
    void aReviewHidesWhatCannotBeDoneButNotWhatWasSaid() {
        TestApp app;
        app.store(played(
            "regle", 3, "pilot word=a; propose 1 stake=1 word=b; propose 2 stake=2 word=c; close_proposals"));
        app.tapAll({"history", "game-0"});
        QVERIFY(!app.shows("call-1"));
        QCOMPARE(app.item("series-0")->opacity(), 1);
        QCOMPARE(app.item("play-on")->opacity(), 1);
    }
    void theReviewedCardsAreDrawnWholeAndAtOnce() {
        TestApp app({.theme = "dark"});
        app.store(played("regle", 10, "pilot word=a; end"));
        app.tapAll({"history", "game-0", "log", "line-1"});
        const QImage picture = app.window()->grabWindow();
        for (int seat = 1; seat <= 10; ++seat) {
            // Inside the card's edge, and below its words.
            const QRect card = sceneRect(app.item(QString("seat-%1").arg(seat))).toRect();
            for (int y = card.bottom() - 11; y < card.bottom() - 4; ++y)
                for (int x = card.left() + 16; x < card.right() - 16; ++x)
                    QVERIFY(picture.pixelColor(x, y).lightness() > 180);
        }
    }
    void playingOnStartsACopy() {
        TestApp app;
        const QString original = app.store(evening());
        app.tapAll({"history", "game-0", "log", "line-2", "play-on", "seat-2"});
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[18,17,19]");
        QCOMPARE(app.stored().header().title, "Jeu de la Règle (copy)");
        QCOMPARE(app.shell().load(original)->session.size(), 8);
    }
    void aTitleAndANoteAreKeptAndSearched() {
        TestApp app;
        app.store(evening());
        app.store(played("rise", 2, ""));
        app.tapAll({"history", "game-1", "menu", "menu-describe"});
        app.enter("<b>Noël</b>");
        app.enter("chez Hana");
        app.tap("log");
        QCOMPARE(app.text("review-note"), "chez Hana");
        app.tapAll({"back", "search"});
        app.type("noel hana");
        QVERIFY(games(app) == 1 && app.allText("game-0").contains("<b>Noël</b>"));
    }
    void deletingCanBeUndoneUntilTheBinIsEmptied() {
        TestApp app;
        app.store(evening());
        const QStringList deleting{"game-0", "menu", "menu-delete"};
        app.tapAll(QStringList{"history"} + deleting);
        QCOMPARE(games(app), 0);
        app.tapAll(QStringList{"undo-bin"} + deleting + QStringList{"menu", "menu-bin", "game-0", "back"});
        QCOMPARE(games(app), 1);
        app.tapAll(deleting + QStringList{"menu", "menu-bin", "empty-bin", "confirm"});
        app.finishJobs();
        QCOMPARE(Database(app.databasePath()).value("SELECT count(*) FROM entries").toInt(), 0);
    }
    void aPlayerIsRenamedOrMerged() {
        TestApp app;
        app.store(evening());
        app.store(newSession("rise", asPlayers({"Anna", "Bo"})));
        app.tapAll({"history", "players", "player-Anna", "merge-player", "pick-0", "confirm"});
        app.finishJobs();
        app.tap("player-Ana");
        QCOMPARE(app.allText("career").simplified(),
                 "Game Played Won In a row Best Jeu de la Règle 1 1 1 22 chips");
        app.tap("rename-player");
        app.enter("ïs");
        app.finishJobs();
        app.tapAll({"player-Anaïs", "their-games"});
        QCOMPARE(games(app), 2);
    }
    void filesGoOutAndComeBackThroughDialogs() {
        const QTemporaryDir folder;
        {
            TestApp app;
            app.store(evening());
            app.tapAll({"history", "game-0", "export", "export-0"});
            app.pickFiles({folder.filePath("game.croupier.jsonl")});
            app.tapAll({"export", "export-3"});
            app.pickFiles({folder.filePath("report")});
            QVERIFY(readFile(folder.filePath("report.pdf")).startsWith("%PDF"));
            app.store(played("rise", 2, ""));
            app.tapAll({"back", "menu", "menu-backup"});
            app.pickFiles({folder.filePath("all.croupier-backup")});
        }
        TestApp app;
        app.tapAll({"history", "import"});
        app.pickFiles({folder.filePath("game.croupier.jsonl"), folder.filePath("report.pdf")});
        QVERIFY(app.text("failures").contains("report.pdf: This is a PDF"));
        app.tapAll({"close-sheet", "menu", "menu-restore"});
        app.pickFiles({folder.filePath("all.croupier-backup")});
        QCOMPARE(app.text("news"), "1 game restored, 1 game already here");
        QCOMPARE(games(app), 2);
    }
    void theFileSheetKeepsItsNameFromFolderToFolderAndAsksBeforeReplacing() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("club"));
        writeFile(folder.filePath("club/old.croupier.jsonl"), "old");
        TestApp app({.language = "fr"});
        app.store(evening());
        app.tapAll({"history", "game-0", "export", "export-0"});
        const QString suggested = app.text("file-name");
        app.pickFiles({folder.filePath("clob/game")});
        QVERIFY(app.text("file-problem").endsWith("/clob."));
        app.pickFiles({folder.path()});
        app.tap("file-club");
        QCOMPARE(app.text("file-name"), suggested);
        app.tapAll({"file-old.croupier.jsonl", "choose-file", "cancel"});
        QCOMPARE(readFile(folder.filePath("club/old.croupier.jsonl")), "old");
        app.tapAll({"choose-file", "confirm"});
        app.finishJobs();
        QVERIFY(readFile(folder.filePath("club/old.croupier.jsonl")).contains("croupier-game"));
    }
    void aDesktopsOwnDialogIsUsedWhereThereIsOne() {
        TestApp app;
        app.platform().ownPicker = Platform::Picker::Desktops;
        app.tapAll({"history", "import"});
        auto* dialog = app.window()->findChild<QObject*>("desktop-dialog");
        QVERIFY(dialog && dialog->property("visible").toBool() && !app.shows("file-name"));
        QMetaObject::invokeMethod(dialog, "reject");
    }
    void longWorkShowsItsProgressAndCanBeCancelled() {
        TestApp app;
        app.shell().jobs()->start("Importing", [](Work& work) {
            work.repeat([] { return 0.4; });
            return Verdict();
        });
        QTRY_VERIFY(app.allText("activity").contains("40%"));
        app.tap("cancel-job");
        app.finishJobs();
        QCOMPARE(app.text("news"), "Cancelled");
    }
    void aDroppedRecordIsImported() {
        TestApp app;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(playthrough("cities-class.croupier.jsonl"))});
        QDragEnterEvent entering({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent dropping({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window(), &entering);
        QCoreApplication::sendEvent(app.window(), &dropping);
        app.finishJobs();
        QVERIFY(app.allText("past-0").contains("Ana wins"));
    }
    void theTableTakesEntriesWhileAJobRuns() {
        TestApp app;
        app.open(played("regle", 2, "pilot word=chat"));
        QSemaphore gate;
        app.shell().jobs()->start("Saving", [&](Work& /*work*/) {
            gate.tryAcquire(1, 30'000);
            return Verdict();
        });
        app.pass(2'000);
        app.tap("seat-1");
        QVERIFY(app.shows("activity") && app.text("time-round") == "2:58" && app.stored().size() == 2);
        gate.release();
        app.finishJobs();
    }
    void theQrCodeScansBackToTheLink() {
        TestApp app;
        app.store(played("regle", 10, "end"));
        app.tapAll({"history", "game-0", "export", "bg-stats"});
        const QTemporaryDir folder;
        QVERIFY(app.window()->grabWindow().save(folder.filePath("screen.png")));
        QCOMPARE(runProgram("zbarimg", {"--quiet", "--raw", "--nodbus", folder.filePath("screen.png")})
                     .output.trimmed(),
                 app.text("qr-code"));
    }
    void twoClassesAreComparedSideBySide() {
        TestApp app;
        for (const char* name : {"cities-bankrupt", "cities-class"})
            app.store(*readRecord(readFile(playthrough(name + QString(".croupier.jsonl"))), findRules));
        app.tapAll({"history", "game-0", "menu", "menu-compare"});
        QCOMPARE(games(app), 1);
        app.tap("game-0");
        QVERIFY(app.allText("report").simplified().contains("Egoland · City funds 30 Ems bankrupt"));
    }
    void aReviewPlaysItselfAtFullSizeWithoutDeadButtons() {
        TestApp app;
        app.store(played("regle", 2, "pilot word=chat; end"));
        app.tapAll({"history", "game-0", "auto-play"});
        QVERIFY(!app.shows("verdict"));
        QCOMPARE(app.item("reviewed-table")->width(), 1280);
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("series-0"), 20'000);
        QVERIFY(!app.shows("banco") || app.item("banco")->opacity() == 0);
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("verdict"), 20'000);
        QCOMPARE(app.text("auto-play"), "Play the game back");
    }
    void playingBackLeavesOutWhatWasUndone() {
        TestApp app;
        app.store(played("regle", 2, "pilot word=chien; undo; pilot word=chat; end"));
        app.tapAll({"history", "game-0", "auto-play"});
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("series-0"), 20'000);
        QCOMPARE(app.text("series-0"), "chat");
    }
};

CROUPIER_SUITE(HistoryTest)
#include "tst_history.moc"
