// The controls around the ledger: set-up, the kit, the menu, a phone's tabs and the guided board.
#include "tests/games/cities/games.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class CitiesBoardControlsTest : public QObject {
    Q_OBJECT

    static void seatTwo(TestApp& app) {
        app.tapAll({"new-cities", "name"});
        for (const QString& name : people(2))
            app.enter(name);
    }
    static QJsonValue option(TestApp& app, const char* key) {
        return writeHeader(app.stored().header()).value("options")[key];
    }
    // Ana starts, then Bo.
    static Session onTheBoard(const QString& script) {
        Session session = onOurBoard(2, {});
        play(session, "opening_roll 1 die=6; opening_roll 2 die=1;" + script);
        return session;
    }

private slots:
    void theEndIsABellALengthOrNothing() {
        TestApp app;
        seatTwo(app);
        app.tapAll({"end-for", "minutes-value"});
        app.keyIn("30");
        app.tapAll({"keypad-ok", "minutes-more", "minutes-more", "minutes-less", "start"});
        QCOMPARE(option(app, "minutes"), 35);

        // The test's day stands at 14:13:20, so the first bell offered is at 15:00.
        app.tapAll({"back", "new-cities", "end-none", "end-until", "bell-later"});
        QVERIFY(app.text("bell").contains(":05"));
        app.tap("start");
        QCOMPARE(option(app, "minutes"), 51);

        app.tapAll({"back", "new-cities", "end-none", "options", "form-laps-clear", "start"});
        QVERIFY(option(app, "minutes").toInt() == 0 && option(app, "laps").isNull());
        QVERIFY(app.shows("lap") && !app.shows("clock-game"));
    }
    void aColourDecidesTheSalary() {
        TestApp app;
        seatTwo(app);
        app.tapAll({"colour-1", "start"});
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[500,500]");
    }
    void aCopyOfTheKitIsEditedApartAndPrinted() {
        TestApp app;
        seatTwo(app);
        app.tapAll({"kit", "kit-copy"});
        app.type("Year 9");
        app.tap("sheet-field-submit");
        QCOMPARE(app.text("title"), "Year 9");
        app.tapAll({"track-2", "item-earlier", "save-item", "track-add", "form-name"});
        app.type("Beach");
        app.tapAll({"save-item", "split-tracks", "track_b-add", "form-name"});
        app.type("Casino");
        app.tapAll({"save-item", "kit-0"});
        QVERIFY(app.text("track-1").startsWith("2. Groceries") && !app.shows("track-20"));

        const QTemporaryDir folder;
        for (const auto& [pick, paper] : {std::pair{"pick-0", "(A4)"}, {"pick-1", "(letter)"}}) {
            app.tapAll({"kit-print", pick});
            app.pickFiles({folder.filePath(pick)});
            QVERIFY(runProgram("pdfinfo", {folder.filePath(pick) + ".pdf"}).output.contains(paper));
        }
        app.tapAll({"kit-2", "back", "form-guided-1", "start"});
        QCOMPARE(option(app, "track")[1]["does"], "windfall");
        QCOMPARE(option(app, "track")[20]["name"], "Beach");
        QCOMPARE(option(app, "track_b")[21]["name"], "Casino");
    }
    void aCardIsOfferedOnlyWhatACardMayDo() {
        TestApp app;
        seatTwo(app);
        app.tapAll({"kit", "track-add"});
        QVERIFY(app.shows("form-does-11"));
        const QStringList forSquares{app.text("form-does-1"), app.text("form-does-2"),
                                     app.text("form-does-11")};
        app.tapAll({"close-sheet", "policies-add"});
        QVERIFY(!app.shows("form-does-9"));
        for (int index = 0; index < 9; ++index)
            QVERIFY(!forSquares.contains(app.text(QString("form-does-%1").arg(index))));
    }
    void changingPlacesSaysWhenTheDieFollows() {
        TestApp app;
        app.open(onTheBoard({}));
        app.tapAll({"menu", "menu-reseat"});
        QCOMPARE(app.text("reseat-note"), "The die follows the new order from the next round.");
    }
    void aPhoneReachesEveryAccountAndTheMenu() {
        TestApp app({.size = {360, 640}});
        app.open(classOf(4));
        app.tap("tab-bank");
        // Four salaries, and 200 for each city.
        QVERIFY(app.allText("account-bank").simplified().contains("1,600 Ems in play"));
        QVERIFY(!app.shows("citizen-1"));
        app.tapAll({"tab-A", "menu", "menu-bankers", "form-banker_a"});
        app.type("Kenza");
        app.tap("close-sheet");
        QVERIFY(app.allText("account-A").contains("Banker: Kenza"));
        app.tapAll({"menu", "menu-adjust"});
        QVERIFY(app.shows("form-amount") && !app.live("confirm-entry"));
        app.tapAll({"close-sheet", "menu", "menu-debrief"});
        QVERIFY(app.shows("tab-questions"));
    }
    void aBoardOpensItsCityOrOnAPhoneTurnsToTheOther() {
        TestApp app;
        app.open(onTheBoard("count account=B amount=77"));
        app.tap("board-1");
        QVERIFY(app.allText("book").contains("77"));
        app.tapAll({"close-sheet", "accounts", "citizen-1"});
        // Only the board's own square offers that.
        QVERIFY(app.shows("new-salary") && !app.shows("move-city"));
        app.tapAll({"close-sheet", "back-to-board"});
        app.resize({360, 640});
        app.tapAll({"die-5", "board-0"});
        QVERIFY(app.shows("board-1") && !app.shows("board-0"));
        app.tap("board-1");
        QVERIFY(app.shows("board-0") && !app.shows("board-1"));
    }
    void aCardCoversOneSquareAndTaxOnlyOnceConfirmed() {
        TestApp app;
        const Session session = onTheBoard("open_council city=A force=true");
        app.open(session);
        app.tapAll({"card-park", "buy", "square-4", "cancel"});
        QCOMPARE(app.stored().size(), session.size());
        app.tapAll({"square-4", "confirm", "card-recycling", "buy"});
        QVERIFY(!app.live("square-4"));
        app.tapAll({"square-6", "close-council", "die-3"});
        // Ana stands on Tax and has paid none; the cards cost 80 and 100.
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[500,100]");
        QCOMPARE(reported(app.stored(), "cities.A.funds"), "20");
        QCOMPARE(reported(app.stored(), "cities.A.tax_passes"), "1");
    }
    void aBeggarIsOfferedTheShelter() {
        TestApp app;
        app.open(
            onTheBoard("open_council city=A force=true; buy_policy policy=shelter square=9; close_council;"
                       "count account=1 amount=0; roll 1 die=1; roll 2 die=2; roll 2 die=3"));
        app.tap("offer-shelter");
        QCOMPARE(replayJson(app.stored()).value("players")[0]["square"], 9);
        QCOMPARE(reportedByPlayer(app.stored(), "debt"), "[40,0]");
        QVERIFY(!app.shows("offer-shelter"));
        // It is not offered twice, but a record that holds it twice still replays.
        Session twice = app.stored();
        QVERIFY(!twice.append(entry("shelter 1")));
        QVERIFY(readRecord(writeRecord(twice), findRules));
    }
    void aCouncilIsHeldFromTheBoard() {
        Session session = underWayOnOurBoard(10);
        for (int seat = 1; seat <= 9; ++seat)
            play(session, QString("roll %1 die=3").arg(seat));
        TestApp app;
        app.open(session);
        app.tap("offer-council-A");
        QCOMPARE(app.text("title"), "Council of Equaland");
        // Three blue citizens paid 200, and two red ones 10.
        QCOMPARE(app.text("funds-A"), "820");
    }
};

CROUPIER_SUITE(CitiesBoardControlsTest)
#include "tst_cities_board_controls.moc"
