#include "tests/benchmarks/bench.h"
#include "tests/games/cities/games.h"
#include "tests/support/temporary_store.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QWebSocket>
#include <QWebSocketServer>

namespace croupier::bench {
namespace {

constexpr int seatCount = 40;
constexpr int seatEntries = 300;

// Forty lines, in both languages. A round ends when each has had a view with that many entries.
class Audience {
public:
    explicit Audience(const QList<QUrl>& links) {
        for (int index = 0; index < seatCount; ++index) {
            QUrl link = links[index % links.size()];
            QWebSocket& socket = m_sockets.emplace_back("http://" + link.authority());
            QObject::connect(&socket, &QWebSocket::textMessageReceived, [this](const QString& text) {
                if (!text.contains(m_awaited))
                    return;
                bytes += text.toUtf8().size();
                if (--m_missing == 0)
                    m_loop.quit();
            });
            link.setScheme("ws");
            link.setQuery((index + (index / links.size())) % 2 == 0 ? "lang=fr" : "lang=en");
            socket.setProxy(QNetworkProxy::NoProxy);
            await(R"("seen":)", 1, [&] { socket.open(link); });
        }
    }
    double round(int sender, const QString& message, int entries) {
        bytes = 0;
        // Within a seat's allowance of messages.
        QThread::msleep(50);
        return milliseconds([&] {
            await(QString(R"("seen":%1\b)").arg(entries), seatCount,
                  [&] { m_sockets.at(sender).sendTextMessage(message); });
        });
    }
    qsizetype bytes = 0;

private:
    void await(const QString& text, int lines, const std::function<void()>& act) {
        m_awaited.setPattern(text);
        m_missing = lines;
        QTimer patience;
        QObject::connect(&patience, &QTimer::timeout, [] { qFatal("A phone was not updated"); });
        patience.start(std::chrono::seconds(10));
        act();
        m_loop.exec();
    }

    QEventLoop m_loop;
    QRegularExpression m_awaited;
    int m_missing = 0;
    std::deque<QWebSocket> m_sockets;
};

// One durable insert, then as many bytes to the same forty lines, with nothing worked out.
Samples bareRounds(Database& database, qsizetype bytes) {
    database.run("CREATE TABLE lines (line TEXT)");
    QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
    server.listen(QHostAddress::LocalHost);
    QList<QWebSocket*> lines;
    const QString filling(bytes / seatCount, u'x');
    QObject::connect(&server, &QWebSocketServer::newConnection, [&] {
        lines.append(server.nextPendingConnection());
        lines.last()->sendTextMessage(R"("seen":)");
        QObject::connect(lines.last(), &QWebSocket::textMessageReceived, [&](const QString& text) {
            database.run("INSERT INTO lines VALUES (?)", {text});
            for (QWebSocket* line : std::as_const(lines))
                line->sendTextMessage(text + filling);
        });
    });
    Audience audience({server.serverUrl()});
    Samples times;
    for (int round = 0; round < seatEntries; ++round)
        times.push_back(audience.round(0, QString(R"("seen":%1,)").arg(round), round));
    return times;
}

// The game banker makes each entry, against the real `croupier serve`.
void measureServed(const QString& figure, Session session,
                   const std::function<QString(const Session&)>& next) {
    testing::Store store;
    QProcess host;
    host.start(CROUPIER_PROGRAM, {"serve", store.import(session), "--listen", "127.0.0.1", "--port", "0",
                                  "--json", "--data-dir", store.folder.path()});
    while (!host.canReadLine())
        if (!host.waitForReadyRead())
            qFatal("croupier serve printed no link");
    QList<QUrl> links;
    for (const QJsonValue seat : QJsonDocument::fromJson(host.readLine())["seats"].toArray())
        links.append(seat["url"].toString());
    constexpr int gameBanker = 3;
    Audience audience(links);
    Samples times;
    for (int round = 0; round < seatEntries; ++round) {
        const QJsonObject entry = testing::entry(next(session));
        const QJsonObject message{{"id", QString::number(round)}, {"seen", session.size()}, {"entry", entry}};
        if (session.append(entry))
            qFatal("The entry was refused");
        times.push_back(audience.round(gameBanker, jsonLine(message), session.size()));
    }
    host.kill();
    host.waitForFinished();
    reportBound(figure, percentile(times, 99), 50, "ms",
                percentile(bareRounds(store.database, audience.bytes), 99));
}

void measurePhones() {
    const auto salary = [](const Session& session) {
        return QString("salary %1").arg((session.size() % 20) + 1);
    };
    Session ledger = testing::classOf(20, "laps=null");
    while (ledger.size() < 500)
        testing::play(ledger, salary(ledger));
    measureServed("40 phones updated after an entry, 99th percentile", ledger, salary);

    Session guided = testing::underWayOnOurBoard(20, "laps=null turns=null");
    for (int seat = 1; seat <= 20; ++seat)
        testing::play(guided, QString("pay from=bank to=%1 amount=5000").arg(seat));
    measureServed("The same in guided play, with the boards on two displays", guided,
                  [](const Session& session) {
                      return QString("roll %1 die=%2")
                          .arg(testing::reported(session, "turn"))
                          .arg((session.size() % 6) + 1);
                  });
}

const Group phonesGroup("phones", measurePhones);

} // namespace
} // namespace croupier::bench
