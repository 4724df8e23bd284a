#include "tests/games/cities/short_track.h"
#include "tests/support/budget.h"
#include "tests/support/suite.h"

using namespace croupier;
using namespace croupier::testing;
using namespace croupier::testing::short_track;

class CitiesGuidedScreensTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsPlayedToItsEndByTouch() {
        TestApp app({.size = {360, 640}, .language = "fr"});
        app.open(classOf(2, "guided=true laps=1" + track()));
        for (const char* tap : {"die-5", "die-2", "die-6"})
            within(1, app, {tap});
        QVERIFY(app.allText("reading").contains("Vous pouvez changer de ville."));
        within(1, app, {"offer-change"});
        within(1, app, {"app-rolls"});
        app.tapAll({"undo", "die-4", "accounts", "tab-B", "account-B", "force-council", "card-park", "buy",
                    "square-4", "cancel", "square-9", "close-council", "back-to-board"});
        for (const char* tap : {"die-2", "die-4", "die-4"})
            within(1, app, {tap});
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[800,90]");
        QCOMPARE(app.text("verdict"), "Ana l’emporte");
    }
    void leavingTheSquarePickerKeepsThePurchase() {
        Session session = table({1, 3});
        play(session, "count account=A amount=200; open_council city=A force=true");
        TestApp app;
        app.open(session);
        app.tapAll({"card-park", "contribution-1-more", "buy", "close-sheet", "buy", "square-9"});
        const QJsonObject bought = app.stored().entryJson(session.size() + 1);
        QCOMPARE(bought["contributions"][0]["amount"], 10);
        QCOMPARE(bought["square"], 9);
        QVERIFY(!app.shows("buy"));
    }
    void bothCouncilsAreOfferedWithoutScrolling() {
        Session session = underWayOnOurBoard(10, "minutes=45");
        while (reported(session, "cities.A.council_due") == "false" ||
               reported(session, "cities.B.council_due") == "false")
            roll(session, {3});
        TestApp app({.language = "fr"});
        app.open(session);
        for (const char* offer : {"offer-council-A", "offer-council-B"})
            QVERIFY(sceneRect(app.item("reading")).contains(sceneRect(app.item(offer))));
        const QRectF die = sceneRect(app.item("die-1"));
        app.tapAll({"offer-skip-A", "offer-skip-B"});
        QCOMPARE(sceneRect(app.item("die-1")), die);
    }
    void aCouncilIsOfferedInSightUntilItHasSat() {
        Session session = underWayOnOurBoard(6, "minutes=45");
        while (reported(session, "cities.A.council_due") == "false")
            roll(session, {3});
        TestApp app({.size = {1024, 700}, .language = "fr"});
        app.open(session);
        for (const char* offer : {"offer-council-A", "offer-skip-A"})
            QVERIFY(sceneRect(app.item("reading")).contains(sceneRect(app.item(offer))));
        QVERIFY(app.allText("reading").contains("peut réunir"));
        app.tapAll({"offer-council-A", "close-council"});
        QVERIFY(!app.allText("reading").contains("peut réunir"));
    }
    void aLongNameLeavesTheOffersInSight() {
        const auto inSight = [](const Session& session, const QStringList& offers) {
            TestApp app({.size = {1024, 700}, .language = "fr"});
            app.open(session);
            return std::ranges::all_of(offers, [&](const QString& offer) {
                return sceneRect(app.item("reading")).contains(sceneRect(app.item(offer)));
            });
        };
        QByteArray record = writeRecord(underWayOnOurBoard(10, "minutes=45"));
        for (const QString& name : people(10))
            record.replace('"' + name.toUtf8() + '"',
                           '"' + name.toUtf8() + "-Charlotte de La Rochefoucauld-Liancourt\"");
        Session session = *readRecord(record, findRules);
        for (int seat = 1; seat <= 10; ++seat)
            roll(session, {3});
        QVERIFY(inSight(session, {"offer-council-A", "offer-skip-A", "offer-council-B", "offer-skip-B"}));
        play(session, "skip_council city=A; skip_council city=B");
        roll(session, {4});
        QVERIFY(inSight(session, {"offer-change", "offer-decline"}));
    }
    void whoeverMovedLastCanChipIn() {
        Session session = table({1, 3});
        roll(session, {2});
        play(session, "open_council city=A force=true");
        TestApp app;
        app.open(session);
        app.tapAll({"card-park", "contribution-1-more", "buy", "square-9", "close-council"});
        QCOMPARE(at(app.stored(), 1), "square 3, cash 520");
    }
    void theCardTellsWhatAMovePostedAndWhatABeggarFinds() {
        Session session = table({3, 1});
        play(session, "count account=3 amount=0");
        TestApp app;
        app.open(session);
        app.tap("die-1");
        QVERIFY(app.allText("reading").contains("cannot pay 40"));
        app.tap("die-4");
        QVERIFY(app.allText("reading").contains("Tax −200"));
        app.tap("die-2");
        QVERIFY(app.allText("die-6").contains("+50"));
        app.tap("die-1");
        QVERIFY(app.allText("reading").contains("Robbed"));
    }
    void landingOnABeggarOffersAGift() {
        Session session = table({3, 1});
        play(session, "count account=3 amount=0");
        roll(session, {1, 1});
        TestApp app;
        app.open(session);
        app.tapAll({"offer-gift", "key-7", "keypad-ok"});
        QCOMPARE(at(app.stored(), 3), "square 2, cash 7");
    }
    void aBoardIsEditedSharedAndKeptByItsGame() {
        const QTemporaryDir folder;
        {
            TestApp app;
            app.tapAll({"new-cities", "kit", "split-tracks", "track_b-1", "form-amount-more", "item-later",
                        "save-item", "track-0", "remove-item", "confirm"});
            QVERIFY(app.text("toast").contains("Start is the first square"));
            app.tapAll({"close-sheet", "kit-export"});
            app.pickFiles({folder.filePath("kit.json")});
        }
        TestApp app;
        app.store(classOf(2));
        app.tapAll({"new-cities", "form-guided-1", "kit", "kit-import"});
        app.pickFiles({folder.filePath("kit.json")});
        app.tapAll({"back", "start", "back", "new-cities", "kit", "kit-delete", "confirm"});
        const QJsonValue options = writeHeader(app.stored().header()).value("options");
        QCOMPARE(firstDifference(fields("name=Groceries amount=50"), options["track_b"][2]), "");
        QCOMPARE(options["track"][1]["amount"], 40);
    }
    void theSquarePickersTitleKeepsOffItsEdge() {
        Session session = table({1, 3});
        play(session, "open_council city=A force=true");
        TestApp app({.size = {360, 640}});
        app.open(session);
        app.tapAll({"card-park", "buy"});
        const QQuickItem* title = app.item("close-sheet")->parentItem()->childItems().first();
        const qreal ink = sceneRect(title).left() + title->property("leftPadding").toReal();
        QVERIFY(ink - sceneRect(app.front()).left() >= 12);
    }
};

CROUPIER_SUITE(CitiesGuidedScreensTest)
#include "tst_cities_guided_screens.moc"
