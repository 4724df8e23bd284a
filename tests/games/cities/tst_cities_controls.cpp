// The bankers' sheets. Equaland has Ana (500) and Chloé (100), Egoland has Bo (100) and Dédé (500), and
// each city has 200.
#include "app/interfaces/game_module.h"
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"
#include "tests/support/test_app.h"

using namespace croupier;
using namespace croupier::testing;

class CitiesControlsTest : public QObject {
    Q_OBJECT

    static QString cash(TestApp& app) { return reportedByPlayer(app.stored(), "cash"); }
    static QString funds(TestApp& app) {
        const Session session = app.stored();
        return reported(session, "cities.A.funds") + u' ' + reported(session, "cities.B.funds");
    }
    static QJsonObject latest(TestApp& app) {
        const Session session = app.stored();
        QJsonObject untimed = session.entryJson(session.size());
        untimed.remove("at");
        return untimed;
    }
    static QString read(TestApp& app, const QString& name) { return app.allText(name).simplified(); }
    // One property of each control of the top sheet whose name matches, in alphabetical order.
    static QString offered(TestApp& app, const QString& names, const char* property = "text") {
        const QRegularExpression pattern(QRegularExpression::anchoredPattern(names));
        QStringList found;
        forEachVisible(app.front(), [&](QQuickItem* item) {
            if (item->objectName().contains(pattern))
                found.append(item->property(property).toString());
        });
        found.sort();
        return found.join(", ");
    }
    static QString actionsOf(TestApp& app, const QString& account) {
        app.tap(account);
        QString actions = offered(
            app,
            "account-pay|new-salary|lose-job|move-city|to-shelter|force-council|count-notes|leave|show-.*",
            "objectName");
        app.tap("close-sheet");
        return actions;
    }
    static void answer(TestApp& app, const QString& digits) {
        app.keyIn(digits);
        app.tap("keypad-ok");
    }

private slots:
    void aCitizenPaysReceivesAndGives() {
        TestApp app;
        app.open(classOf(4));
        app.tap("pay-1");
        QCOMPARE(offered(app, "mode-.*"), "Gives, Pays, Receives");
        QCOMPARE(offered(app, "with-.*"), "Other…, To Equaland, To the bank");
        QVERIFY(!app.live("with-A") && !app.live("with-other") && !app.shows("pay-unpaid"));
        app.tapAll({"amount-50", "mode-receive"});
        QCOMPARE(offered(app, "with-.*"), "From Equaland, From the bank, Other…");
        app.tap("with-A");
        QCOMPARE(cash(app) + funds(app), "[550,100,100,500]150 200");

        app.tapAll({"pay-1", "mode-give", "amount-20"});
        QCOMPARE(offered(app, "with-.*"), "Other…, To Equaland");
        QVERIFY(!app.shows("memo"));
        app.tap("with-other");
        QCOMPARE(offered(app, "pick-.*"), "Bo, Chloé, Dédé, Egoland, Equaland");
        app.tap("pick-4");
        QCOMPARE(latest(app), entry("give from=1 to=2 amount=20"));

        app.tapAll({"pay-1", "mode-give", "mode-pay", "amount-100", "memo"});
        app.type("Rent");
        app.tap("with-other");
        QCOMPARE(offered(app, "pick-.*"), "Bank, Bo, Chloé, Dédé, Egoland, Equaland");
        app.tap("pick-2");
        QCOMPARE(latest(app), entry("pay from=1 to=B amount=100 memo=Rent"));
        app.tapAll({"pay-4", "amount-10", "with-B"});
        QCOMPARE(latest(app), entry("pay from=4 to=B amount=10"));
        QCOMPARE(cash(app) + funds(app), "[430,120,100,490]150 310");
    }
    void theBankAndTheCitiesPayButNeverGive() {
        TestApp app;
        app.open(classOf(4));
        app.tapAll({"account-bank", "account-pay", "amount-50"});
        QCOMPARE(offered(app, "mode-.*"), "Pays, Receives");
        QCOMPARE(offered(app, "with-.*"), "Other…, To Egoland, To Equaland");
        app.tapAll({"with-B", "account-A", "account-pay", "amount-200"});
        QCOMPARE(offered(app, "mode-.*"), "Pays, Receives");
        QCOMPARE(offered(app, "with-.*"), "Other…, To the bank");
        QVERIFY(!app.shows("pay-warning"));
        app.keyIn("201");
        QCOMPARE(read(app, "pay-warning"), "Equaland cannot pay 201 Ems: emergency council");
        app.tapAll({"mode-receive", "with-other", "pick-6"});
        QCOMPARE(cash(app) + funds(app), "[500,100,100,299]401 250");
    }
    void theWarningComesAtOneEmTooMany() {
        TestApp app;
        app.open(classOf(4));
        app.tapAll({"pay-2", "amount-100"});
        QVERIFY(!app.shows("pay-warning"));
        app.keyIn("101");
        QCOMPARE(read(app, "pay-warning"), "Bo cannot pay 101 Ems, and is in debt");
        app.tap("mode-receive");
        QVERIFY(!app.shows("pay-warning"));
        // A gift makes no debt: it is refused, and the sheet stays.
        app.tapAll({"mode-give", "with-B"});
        QVERIFY(app.shows("toast") && app.shows("pay-warning") &&
                !read(app, "pay-warning").contains("beggar"));
        QCOMPARE(app.stored().size(), 0);
        app.tapAll({"mode-pay", "with-B", "pay-2"});
        QCOMPARE(reportedByPlayer(app.stored(), "debt") + cash(app), "[0,101,0,0][500,100,100,500]");
        QCOMPARE(offered(app, "mode-.*"), "Pays, Receives");
    }
    void withPaperMoneyTheBankerSaysWhoCannotPay() {
        TestApp app;
        app.open(classOf(4, "paper_money=true"));
        app.tapAll({"pay-2", "amount-200", "pay-unpaid"});
        QVERIFY(read(app, "pay-warning").endsWith("Bo cannot pay 200 Ems, and is in debt"));
        app.tap("pay-unpaid");
        QVERIFY(!app.shows("pay-warning"));
        app.tapAll({"pay-unpaid", "mode-receive"});
        QVERIFY(!app.shows("pay-unpaid"));
        app.tapAll(
            {"with-bank", "pay-1", "amount-20", "pay-unpaid", "with-A", "pay-3", "amount-200", "with-A"});
        QCOMPARE(reportedByPlayer(app.stored(), "debt") + funds(app), "[20,0,0,0]400 200");
        app.tapAll({"account-A", "account-pay"});
        QVERIFY(!app.shows("pay-unpaid"));
    }
    void anAccountOffersOnlyWhatTheRulesAllow() {
        TestApp app;
        app.open(playedCities(4, "set_salary 4 salary=0; pay from=2 to=bank amount=150;"
                                 "pay from=3 to=bank amount=150;"
                                 "open_council city=A force=true; buy_policy policy=shelter; close_council"));
        QCOMPARE(actionsOf(app, "account-bank"), "account-pay");
        QCOMPARE(actionsOf(app, "account-A"),
                 "account-pay, count-notes, force-council, show-register, show-statement");
        QCOMPARE(actionsOf(app, "citizen-1"),
                 "account-pay, count-notes, leave, lose-job, move-city, new-salary");
        QCOMPARE(actionsOf(app, "citizen-4"), "account-pay, count-notes, leave, move-city, new-salary");
        // Both beg, but only Chloé's city has a shelter.
        const QString beggar = "account-pay, count-notes, leave, lose-job, new-salary";
        QCOMPARE(actionsOf(app, "citizen-2"), beggar);
        QCOMPARE(actionsOf(app, "citizen-3"), beggar + ", to-shelter");
        app.tapAll({"citizen-3", "to-shelter"});
        QCOMPARE(latest(app), entry("shelter 3"));
        QCOMPARE(actionsOf(app, "citizen-3"), beggar);

        app.tapAll({"citizen-1", "count-notes"});
        answer(app, "470");
        app.tapAll({"account-B", "force-council"});
        QCOMPARE(latest(app), entry("open_council city=B force=true"));
        QCOMPARE(actionsOf(app, "account-B"), "count-notes, show-register, show-statement");
        app.tapAll({"account-B", "count-notes"});
        answer(app, "0");
        QCOMPARE(cash(app) + funds(app), "[470,100,100,500]80 0");
        app.tapAll({"menu", "menu-statements"});
        QCOMPARE(actionsOf(app, "pick-3"), "count-notes");
    }
    void aStatementUnfoldsAndTurnsToTheRegister() {
        TestApp app;
        app.open(playedCities(4, "tax 2;" + QString("pay from=bank to=B amount=1;").repeated(20)));
        app.tapAll({"menu", "menu-statements", "pick-2"});
        QVERIFY(read(app, "book").endsWith("+1 211"));
        app.tap("older-lines");
        QVERIFY(read(app, "book").endsWith("+10 210 Starting money · the bank +200 200"));
        QVERIFY(!app.shows("older-lines"));
        app.tap("show-register");
        QCOMPARE(read(app, "book"), "Pass Citizen Rate Tax 1 Bo 10% of 100 10");
        app.tap("show-statement");
        QVERIFY(read(app, "book").startsWith("No. What Amount Balance 21 "));
    }
    void aBeggarRollsTakesAlmsAndSettles() {
        TestApp app;
        app.open(
            playedCities(4, "pay from=bank to=A amount=201; open_council city=A force=true;"
                            "buy_policy policy=shelter; buy_policy policy=recycling; buy_policy policy=park;"
                            "close_council; pay from=2 to=bank amount=150; pay from=3 to=1 amount=230"));
        app.tap("beg-2");
        QVERIFY(!app.shows("shelter") && !app.shows("passer-by"));
        QCOMPARE(read(app, "die-5"), "Empty bottles, and nowhere to recycle them");
        app.tapAll({"die-5", "beg-2", "die-3", "beg-2", "die-2", "beg-3"});
        QCOMPARE(read(app, "die-2"), "20 Ems under a park bench");
        app.tapAll({"die-2", "beg-3", "die-5"});
        QCOMPARE(cash(app) + funds(app), "[500,110,170,500]30 190");

        // Robbed: the gift goes to the beggar's city.
        app.tapAll({"beg-2", "die-1", "beg-2", "alms"});
        app.keyIn("20");
        QCOMPARE(offered(app, "mode-.*|with-.*"), "From whom?");
        app.tap("with-other");
        QCOMPARE(offered(app, "pick-.*"), "Ana, Dédé");
        app.tapAll({"pick-3", "beg-3", "die-4", "beg-3", "passer-by"});
        QCOMPARE(offered(app, "pick-.*"), "Ana, Dédé");
        app.tapAll({"pick-6", "beg-3", "shelter", "beg-3"});
        QVERIFY(app.allText().contains("Sleeps at the shelter."));
        QVERIFY(!app.shows("shelter") && !app.shows("passer-by"));
        app.tapAll({"close-sheet", "beg-2", "die-6", "settle-2"});
        QCOMPARE(cash(app) + funds(app), "[480,10,180,490]30 160");
        QCOMPARE(reportedByPlayer(app.stored(), "debt"), "[0,0,230,0]");
    }
    void citizensMakeUpThePriceOfACard() {
        TestApp app;
        app.open(playedCities(4, "open_council city=A force=true; count account=A amount=150"));
        app.tap("card-welfare");
        // 150 are lacking, which Chloé has not.
        QVERIFY(!app.live("buy") && app.live("rest-1") && !app.live("rest-3") && !app.shows("rest-2"));
        app.tap("contribution-3-value");
        answer(app, "100");
        QVERIFY(!app.live("contribution-3-more"));
        app.tapAll({"contribution-3-less", "rest-1"});
        QCOMPARE(read(app, "purchase-verdict"), "Equaland pays 150 Ems, and keeps 0 Ems.");
        QVERIFY(!app.live("rest-1"));
        app.tap("buy");
        QCOMPARE(cash(app) + funds(app), "[440,100,10,500]0 200");

        app.tapAll({"council-gift", "amount-100", "with-other"});
        QCOMPARE(offered(app, "pick-.*"), "Ana, Chloé");
        app.tapAll({"pick-3", "card-park"});
        QCOMPARE(read(app, "purchase-verdict"), "Equaland pays 81 Ems, and keeps 19 Ems.");
        app.tapAll({"buy", "card-park"});
        QCOMPARE(read(app, "sell"), "Sell for 40 Ems");
        QVERIFY(!app.shows("buy") && !app.shows("rest-1"));
        app.tapAll({"sell", "close-council"});
        QCOMPARE(cash(app) + funds(app), "[340,100,10,500]59 200");
        QCOMPARE(reported(app.stored(), "cities.A.policies"), "[welfare]");
    }
    void aSaleSavesACityThatCannotPay() {
        TestApp app;
        app.open(playedCities(4, "open_council city=B force=true; buy_policy policy=buses; close_council;"
                                 "pay from=B to=2 amount=120"));
        QCOMPARE(offered(app, "card-.*", "objectName"), "card-buses");
        app.tapAll({"close-council", "cancel", "card-buses", "sell"});
        QCOMPARE(app.text("close-council"), "Pay and play on");
        app.tap("close-council");
        QCOMPARE(cash(app) + funds(app), "[500,220,100,500]200 5");
    }
    void anEmergencySaysWhenNobodyCanGive() {
        TestApp app;
        app.open(playedCities(4, "pay from=2 to=bank amount=900; pay from=4 to=bank amount=900;"
                                 "pay from=B to=bank amount=230"));
        QVERIFY(read(app, "held").contains("It is 30 Ems short, and none of its citizens can give."));
        QVERIFY(!app.shows("council-gift"));
    }
    void aGiftOffersWhatIsLacking() {
        TestApp app;
        app.open(playedCities(4, "pay from=2 to=bank amount=175; pay from=A to=bank amount=237"));
        app.tap("council-gift");
        QVERIFY(app.allText().simplified().contains("A gift for Equaland · 37 Ems short"));
        app.tapAll({"amount-37", "with-other", "pick-3", "close-council", "beg-2", "alms"});
        QVERIFY(app.allText().simplified().contains("A gift for Bo · 75 Ems short"));
        app.tapAll({"amount-75", "with-other", "pick-3", "settle-2"});
        QCOMPARE(cash(app) + funds(app), "[388,0,100,500]0 200");
    }
    void aReviewCallsTheDebriefByItsName() {
        TestApp app;
        app.open(playedCities(4, "salary 1"));
        app.tapAll({"menu", "menu-review"});
        QCOMPARE(app.text("charts"), "Debrief");
    }
    void aNarrowRowCutsNoFigure() {
        TestApp app;
        app.open(playedCities(4, "pay from=1 to=bank amount=123456"));
        QCOMPARE(read(app, "cash-1"), "500 Ems · owes 123,456");
        app.resize({360, 640});
        QTRY_COMPARE(read(app, "cash-1"), "500 Ems");
        QVERIFY(read(app, "settle-1").contains("123,456"));
    }
    void almsSayWhenNobodyCanGive() {
        TestApp app;
        app.open(playedCities(2, "pay from=1 to=bank amount=500; pay from=2 to=bank amount=900"));
        app.tapAll({"beg-2", "alms"});
        app.keyIn("10");
        QCOMPARE(read(app, "pay-warning"), "Nobody can give: it takes money, and no debt.");
        QVERIFY(!app.live("with-other"));
    }
    void aDebtIsDeductedOnlyFromAScore() {
        const Session session =
            playedCities(4, "pay from=2 to=bank amount=150; pay from=3 to=bank amount=130; leave 3; end");
        const auto remark = [&](int seat) {
            return moduleOf(session).story.remark(*session.positionAt(4), Seat::at(seat - 1));
        };
        QVERIFY(remark(2).contains("debt of 150 deducted"));
        QVERIFY(!remark(3).contains("130"));
    }
    void aCouncilThatIsDueIsSkippedOrCalledWithoutForce() {
        TestApp app;
        app.open(playedCities(4, QString("tax 2; tax 3;").repeated(5)));
        app.tap("skip-council-B");
        QCOMPARE(latest(app), entry("skip_council city=B"));
        app.tapAll({"account-A", "force-council"});
        QCOMPARE(latest(app), entry("open_council city=A"));
    }
    void countsCanBePutOffAndResumed() {
        TestApp app;
        app.open(playedCities(2, "end", "paper_money=true"));
        app.tap("count-2");
        answer(app, "55");
        app.tap("skip-counts");
        QCOMPARE(app.text("verdict"), "Bo wins");
        app.tapAll({"resume-counts", "count-1"});
        answer(app, "56");
        QCOMPARE(app.text("verdict"), "Ana wins");
        QVERIFY(!app.shows("resume-counts"));
    }
};

CROUPIER_SUITE(CitiesControlsTest)
#include "tst_cities_controls.moc"
