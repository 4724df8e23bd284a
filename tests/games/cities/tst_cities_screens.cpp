#include "tests/games/cities/games.h"
#include "tests/support/budget.h"
#include "tests/support/suite.h"

#include <QClipboard>

using namespace croupier;
using namespace croupier::testing;

class CitiesScreensTest : public QObject {
    Q_OBJECT

    static void pasteClass(TestApp& app, int citizens) {
        app.tapAll({"new-cities", "name"});
        QGuiApplication::clipboard()->setText(people(citizens).join(u'\n'));
        app.press(Qt::Key_V, Qt::ControlModifier);
        app.press(Qt::Key_Return);
    }
    static QJsonValue option(TestApp& app, const char* key) {
        return writeHeader(app.stored().header()).value("options")[key];
    }
    static QString flat(const QString& text) { return text.simplified(); }

private slots:
    void aPaymentThatCannotBeTakenBackIsAdjustedWithoutRetyping() {
        TestApp app;
        Session session = classOf(4);
        play(session,
             "pay from=bank to=1 amount=5000; give from=1 to=2 amount=4000; give from=2 to=1 amount=4000");
        app.open(session);
        app.tapAll({"log", "line-1", "toggle-retract", "adjust-instead", "confirm-entry"});
        QCOMPARE(app.stored().size(), 4);
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), reportedByPlayer(classOf(4), "cash"));
    }
    void tenPlayThroughACouncilARecoveryAndABankruptcy_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("landscape") << QSize(1280, 800);
        QTest::newRow("portrait") << QSize(800, 1280);
    }
    void tenPlayThroughACouncilARecoveryAndABankruptcy() {
        QFETCH(const QSize, size);
        TestApp app({.size = size, .language = "fr", .animations = true});
        app.open(classOf(10));
        QCOMPARE(flat(app.allText("tax-1")), "−200 Impôt 40 %");
        for (const int seat : {1, 3, 5, 7, 9})
            within(1, app, {QString("tax-%1").arg(seat)});
        QVERIFY(app.text("news").contains("Equaland peut réunir son conseil"));
        within(1, app, {"salary-1"});
        within(1, app, {"open-council-A"});
        QCOMPARE(app.text("funds-A"), "820");
        app.pass(301'000);
        QCOMPARE(app.platform().sounds.last(), Alert::TimeUp);
        app.tapAll({"card-welfare", "contribution-1-more", "buy", "card-park", "buy", "card-park", "sell",
                    "close-council"});
        QCOMPARE(app.text("funds-A"), "489");

        within(3, app, {"pay-2", "amount-20", "with-B"});
        app.tapAll({"pay-2", "amount-100"});
        QVERIFY(app.allText("pay-warning").contains("s’endette"));
        app.tap("with-bank");
        QVERIFY(!app.shows("salary-2") && !app.live("settle-2"));
        app.tapAll({"beg-2", "die-4", "beg-2", "passer-by", "pick-6", "beg-2", "alms", "amount-10",
                    "with-other", "pick-3"});
        within(1, app, {"settle-2"});
        QVERIFY(app.text("cash-2").startsWith("0"));

        app.tapAll({"account-B", "account-pay"});
        app.keyIn("500");
        app.tapAll({"with-bank", "council-gift", "amount-50", "with-other"});
        QVERIFY(!app.shows("pick-3"));
        app.tap("pick-6");
        QVERIFY(app.allText("held").contains("Il manque 230"));
        within(2, app, {"close-council", "confirm"});
        QCOMPARE(app.text("title"), "Egoland fait faillite");
        QCOMPARE(reported(app.stored(), "cities.B.bankrupt"), "true");
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[780,0,90,440,300,100,90,500,300,100]");
        QCOMPARE(app.text("verdict"), "Ana l’emporte");
        app.tapAll({"show-report", "tab-lives"});
        QVERIFY(app.allText("report").simplified().contains("Bo (rouge) Egoland 100 Ems"));
    }
    void setUpDealsAPastedClassAndEndsWithTheBell() {
        TestApp app;
        pasteClass(app, 6);
        QVERIFY(app.text("setup-notes").contains("as many red as blue"));
        app.tapAll({"deal-again", "city-0"});
        QVERIFY(app.text("setup-notes").contains("same size"));
        app.tap("form-banker_a");
        app.type("Kenza");
        app.tap("form-banker_title");
        app.type("Treasurer");
        // The test's day stands at 13 minutes and 20 seconds past an hour.
        app.tap("bell-earlier");
        QVERIFY(app.text("bell").endsWith("5"));
        app.pass(10 * 60'000LL);
        app.tap("start");
        QCOMPARE(option(app, "minutes"), 31);
        QCOMPARE(option(app, "city_funds"), 200);
        QVERIFY(app.allText("account-A").contains("Treasurer: Kenza"));
        // The bell is 31 minutes and 40 seconds away.
        app.pass(27 * 60'000LL);
        QCOMPARE(app.platform().sounds, QList{Alert::Warning});
        app.pass(5 * 60'000LL);
        app.tap("bell-stop");
        app.enter("Next week");
        app.tapAll({"resume-0", "debrief"});
        QVERIFY(app.shows("tab-questions"));
    }
    void anEditedKitIsKeptForNextTime() {
        TestApp app;
        pasteClass(app, 2);
        app.tapAll({"kit", "policies-add", "save-item"});
        QCOMPARE(app.text("toast"), "“Name” cannot be empty.");
        app.tap("form-name");
        app.type("Tram");
        app.tapAll({"form-price-more", "save-item", "policies-1", "remove-item", "confirm", "kit-figures",
                    "form-salaries.red-more", "save-item"});
        app.restart();
        app.tapAll({"new-cities", "unseat-all", "back"});
        pasteClass(app, 2);
        QCOMPARE(app.text("kit"), "Our kit");
        app.tap("start");
        const QJsonArray cards = option(app, "policies").toArray();
        QCOMPARE(cards.size(), 17);
        QCOMPARE(firstDifference(fields("name=Tram price=110"), cards.last()), "");
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[500,110]");
    }
    void anAmountIsAWholeNumberOrAMessage() {
        TestApp app;
        app.open(classOf(2));
        for (const char* typed : {"64,5", "0", "-5", "1000001"}) {
            app.tap("pay-1");
            app.type(typed);
            QVERIFY2(!app.live("with-bank") &&
                         app.allText("keypad-problem").contains(QRegularExpression("Whole|From 1 to")),
                     typed);
            app.tap("close-sheet");
        }
        app.tapAll({"pay-1", "mode-receive"});
        app.type("1 500");
        app.tap("memo");
        app.type("<b>Lottery</b>");
        app.tapAll({"with-bank", "citizen-1"});
        QCOMPARE(
            flat(app.allText("book")),
            "No. What Amount Balance 1 Payment (<b>Lottery</b>) · the bank +1,500 2,000 Starting money · the bank +500 500");
    }
    void aCitizensLifeIsWithinReachOnAPhone() {
        TestApp app({.size = {360, 640}});
        app.open(classOf(4));
        app.tapAll({"citizen-3", "new-salary"});
        app.keyIn("250");
        app.tap("keypad-ok");
        QCOMPARE(flat(app.allText("tax-3")), "−25 Lower rate 10%");
        app.tapAll({"tax-3", "citizen-3", "lose-job", "citizen-1", "move-city", "citizen-3", "leave", "menu",
                    "menu-join"});
        app.enter("ana");
        QCOMPARE(app.text("entry-problem"), "There is already a “ana” at this table.");
        app.enter("ïs");
        app.tapAll({"menu", "menu-rename", "pick-5"});
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.enter("Anaïs");
        QCOMPARE(playerNames(app.stored()).last(), "Anaïs");
        app.tapAll({"account-A", "show-register"});
        QVERIFY(flat(app.allText("book")).endsWith("1 Chloé 10% of 250 25"));
        app.tapAll({"close-sheet", "tab-B"});
        within(1, app, {"salary-1"});
        within(3, app, {"pay-1", "amount-50", "with-B"});
        QCOMPARE(reported(app.stored(), "cities.B.funds"), "250");
    }
    void paperMoneyHidesCashAndAsksForCounts() {
        TestApp app;
        app.open(classOf(2, "paper_money=true"));
        QCOMPARE(app.text("cash-1"), "0 laps");
        within(1, app, {"unpaid-2"});
        app.tapAll({"beg-2", "app-rolls", "menu", "menu-end", "confirm"});
        for (const auto& [seat, notes] : {std::pair{"1", "40"}, {"2", "55"}}) {
            app.tap(QString("count-") + seat);
            app.keyIn(notes);
            app.tap("keypad-ok");
        }
        QCOMPARE(app.text("verdict"), "Bo wins");
    }
};

CROUPIER_SUITE(CitiesScreensTest)
#include "tst_cities_screens.moc"
