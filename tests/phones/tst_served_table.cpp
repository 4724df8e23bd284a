// The real window, sharing its table on loopback.
#include "tests/games/cities/school.h"
#include "tests/phones/served.h"
#include "tests/support/game_specimen.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include "app/shell/transfers/exports.h"

#include "db/catalogue.h"

using namespace croupier;
using namespace croupier::testing;

class ServedTableTest : public QObject {
    Q_OBJECT

private slots:
    void sharingComesBackAfterTheAppWasSuspended() {
        TestApp app;
        share(app);
        const QUrl link = linkOf(app, "banker_a");
        const std::unique_ptr<QTcpSocket> before = connectionTo(link);
        QVERIFY(before->waitForConnected());
        emit app.platform().socketsLost();
        QTRY_COMPARE(before->state(), QAbstractSocket::UnconnectedState);
        PhoneClient banker(link);
        QVERIFY(banker.seated());
        QCOMPARE(banker.enter(entry("tax 1")), "");
    }
    void oneServerRoutesEachLinkToItsOwnTable() {
        TestApp app;
        share(app);
        const QString otherId = app.store(classOf(6));
        OpenTables& tables = *app.shell().tables();
        const auto holdOther = [&] { return tables.hold(*app.shell().load(otherId), Table::Use::Play); };
        Table* other = holdOther();
        QVERIFY(OpenTables::sharingOf(other)->start());
        const QUrl otherLink = linkOf(*OpenTables::sharingOf(other), "banker_a");
        QCOMPARE(otherLink.port(), linkOf(app, "banker_a").port());
        PhoneClient here(linkOf(app, "banker_a"));
        PhoneClient there(otherLink);
        QVERIFY(here.seated() && there.seated());
        QCOMPARE(here.enter(entry("tax 1")), "");
        QCOMPARE(there.enter(entry("tax 3")), "");
        // 40% of a blue salary of 500, and 10% of a red one of 100, on funds of 200.
        QCOMPARE(reported(app.stored(), "cities.A.funds"), "400");
        QCOMPARE(reported(app.shell().load(otherId)->session, "cities.A.funds"), "210");

        // A table outlives the page of another, and closes with its own last holder.
        app.tapAll({"back", "back"});
        QVERIFY(here.goes());
        QCOMPARE(holdOther(), other);
        tables.leave(other);
        QCOMPARE(there.enter(entry("tax 3")), "");
        tables.leave(other);
        QVERIFY(there.goes());
        QVERIFY(!connectionTo(otherLink)->waitForConnected(500));
    }
    void aSharedTableFollowsARenameAndEndsWithItsGame() {
        TestApp app;
        share(app);
        app.tap("back");
        PhoneClient banker(linkOf(app, "banker_a"));
        QVERIFY(banker.seated());
        const QString id = app.table().gameId();
        Database database(app.databasePath());
        GameStore store(database, findRules);
        QVERIFY(!OpenGame(*store.load(id), store, app.platform()).rename(Seat{1}, "Anaïs"));
        QTRY_VERIFY(banker.view().contains("Anaïs"));
        catalogue::setBinned(database, id, true);
        catalogue::emptyBin(database, app.platform().localTime());
        QTRY_VERIFY(banker.heard.value("closed").toString().contains("no longer works"));
        app.settle();
        QCOMPARE(app.text("toast"),
                 "This game has been erased, or replaced by another version, in another window.");
        QVERIFY(!app.shows("table"));
    }
    void phonesFollowTheirPlayersToTheNextGame() {
        TestApp app;
        share(app, played("open", 3, "round points=[9,1,5] id=stored; end"));
        const QUrl ana = linkOf(app, "player_1");
        const QUrl bo = linkOf(app, "player_2");
        PhoneClient before(bo);
        QVERIFY(before.seated());
        app.tapAll({"back", "play-again", "unseat-0", "start"});
        QVERIFY(before.goes());
        QVERIFY(!before.heard.contains("trouble"));
        QTRY_COMPARE(linkOf(app, "player_1"), bo);

        PhoneClient after(bo);
        QVERIFY(after.seated());
        QCOMPARE(after.heard["view"].toObject().value("name"), "Bo");
        after.send({{"id", "old"},
                    {"table", before.heard.value("table")},
                    {"seen", 0},
                    {"entry", entry("score 1 points=3")}});
        QTRY_COMPARE(after.heard.value("refused"), "It was made for the game before this one.");
        // One whose answer was lost is not called unrecorded.
        after.heard.remove("refused");
        after.send(
            {{"id", "stored"}, {"table", before.heard.value("table")}, {"entry", entry("score 1 points=3")}});
        QTRY_COMPARE(after.heard.value("answers"), "stored");
        QVERIFY(!after.heard.contains("refused"));
        QCOMPARE(app.stored().size(), 0);
        PhoneClient leftOut(ana);
        QTRY_VERIFY(leftOut.heard.value("closed").toString().contains("no longer works"));
    }
    void phonesAreToldOfAStopOnlyIfTheHostChoseIt() {
        TestApp app;
        share(app);
        PhoneClient interrupted(linkOf(app, "banker_a"));
        QVERIFY(interrupted.seated());
        app.restart();
        QVERIFY(interrupted.goes() && !interrupted.heard.contains("trouble"));
        app.tap("resume-0");
        PhoneClient left(linkOf(app, "banker_a"));
        QVERIFY(left.seated());
        app.tap("back");
        QTRY_COMPARE(left.heard.value("trouble"), "stopped");
    }
    void theHostSeesThatARevokedCodeIsTried() {
        TestApp app;
        share(app);
        const QUrl old = linkOf(app, "banker_a");
        app.tapAll({"seat-banker_a", "revoke", "confirm"});
        const PhoneClient phone(old);
        QTRY_VERIFY(app.allText("seat-banker_a").contains("A phone has the revoked code"));
        const PhoneClient renewed(linkOf(app, "banker_a"));
        QTRY_VERIFY(app.allText("seat-banker_a").contains("1 connected"));
    }
    void theCodeOnTheScreenGivesTheSeat_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("tablet") << QSize(1280, 800);
        QTest::newRow("phone") << QSize(640, 360);
    }
    void theCodeOnTheScreenGivesTheSeat() {
        QFETCH(const QSize, size);
        TestApp app({.size = size});
        share(app);
        app.tap("seat-banker_a");
        const QTemporaryDir folder;
        QVERIFY(app.window()->grabWindow().save(folder.filePath("screen.png")));
        const QUrl link =
            runProgram("zbarimg", {"--quiet", "--raw", "--nodbus", folder.filePath("screen.png")})
                .output.trimmed();
        QCOMPARE(link.host(), "127.0.0.1");
        PhoneClient banker(link);
        QVERIFY(banker.seated());
        QVERIFY(app.allText("seat-banker_a").contains("1 connected"));
        QVERIFY(app.allText("seat-banker_b").contains("Not connected"));

        app.tap("back");
        QCOMPARE(banker.enter(entry("tax 1")), "");
        QCOMPARE(reported(app.stored(), "cities.A.funds"), "400");
        QCOMPARE(app.text("funds-A"), "400");
        app.tap("log");
        QVERIFY(app.allText("line-1").contains("By: Equaland’s banker"));
        QVERIFY(exports::bytesOf(app.stored(), exports::Format::LogCsv).contains("Equaland’s banker"));
        app.tapAll({"back", "undo"});
        QTRY_COMPARE(banker.heard.value("seen"), 2);
        QVERIFY(banker.view().contains("500\u00a0Ems"));
    }
    void itIsOffUntilAskedAndResumesAfterARestart() {
        TestApp app;
        app.open(classOf(4));
        QVERIFY(!app.sharing()->on() && !app.shows("seats"));
        app.tapAll({"menu", "menu-share"});
        const QUrl link = linkOf(app, "player_1");
        app.restart();
        QVERIFY(!PhoneClient(link).seated());
        app.tap("resume-0");
        QVERIFY(PhoneClient(link).seated());

        const PhoneClient player(link);
        QVERIFY(player.seated());
        app.tapAll({"seats", "stop-sharing"});
        QVERIFY(player.goes());
        app.tapAll({"back", "resume-0"});
        QVERIFY(!PhoneClient(link).seated());
        QVERIFY(!writeRecord(app.stored()).contains(link.fileName().toUtf8()));
    }
    void aRevokedSeatIsGoneForGood() {
        TestApp app;
        share(app);
        const QUrl old = linkOf(app, "banker_b");
        const PhoneClient revoked(old);
        PhoneClient other(linkOf(app, "banker_a"));
        QVERIFY(revoked.seated() && other.seated());
        app.tapAll({"seat-banker_b", "revoke", "confirm"});
        QVERIFY(revoked.goes());
        QVERIFY(revoked.heard["closed"].toString().contains("revoked"));
        QCOMPARE(other.enter(entry("tax 1")), "");
        const QUrl renewed = app.text("qr-code");
        app.restart();
        app.tap("resume-0");
        const PhoneClient again(old);
        QVERIFY(again.goes());
        QCOMPARE(again.heard.keys(), QStringList{"closed"});
        QVERIFY(PhoneClient(renewed).seated());
    }
    void aLatecomersSeatComesAndGoesWithThem() {
        TestApp app;
        share(app);
        app.table().submit(entry("join name=Zoé city=A colour=red"));
        const QUrl link = linkOf(app, "player_5");
        const PhoneClient latecomer(link);
        QVERIFY(latecomer.seated());
        app.table().undo();
        QVERIFY(latecomer.goes());
        app.table().submit(entry("join name=Yann city=A colour=red"));
        QVERIFY(!PhoneClient(link).seated());
    }
    void eachSeatHasItsOwnLanguageAndFollowsTheClock() {
        TestApp app;
        share(app, playedCities(4, "pay from=bank to=1 amount=1000", "minutes=45"));
        PhoneClient french(linkOf(app, "banker_a"), "fr");
        QVERIFY(french.seated());
        QVERIFY(french.view().contains("1\u202f500\u00a0Ems"));
        QVERIFY(french.enter(entry("salary 1")).contains("Votre rôle"));
        QCOMPARE(french.enter(entry("tax 1")), "");
        app.tap("back");
        QVERIFY(app.text("cash-1").startsWith("1,300"));
        QCOMPARE(french.heard.value("clock")["running"], true);
        app.table().clocks()->toggle("game");
        QTRY_COMPARE(french.heard.value("clock")["running"], false);
    }
    void anEntryThatCannotBeStoredIsNotShown() {
        TestApp app;
        share(app);
        PhoneClient banker(linkOf(app, "banker_a"));
        QVERIFY(banker.seated());
        Database(app.databasePath()).transaction([&] {
            QVERIFY(banker.enter(entry("tax 1")).startsWith("Not saved"));
        });
        QCOMPARE(banker.heard.value("seen"), 0);
        QCOMPARE(banker.enter(entry("tax 1")), "");
    }
    void aRollSendsTheDisplayAFractionOfItsBoards() {
        Session session = underWayOnOurBoard(9);
        TestApp app;
        share(app, session);
        PhoneClient display(linkOf(app, "display"));
        QVERIFY(display.seated());
        qsizetype sent = 0;
        connect(&display.socket, &QWebSocket::textMessageReceived,
                [&](const QString& text) { sent += text.toUtf8().size(); });
        for (int seat = 1; seat <= 9; ++seat) {
            QVERIFY(app.table().submit(entry(QString("roll %1 die=%2").arg(seat).arg(1 + (seat % 6)))));
            QTRY_COMPARE(display.heard.value("seen"), session.size() + seat);
        }
        // Twelve phones take about half of the 20 kB that a table may send for an entry.
        QVERIFY2(sent < 9 * 10'000L, qPrintable(QString::number(sent / 9)));
        const PhoneClient fresh(linkOf(app, "display"));
        QVERIFY(fresh.seated());
        QCOMPARE(display.view(), fresh.view());
    }
    void whenNobodyConnectsTheHostIsToldWhatToTry() {
        TestApp app;
        share(app);
        QVERIFY(!app.shows("nobody-connects"));
        for (int look = 0; look < 11; ++look)
            QMetaObject::invokeMethod(app.item("share-page")->findChild<QObject*>("look-again"), "triggered");
        app.settle();
        QVERIFY(app.allText("nobody-connects").contains("mobile data"));
        const PhoneClient banker(linkOf(app, "banker_a"));
        QVERIFY(banker.seated());
        QTRY_VERIFY(!app.shows("nobody-connects"));
    }
    void aBrokersAddressIsChecked() {
        for (const char* good :
             {"wss://broker.example.org/mqtt", "wss://a:b@broker.example.org:8884", "ws://localhost:9001"})
            QVERIFY2(!phones::checkBroker(good), good);
        for (const char* bad :
             {"broker.example.org", "mqtt://broker.example.org", "https://a.org", "wss://", "wss://a b"})
            QVERIFY2(phones::checkBroker(bad).value_or("").contains("not the WebSocket address"), bad);
        QVERIFY(phones::checkBroker("ws://192.168.1.2:9001").value_or("").contains("must begin with wss://"));
    }

    void aClassIsSharedOnOneSheetAndItsDisplaysFollowTheHost() {
        TestApp app;
        pasteTheSchoolExport(app);
        const QTemporaryDir folder;
        app.tapAll({"class-of-list", "way-tables", "start", "play-on", "share-all", "print-codes"});
        app.pickFiles({folder.filePath("codes.pdf")});
        QVERIFY(
            runProgram("pdfinfo", {folder.filePath("codes.pdf")}).output.simplified().contains("Pages: 1 "));
        // zbar overlooks a few of so many codes in any one picture, as a phone that is aimed at one would
        // not.
        QSet<QString> printed;
        for (int dpi = 160; dpi <= 400 && printed.size() < 33; dpi += 20) {
            runProgram("pdftoppm", {"-r", QString::number(dpi), "-gray", "-singlefile",
                                    folder.filePath("codes.pdf"), folder.filePath("codes")});
            for (const QString& link :
                 runProgram("zbarimg", {"--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable",
                                        folder.filePath("codes.pgm")})
                     .output.split(u'\n', Qt::SkipEmptyParts))
                printed.insert(link);
        }
        // Each table has a display, three bankers, six citizens and a scorer.
        QCOMPARE(printed.size(), 33);
        app.tapAll({"codes-1", "back", "table-1"});
        QVERIFY(printed.contains(linkOf(app, "display").toString()));
        PhoneClient display(linkOf(app, "display"));
        QVERIFY(display.seated());
        app.table().submit(entry("pay from=1 to=bank amount=900"));
        app.table().submit(entry("open_council city=A force=true"));
        QTRY_COMPARE(display.heard.value("clock")["length"].toInt(), 120'000);
        QCOMPARE(display.heard.value("clock")["bell"].toString(), "14:45");

        const QString beggar = app.table().names().first();
        app.tapAll({"back", "debrief", "tab-lives"});
        QTRY_VERIFY(display.view().contains(beggar + " (blue)") && display.view().contains("Could not pay"));
        app.tap("hide-names");
        QTRY_VERIFY(display.view().contains("Citizen ") && !display.view().contains(beggar + " ("));
        app.tapAll({"tab-questions", "step-on", "step-on", "step-back"});
        QTRY_VERIFY(display.view().contains("2. Together, blue citizens") &&
                    !display.view().contains("3. Equaland"));
        app.tap("back");
        QTRY_VERIFY(display.view().contains("Council of Equaland"));
        app.tapAll({"share-all", "stop-sharing"});
        QVERIFY(display.goes());
    }

    void serveNamesWhatIsWrong() {
        TestApp app;
        share(app);
        const QString taken = QString::number(linkOf(app, "display").port());
        const auto serve = [&](const QString& id, const QString& address, const QString& port) {
            const Ended ended =
                runProgram(CROUPIER_PROGRAM, {"serve", id, "--listen", address, "--port", port, "--data-dir",
                                              QFileInfo(app.databasePath()).path()});
            return QString::number(ended.code) + ended.errors;
        };
        const QString id = app.table().gameId();
        QVERIFY(serve("nope", "127.0.0.1", "0")
                    .contains(QRegularExpression("^1.*No game has the id",
                                                 QRegularExpression::DotMatchesEverythingOption)));
        QVERIFY(serve(id, "127.0.0.1", taken).contains("another program is using that port"));
        QVERIFY(serve(id, "127.0.0.1", "70000").contains("--port takes a number"));
        QVERIFY(serve(id, "nowhere", "0").contains("--listen takes an IP address"));
    }
};

CROUPIER_SUITE(ServedTableTest)
#include "tst_served_table.moc"
