// What a shared table's server turns away.
#include "tests/phones/served.h"
#include "tests/support/suite.h"

#include "app/table/phones/gate.h"

using namespace croupier;
using namespace croupier::testing;

class ServedLimitsTest : public QObject {
    Q_OBJECT

    // All that comes back before the host hangs up.
    static QByteArray answerTo(const QUrl& link, const QString& request) {
        const std::unique_ptr<QTcpSocket> socket = connectionTo(link);
        socket->write(request.toUtf8());
        const bool ended =
            QTest::qWaitFor([&] { return socket->state() == QAbstractSocket::UnconnectedState; }, 5000);
        return ended ? socket->readAll() : "still open";
    }
    static QString get(const QString& path, const QString& host, const QString& more = {}) {
        return "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\n" + more + "\r\n";
    }

private slots:
    void onlyOurOwnPagesAreAnswered() {
        TestApp app;
        share(app);
        const QUrl link = linkOf(app, "display");
        const QString host = link.authority();
        const QByteArray page = answerTo(link, get(link.path(), host));
        QVERIFY(page.startsWith("HTTP/1.1 200") && QString(page).contains(QRegularExpression(
                                                       "(?i:Content-Security-Policy): default-src 'none'")));
        QVERIFY(!page.contains("Ana"));
        const QList<std::pair<QString, const char*>> refused{
            {get("/", host), "404"},
            {get(link.path().chopped(1), host), "404"},
            {get("/page/../../../translations/croupier_fr.qm", host), "404"},
            {get("/assets/fonts/OFL.txt", host), "404"},
            {get(link.path(), "school.example:" + QString::number(link.port())), "403"},
            {get(link.path(), "school.example@" + host), "403"},
            {get(link.path(), host, "Host: school.example\r\n"), "403"},
            {get(link.path(), host, "Origin: http://school.example\r\n"), "403"},
            {get(link.path(), host, "Upgrade: websocket\r\n"), "403"},
            {get(link.path(), host, "Cookie: " + QString(9000, u'x') + "\r\n"), "431"},
            {get(link.path(), host, "Content-Length: 999999999\r\n"), "400"},
            {get("/", host) + get(link.path(), "school.example"), "400"},
            {get(link.path(), host).replace("GET", "POST"), "405"}};
        for (const auto& [request, status] : refused)
            QVERIFY2(answerTo(link, request).mid(9, 3) == status, qPrintable(request.left(200)));
        QVERIFY(!PhoneClient(link, "en", "http://school.example").seated());
        QVERIFY(!PhoneClient(link, "en", "http://127.0.0.1:1").seated());
    }
    void messagesAreBoundedInSizeAndRate() {
        TestApp app;
        share(app);
        const QUrl link = linkOf(app, "banker_a");
        const QString large =
            jsonLine({{"ask", QJsonObject{{"memo", QString(phones::Line::mostMessageBytes, u'x')}}}});
        for (const QString& message : {large, QString("[1"), QString(2000, u'['), QString("{}")}) {
            PhoneClient client(link);
            QVERIFY(client.seated());
            client.socket.sendTextMessage(message);
            QVERIFY(client.goes());
        }
        app.pass(10'000);
        PhoneClient flooder(link);
        PhoneClient other(linkOf(app, "banker_b"));
        QVERIFY(flooder.seated() && other.seated());
        for (int question = 1; question <= 2 * phones::Attendant::messagesAtOnce; ++question)
            flooder.send({{"ask", QJsonObject()}, {"question", question}});
        QVERIFY(flooder.goes());
        QVERIFY(flooder.heard.value("question").toInt() < phones::Attendant::messagesAtOnce);
        QVERIFY(!PhoneClient(link).seated());
        QCOMPARE(other.enter(entry("tax 2")), "");
        app.pass(1000);
        QVERIFY(PhoneClient(link).seated());
    }
    void connectionsAreBounded() {
        TestApp app;
        share(app);
        const QUrl link = linkOf(app, "banker_a");
        std::list<PhoneClient> phones;
        for (int count = 0; count <= phones::Attendant::linesPerRole; ++count)
            QVERIFY(phones.emplace_back(link).seated());
        QVERIFY(phones.front().goes());
        QCOMPARE(phones.front().heard.value("displaced"), true);

        std::vector<std::unique_ptr<QTcpSocket>> idle;
        for (int count = 0; count < phones::Gate::mostPerAddress + 5; ++count) {
            idle.push_back(connectionTo(link));
            QTest::qWait(1);
        }
        const auto turnedAway = [](const auto& socket) {
            return socket->state() == QAbstractSocket::UnconnectedState;
        };
        QTRY_COMPARE(std::count_if(idle.begin(), idle.end(), turnedAway), 5);
        QCOMPARE(phones.back().enter(entry("tax 1")), "");
        idle.clear();
        QTRY_VERIFY(PhoneClient(link).seated());
    }
};

CROUPIER_SUITE(ServedLimitsTest)
#include "tst_served_limits.moc"
