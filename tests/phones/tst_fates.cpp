// What a phone is told of an entry that comes late, twice, or as a request.
#include "tests/games/cities/games.h"
#include "tests/support/suite.h"
#include "tests/support/temporary_store.h"

#include "app/table/phones/clerk.h"

using namespace croupier;
using namespace croupier::testing;

class FatesTest : public QObject {
    Q_OBJECT

    struct Desk {
        explicit Desk(const Session& session) : id(file.import(session)) {
            game.changeClocks([](Clocks& clocks, const Instant& now) { clocks.setStopped(false, now); });
        }

        void host(const QString& script) {
            QCOMPARE(game.enter(entries(script)).value_or(""), "");
            clerk.requests().refresh();
        }
        // A tap on the screen as it now stands.
        QJsonObject tap(const QString& text, const QString& device = "phone") {
            return {{"id", QString("%1.%2").arg(device).arg(++taps)},
                    {"seen", game.session().size()},
                    {"begun", game.clocks().played(platform.now())},
                    {"entry", entry(text)}};
        }
        // Its fate. The message becomes what "Send again" would send.
        QString send(const QString& role, QJsonObject& message) {
            answer = clerk.answer(Role::fromId(role), clerk.read(message), "en");
            clerk.requests().refresh();
            const QJsonObject retry = answer.value("retry").toObject();
            for (const QString& key : retry.keys())
                message.insert(key, retry[key]);
            message.insert("attempt",
                           message.value("attempt").toInt() + (answer.contains("refused") ? 1 : 0));
            return answer.value("fate").toString("stored");
        }
        QString send(const QString& role, QJsonObject&& message) { return send(role, message); }
        [[nodiscard]] QString told(const char* key) const { return answer[key].toString(); }

        Store file;
        FakePlatform platform;
        QString id;
        OpenGame game{*file.games.load(id), file.games, platform};
        phones::Clerk clerk{game, file.database, platform,
                            [this](const QJsonObject& entry, const QString&) { return game.enter({entry}); }};
        QJsonObject answer;
        int taps = 0;
    };

    static Session opening(const QString& game) {
        if (game == "regle")
            return played("regle", 3,
                          "pilot word=chat; propose 1 stake=1; propose 2 stake=2; propose 3 stake=3; "
                          "close_proposals");
        return game == "open" ? played("open", 3, "", "start=500") : classOf(4);
    }

private slots:
    void whatTheHostEnteredMeanwhileIsQueried_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("meanwhile");
        const char* bill = "pay from=1 to=2 amount=40 memo=vet";
        const auto row = [](const char* name, const char* game, const char* before, const char* sent,
                            const char* meanwhile) {
            QTest::newRow(name) << QString(game) << QString(before) << QString(sent) << QString(meanwhile);
        };
        row("without its memo", "cities", "", bill, "pay from=1 to=2 amount=40");
        row("as a gift", "cities", "", bill, "give from=1 to=2 amount=40");
        row("as an adjustment", "cities", "", bill, "adjust from=1 to=2 amount=40");
        row("by a correction", "cities", "pay from=1 to=2 amount=4", bill,
            "amend entry=1 with={'do':'pay','from':1,'to':2,'amount':40}");
        row("by Redo", "cities", "tax 1; undo", "tax 1", "redo");
        row("before a council", "cities", "", "tax 1", "tax 1; open_council city=B force=true");
        row("another die", "cities", "pay from=3 to=bank amount=150", "beggar_roll 3", "beggar_roll 3 die=1");
        row("another salary", "cities", "", "set_salary 1 salary=300", "set_salary 1 salary=400");
        row("another bet", "regle", "", "fold 1", "call 1; raise 2 stake=6");
        row("other words", "regle", "call 1; call 2", "state_rule 1 rule=pets", "state_rule 1 rule=animals");
        row("at the open table", "open", "", "pay from=1 to=2 amount=40", bill);
    }
    void whatTheHostEnteredMeanwhileIsQueried() {
        QFETCH(const QString, game);
        QFETCH(const QString, before);
        QFETCH(const QString, sent);
        QFETCH(const QString, meanwhile);
        Desk desk(opening(game));
        desk.host(before);
        desk.platform.pass(600'000);
        QJsonObject tap = desk.tap(sent);
        desk.host(meanwhile);
        desk.platform.pass(600'000);
        const int size = desk.game.session().size();
        QCOMPARE(desk.send(game == "cities" ? "banker_a" : "player_1", tap), "echo");
        QVERIFY(desk.told("refused").startsWith("The host: "));
        QCOMPARE(desk.game.session().size(), size);
    }
    void anEntryOnTheScreenIsQueriedOnlyIfItWasRecentAndAnothersDevice() {
        const QString bill = "pay from=1 to=bank amount=40";
        Desk desk(classOf(4));
        QCOMPARE(desk.send("banker_a", desk.tap(bill + " memo=vet")), "stored");
        desk.platform.pass(30'000);
        QJsonObject recent = desk.tap(bill, "other");
        desk.platform.pass(1);
        QJsonObject later = desk.tap(bill, "other");
        desk.platform.pass(600'000);
        QCOMPARE(desk.send("banker_a", recent), "echo");
        QCOMPARE(desk.send("banker_a", later), "stored");
        QCOMPARE(desk.send("banker_a", desk.tap(bill, "other")), "stored");
        QCOMPARE(desk.send("banker_game", desk.tap("pay from=1 to=bank amount=41")), "stored");
    }
    void twoSeparatePaymentsBothCount() {
        const QString bill = "pay from=1 to=bank amount=40";
        Desk desk(classOf(4));
        QJsonObject tap = desk.tap(bill);
        desk.host(bill);
        QCOMPARE(desk.send("banker_a", tap), "echo");
        // Saying that it is not that one says nothing of the next.
        desk.host(bill);
        QCOMPARE(desk.send("banker_a", tap), "echo");
        for (int copy = 0; copy < 2; ++copy)
            QCOMPARE(desk.send("banker_a", tap), "stored");
        QCOMPARE(reportedByPlayer(desk.game.session(), "cash"), "[380,100,100,500]");
    }
    void aRefusalIsFinalUntilItIsSentAgain() {
        Desk desk(classOf(4));
        QJsonObject tap = desk.tap("tax 1");
        QJsonObject straggler = tap;
        desk.host("open_council city=B force=true");
        QCOMPARE(desk.send("banker_a", tap), "refused");
        QVERIFY2(desk.told("named").startsWith("Ana pays 200"), qPrintable(desk.told("named")));
        desk.host("close_council");
        QCOMPARE(desk.send("banker_a", straggler), "refused");
        // The banker taps afresh, and later finds the card.
        QCOMPARE(desk.send("banker_a", desk.tap("tax 1")), "stored");
        QCOMPARE(desk.send("banker_a", tap), "echo");
    }
    void aCorrectionOfWhatHasChangedSinceIsShownFirst() {
        Desk desk(playedCities(4, "tax 1 seat=banker_a"));
        QJsonObject undo = desk.tap("retract entry=1");
        QCOMPARE(desk.send("banker_a", desk.tap("amend entry=1 with={'do':'tax','player':3}", "other")),
                 "stored");
        QCOMPARE(desk.send("banker_a", undo), "refused");
        QVERIFY(desk.told("refused").contains("now reads: Chloé"));
        QCOMPARE(desk.send("banker_a", undo), "stored");
    }
    void aRefusalNamesItsEntryAndNothingElse() {
        Desk desk(playedCities(4, "pay from=2 to=bank amount=37 memo=dentist seat=banker_b"));
        QCOMPARE(desk.send("banker_a", desk.tap("give from=3 to=1 amount=900")), "refused");
        QCOMPARE(desk.told("named"), "Gift · From: Chloé · To: Ana · Amount: 900");
        for (const char* text : {"retract entry=1", "retract entry=1 ask=true", "retract entry=99", "undo",
                                 "amend entry=1 with={'do':'tax','player':1}", "tax 99", "nonsense",
                                 "pay from=2 to=bank amount=37", "pay from=[] to={} amount=x"}) {
            QCOMPARE(desk.send("banker_a", desk.tap(text)), "refused");
            QVERIFY2(!desk.told("named").isEmpty() && !jsonLine(desk.answer).contains("dentist"), text);
        }
    }

    void aRequestIsAnsweredByWhatBecomesOfItsEntry() {
        Desk desk(playedCities(4, "tax 1 seat=banker_a"));
        QJsonObject amend = desk.tap("amend entry=1 with={'do':'tax','player':3} ask=true");
        QJsonObject retract = desk.tap("retract entry=1 ask=true");
        for (QJsonObject* request : {&amend, &retract, &amend})
            QCOMPARE(desk.send("banker_a", *request), "asked");
        QCOMPARE(desk.clerk.requests().first().waiting, 2);
        desk.host("amend entry=1 with={'do':'tax','player':3}");
        QCOMPARE(desk.send("banker_a", amend), "accepted");
        QCOMPARE(desk.send("banker_a", retract), "refused");
        QVERIFY(desk.told("refused").contains("in another way") && !desk.clerk.requests().any());
    }
    void aRequestThatCannotBeQueuedIsRefused() {
        Desk desk(playedCities(4, "tax 1 seat=banker_a"));
        desk.file.database.run("PRAGMA query_only = 1");
        QJsonObject request = desk.tap("retract entry=1 ask=true");
        QCOMPARE(desk.send("banker_a", request), "refused");
        QVERIFY(desk.told("refused").startsWith("Not saved"));
        desk.file.database.run("PRAGMA query_only = 0");
        QCOMPARE(desk.send("banker_a", request), "asked");
        for (int count = 2; count <= phones::Requests::mostPerRole + 1; ++count)
            QCOMPARE(desk.send("banker_a", desk.tap("retract entry=1 ask=true")),
                     count <= phones::Requests::mostPerRole ? "asked" : "refused");
    }
    void requestsGoWithTheirGameAndAreNotRestored() {
        Desk desk(playedCities(4, "tax 1 seat=banker_a"));
        QCOMPARE(desk.send("banker_a", desk.tap("retract entry=1 ask=true")), "asked");
        Store other;
        QCOMPARE(other.restore(backups::snapshot(desk.file.database)).added, 1);
        catalogue::setBinned(desk.file.database, desk.id, true);
        catalogue::emptyBin(desk.file.database, desk.platform.localTime());
        for (Database* database : {&other.database, &desk.file.database})
            QCOMPARE(database->value("SELECT count(*) FROM requests").toInt(), 0);
    }
    void aReleasedDatabaseTakesRequests() {
        for (const QString release : {"0.1.0", "0.2.0"}) {
            const QTemporaryDir copy;
            const QString path = copy.filePath("croupier.sqlite");
            writeFile(path, readFile(CROUPIER_SOURCE_DIR "/tests/fixtures/" + release + "/croupier.sqlite"));
            const shares::Request request{"banker_a", "x", entry("retract entry=1"), 1};
            qint64 key = 0;
            {
                Database database(path);
                key = GameStore(database, findRules).load("cities-under-way")->key;
                QVERIFY(shares::waiting(database, key).isEmpty());
                shares::ask(database, key, request);
            }
            Database database(path);
            QCOMPARE(shares::waiting(database, key).value(0).entry, request.entry);
            shares::answer(database, key, request, shares::Answer::TurnedDown);
            QVERIFY(shares::answerTo(database, key, "banker_a", "x") == shares::Answer::TurnedDown);
            QCOMPARE(database.value("SELECT entry FROM requests").toString(), "");
        }
    }
};

CROUPIER_SUITE(FatesTest)
#include "tst_fates.moc"
