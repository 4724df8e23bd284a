// Home, set-up and settings.
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

#include "db/catalogue.h"

#include <QClipboard>
#include <QQmlEngine>

using namespace croupier;
using namespace croupier::testing;

class HomeTest : public QObject {
    Q_OBJECT

private slots:
    void setUpCatchesEmptyAndDuplicateNames() {
        TestApp app;
        app.tap("new-regle");
        QVERIFY(!app.live("start"));
        app.tap("name");
        app.enter("<b>Zoé</b>");
        app.enter(" <B>ZOÉ</B>");
        QCOMPARE(app.text("toast"), "There is already a “<B>ZOÉ</B>” at this table.");
        QCOMPARE(app.text("name"), " <B>ZOÉ</B>");
        app.tap("seated-0");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.enter(" ");
        QCOMPARE(app.text("toast"), "“Name” cannot be empty.");
        app.tapAll({"close-sheet", "name"});
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.type("'); DROP");
        app.tap("start");
        QCOMPARE(playerNames(app.stored()), (QStringList{"<b>Zoé</b>", "'); DROP"}));
        QVERIFY(app.allText("seat-1").contains("<b>Zoé</b>"));
    }
    void garbageIsCollectedOnceTheScreenIsStill() {
        TestApp app;
        app.tap("new-regle");
        const QPointer garbage(new QObject);
        qmlEngine(app.window())->newQObject(garbage);
        QTRY_VERIFY(garbage.isNull());
    }
    void theLastTableStartsInTwoTaps() {
        TestApp app;
        app.store(played("regle", 4, "end", "chips=30"));
        app.restart();
        app.tapAll({"new-regle", "start"});
        QCOMPARE(app.takeGestures(), 2);
        QCOMPARE(reportedByPlayer(app.stored(), "chips"), "[30,30,30,30]");
    }
    void removingAPlayerDoesNotPushTheListDown() {
        TestApp app;
        app.store(played("regle", 10, "end"));
        app.tap("new-regle");
        const QRectF first = sceneRect(app.item("unseat-0"));
        app.tapAll({"unseat-1", "unseat-0"});
        QCOMPARE(sceneRect(app.item("unseat-0")), first);
        app.tapAll({"roster-Bo", "start"});
        QCOMPARE(playerNames(app.stored()).first(), "Chloé");
        QCOMPARE(playerNames(app.stored()).mid(8), QStringList{"Bo"});
    }
    void aPageDraggedToItsEndTakesATapAtOnce() {
        TestApp app({.size = {1024, 700}});
        QQuickItem* page = app.item("history");
        while (!page->inherits("QQuickFlickable"))
            page = page->parentItem();
        app.drag("new-rise", {0, -300});
        app.drag("new-evening", {0, -480});
        QVERIFY(page->property("atYEnd").toBool());
        QVERIFY(!page->property("moving").toBool());
        app.tap("history");
        QVERIFY(app.shows("import"));
    }
    void theRosterSeatsAndADragReseats() {
        TestApp app({.size = {360, 640}});
        app.store(played("regle", 10, "end"));
        app.tapAll({"new-regle", "unseat-all", "roster-Hana", "name"});
        app.type("lo");
        QVERIFY(!app.shows("roster-Ana"));
        app.tapAll({"roster-Chloé", "roster-Bo", "roster-Ana", "unseat-2"});
        app.drag("grip-0", {0, 100});
        app.tap("start");
        QCOMPARE(playerNames(app.stored()), (QStringList{"Chloé", "Ana", "Hana"}));
    }
    void aListIsShownBeforeItsNamesAreSeated() {
        TestApp app;
        app.tapAll({"new-regle", "name"});
        const auto paste = [&](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            app.press(Qt::Key_V, Qt::ControlModifier);
        };
        paste(people(11).join(u'\n'));
        QVERIFY(!app.live("seat-list") && app.allText("seat-list").contains("Room for 10") &&
                !app.shows("class-of-list"));
        app.tapAll({"toggle-all", "listed-1", "seat-list", "name"});
        paste("Xqa\tWzb\t17/05/2012\r\n\r\n Xqc \tWzd\t18/05/2012\r\n");
        QVERIFY(app.shows("list-warning") && app.text("listed-0") == "Wzb Xqa" &&
                !app.allText().contains("2012"));
        app.tapAll({"other-columns", "column-0", "pick-1", "seat-list", "list-file"});
        const QTemporaryDir folder;
        writeFile(folder.filePath("list.csv"), "Nom;Pr\xe9nom\nROUX;In\xe8s\n");
        app.pickFiles({folder.filePath("list.csv")});
        app.tapAll({"full-names", "seat-list", "name"});
        app.enter("Tom, Hugo");
        app.tap("start");
        QCOMPARE(playerNames(app.stored()), (QStringList{"Bo", "Xqa Wzb", "Xqc Wzd", "Inès", "Tom", "Hugo"}));
    }
    void optionsAreFoldedAndChecked() {
        TestApp app;
        app.store(played("regle", 2, "end"));
        app.tap("new-regle");
        QVERIFY(!app.shows("form-chips"));
        app.tapAll({"options", "form-short_call-1", "form-chips-value", "key-1", "keypad-ok"});
        QVERIFY(!app.live("start"));
        QVERIFY(app.allText().contains("The ante must be less"));
        app.tapAll({"form-chips-more", "start"});
        QCOMPARE(firstDifference(fields("chips=2 short_call=capped"),
                                 writeHeader(app.stored().header())["options"]),
                 "");
    }
    void aLongRosterIsPickedFromWhateverTheAccents() {
        TestApp app;
        app.store(newSession("rise", asPlayers({"Élodie", "Jean Paul"})));
        for (int game = 0; game < 74; ++game)
            app.store(
                newSession("rise", asPlayers({QString("Max %1").arg(game), QString("Sam %1").arg(game)})));
        app.tapAll({"new-regle", "name"});
        app.type("elo");
        app.tapAll({"roster-Élodie", "whole-roster", "everybody-Jean Paul", "everybody-Max 3",
                    "everybody-Max 73", "roster-done", "name"});
        app.enter("jean\u00a0paul");
        QVERIFY(app.text("toast").startsWith("There is already a"));
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.press(Qt::Key_Backspace);
        app.tap("start");
        QCOMPARE(app.table().names(), (QStringList{"Sam 73", "Élodie", "Jean Paul", "Max 3"}));
    }
    void severalGamesAreInProgressAtOnce() {
        TestApp app;
        app.open(played("regle", 2, "pilot word=chat"));
        app.pass(1'000);
        app.open(played("regle", 3, "pilot word=oak"));
        app.tapAll({"back", "resume-1"});
        QCOMPARE(app.text("series-0"), "chat");
    }
    void aPastGameOpensItsLogAndPlaysAgain() {
        TestApp app({.size = {360, 640}});
        app.store(played("regle", 3, "pilot word=chat; banco 2; banco_stands"));
        app.store(played("regle", 5, ""));
        app.restart();
        QVERIFY(app.allText("past-0").contains("Bo wins"));
        app.tapAll({"past-0", "log"});
        QVERIFY(app.allText("line-2").contains("Bo calls banco with 19 chips"));
        app.tapAll({"menu", "menu-again", "start"});
        QCOMPARE(playerNames(app.stored()), people(3));
    }
    void oneUnreadableGameDoesNotHideTheOthers() {
        TestApp app;
        app.store(played("regle", 2, "pilot word=chat"));
        Database(app.databasePath()).run("UPDATE entries SET entry = '{'");
        app.store(played("regle", 3, "pilot word=oak"));
        app.restart();
        app.tap("resume-1");
        QVERIFY(app.allText().contains("This game cannot be opened"));
        QVERIFY(app.allText().contains("damaged or cut short"));
        app.tapAll({"cancel", "resume-1", "confirm"});
        QVERIFY(!app.shows("resume-1"));
        QCOMPARE(catalogue::find(app.shell().store().database(), {.binned = true}, 9).size(), 1);
        app.tap("resume-0");
        QCOMPARE(app.text("series-0"), "oak");
    }
    void theThemeFollowsTheSystemUntilItIsSet() {
        TestApp app;
        const auto dark = [&] { return app.window()->color().lightnessF() < 0.5; };
        QVERIFY(dark());
        app.platform().setDark(false);
        QVERIFY(!dark());
        app.tapAll({"settings", "theme-dark"});
        app.restart();
        QVERIFY(dark());
    }
};

CROUPIER_SUITE(HomeTest)
#include "tst_home.moc"
