// What a banker's phone asks of the host, in the real window.
#include "tests/phones/served.h"
#include "tests/support/game_specimen.h"
#include "tests/support/layout_audit.h"
#include "tests/support/suite.h"

using namespace croupier;
using namespace croupier::testing;

class ServedRequestsTest : public QObject {
    Q_OBJECT

private slots:
    void theHostAnswersABankerInOneTap() {
        TestApp app;
        share(app);
        app.tap("back");
        PhoneClient banker(linkOf(app, "banker_game"));
        QVERIFY(banker.seated());
        QCOMPARE(banker.enter(entry("pay from=3 to=bank amount=500")), "");
        app.table().submit(entry("beggar_roll 3 die=6"));
        QVERIFY(banker.enter(entry("retract entry=1")).contains("Ask the host"));
        QVERIFY(banker.enter(entry("retract entry=2 ask=true")).contains("cannot do that"));
        QCOMPARE(banker.enter(entry("retract entry=1 ask=true")), "");
        app.settle();
        QVERIFY(app.allText("request").contains("Game banker asks to take back: A bill to pay"));
        QCOMPARE(banker.heard.value("fate"), "asked");
        for (const QSize size : screenSizes() + QList{QSize(1280, 800)}) {
            app.resize(size);
            QVERIFY(app.live("undo"));
            QCOMPARE(layoutFaults(app).join(u'\n'), "");
        }
        app.tap("read-request");
        QVERIFY(app.allText().contains("Equaland · 150"));
        app.tapAll({"close-sheet", "refuse-request"});
        QTRY_VERIFY(banker.heard.value("refused").toString().contains("turned down"));
        QVERIFY(!app.shows("request") && app.stored().size() == 2);

        // Without that bill, Chloé would not have begged, so both go.
        QCOMPARE(banker.enter(entry("retract entry=1 ask=true")), "");
        app.settle();
        app.tap("accept-request");
        QCOMPARE(reportedByPlayer(app.stored(), "cash"), "[500,100,100,500]");
        QTRY_COMPARE(banker.heard.value("fate"), "accepted");
        QVERIFY(banker.view().contains("Nothing to take back"));
        QVERIFY(!app.shows("request"));
        // A request that was answered stays answered.
        app.tap("undo");
        QVERIFY(app.stored().stands(1) && !app.shows("request"));
    }
    void requestsQueueAndOutliveTheHost() {
        TestApp app({.size = {360, 640}, .language = "fr"});
        share(app,
              playedCities(4, "salary 3 seat=banker_game; tax 1 seat=banker_a; salary 2 seat=banker_game"));
        const QUrl link = linkOf(app, "banker_game");
        const auto request = [](int number) {
            return QJsonObject{{"id", QString::number(number)},
                               {"seen", 3},
                               {"entry", entry(QString("retract ask=true entry=%1").arg(number))}};
        };
        {
            PhoneClient bank(link);
            PhoneClient other(linkOf(app, "banker_a"));
            QVERIFY(bank.seated() && other.seated());
            for (const int number : {1, 3, 1})
                bank.send(request(number));
            QTRY_COMPARE(app.sharing()->request().waiting, 2);
            QCOMPARE(other.enter(entry("retract entry=2 ask=true")), "");
        }
        app.restart();
        app.tap("resume-0");
        QTRY_COMPARE(app.sharing()->request().waiting, 3);
        app.settle();
        for (const QSize size : screenSizes()) {
            app.resize(size);
            QCOMPARE(layoutFaults(app).join(u'\n'), "");
            if (const QString folder = qEnvironmentVariable("CROUPIER_SCREENSHOTS"); !folder.isEmpty())
                app.window()->grabWindow().save(QString("%1/requests-%2.png").arg(folder).arg(size.width()));
        }
        app.tapAll({"refuse-request", "accept-request"});
        QVERIFY(app.stored().stands(1) && !app.stored().stands(3));
        // What a revoked seat has asked goes with it.
        QVERIFY(app.shows("request"));
        app.sharing()->revoke("banker_a");
        app.settle();
        QVERIFY(!app.shows("request"));

        // A phone that was away throughout hears both answers, whatever the host has done since.
        app.tap("undo");
        app.restart();
        app.tap("resume-0");
        PhoneClient bank(link);
        QVERIFY(bank.seated());
        bank.send(request(1));
        QTRY_VERIFY(bank.heard.value("refused").toString().contains("turned down"));
        bank.send(request(3));
        QTRY_COMPARE(bank.heard.value("fate"), "accepted");
        QVERIFY(bank.heard.value("named").toString().startsWith("Take back: Bo draws"));
        QVERIFY(!app.shows("request"));
    }
};

CROUPIER_SUITE(ServedRequestsTest)
#include "tst_served_requests.moc"
