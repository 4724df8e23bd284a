// The only file that uses Qt HTTP Server and Qt WebSockets. It keeps to the calls that all their versions
// have.
#include "app/table/phones/server.h"

#include "app/table/phones/gate.h"
#include "app/table/phones/pages.h"

#include <QHttpServer>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QUdpSocket>
#include <QUrlQuery>
#include <QWebSocket>
#include <QWebSocketServer>

namespace croupier::phones {
namespace {

class SocketLine final : public Line {
public:
    SocketLine(QWebSocket* socket, QObject* parent) : Line(parent), m_socket(socket) {
        socket->setParent(this);
        socket->setMaxAllowedIncomingFrameSize(mostMessageBytes);
        socket->setMaxAllowedIncomingMessageSize(mostMessageBytes);
        connect(socket, &QWebSocket::textMessageReceived, this,
                [this](const QString& text) { emit received(text.toUtf8()); });
        connect(socket, &QWebSocket::binaryMessageReceived, this, &Line::lost);
        // Queued, so that a line is never lost in the midst of sending to all of them.
        connect(socket, &QWebSocket::disconnected, this, &Line::lost, Qt::QueuedConnection);
        connect(socket, &QWebSocket::pong, this, [this] { m_unanswered = 0; });
        // A browser answers a ping even for a page that is asleep.
        connect(&m_pings, &QTimer::timeout, this, [this] {
            if (++m_unanswered > 3)
                m_socket->abort();
            else
                m_socket->ping();
        });
        m_pings.start(std::chrono::seconds(3));
    }
    Q_DISABLE_COPY_MOVE(SocketLine)
    ~SocketLine() override { m_socket->disconnect(this); }

    void send(const QByteArray& message) override {
        constexpr qint64 mostUnsent = 4LL * 1024 * 1024;
        if (m_socket->bytesToWrite() > mostUnsent)
            m_socket->abort();
        if (m_socket->state() != QAbstractSocket::ConnectedState)
            return;
        m_socket->sendTextMessage(QString::fromUtf8(message));
        m_socket->flush();
    }
    void hangUp() override {
        m_socket->close();
        deleteLater();
    }

private:
    QWebSocket* m_socket;
    QTimer m_pings;
    int m_unanswered = 0;
};

QHttpServerResponse responseWith(const Served& served) {
    using Status = QHttpServerResponse::StatusCode;
    QHttpServerResponse response(served.type, served.body, served.found ? Status::Ok : Status::NotFound);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QHttpHeaders headers = response.headers();
    for (const auto& [name, value] : served.headers)
        headers.append(name, value);
    response.setHeaders(headers);
#else
    for (const auto& [name, value] : served.headers)
        response.addHeader(name, value);
#endif
    return response;
}

class Server final : public QObject {
public:
    Server(Gate* gate, const Switchboard& tables) {
        m_pages.route("/<arg>", [&tables](const QUrl& /*path*/, const QHttpServerRequest& request) {
            const QString path = request.url().path();
            return responseWith(
                pageAt(path, request.value("Host"), tables.attendantFor(tokenIn(path)) != nullptr));
        });
        m_pages.bind(gate);
        connect(gate, &Gate::lineWanted, &m_lines, &QWebSocketServer::handleConnection);
        connect(&m_lines, &QWebSocketServer::newConnection, this, [this, gate, &tables] {
            while (QWebSocket* opened = m_lines.nextPendingConnection()) {
                gate->handOver(opened->peerAddress(), opened->peerPort(), opened);
                const QUrl url = opened->requestUrl();
                tables.welcome(new SocketLine(opened, this), tokenIn(url.path()),
                               QUrlQuery(url).queryItemValue("lang").split(u','));
            }
        });
    }
    Q_DISABLE_COPY_MOVE(Server)
    // The lines go first: their sockets came through the gate.
    ~Server() override { qDeleteAll(findChildren<Line*>(Qt::FindDirectChildrenOnly)); }

private:
    QHttpServer m_pages;
    QWebSocketServer m_lines{"Croupier", QWebSocketServer::NonSecureMode};
};

// Connecting a UDP socket only looks the route up, and sends nothing. That address is reserved for examples.
QString addressWithTheRouteOut() {
    QUdpSocket probe;
    probe.setProxy(QNetworkProxy::NoProxy);
    probe.connectToHost(QHostAddress("192.0.2.1"), 9);
    return probe.localAddress().toString();
}

// That one first, then Wi-Fi, cables and the rest. Without a network, only this device can join.
QStringList localAddresses() {
    QList<QNetworkInterface> interfaces = QNetworkInterface::allInterfaces();
    for (const auto type : {QNetworkInterface::Ethernet, QNetworkInterface::Wifi})
        std::stable_partition(interfaces.begin(), interfaces.end(),
                              [type](const QNetworkInterface& each) { return each.type() == type; });
    QStringList addresses;
    for (const QNetworkInterface& each : std::as_const(interfaces))
        for (const QNetworkAddressEntry& entry : each.addressEntries())
            if (each.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                addresses.append(entry.ip().toString());
    if (const qsizetype routed = addresses.indexOf(addressWithTheRouteOut()); routed > 0)
        addresses.move(routed, 0);
    return addresses.isEmpty() ? QStringList{"127.0.0.1"} : addresses;
}

} // namespace

bool canServe() {
    return true;
}

Serving serve(const QString& address, int port, Switchboard& tables) {
    auto gate = std::make_unique<Gate>();
    gate->setListenBacklogSize(Gate::mostPerAddress);
    if (!gate->listen(QHostAddress(address), port))
        return {.portTaken = gate->serverError() == QAbstractSocket::AddressInUseError};
    const int given = gate->serverPort();
    return {std::make_unique<Server>(gate.release(), tables), given};
}

QStringList addressesFor(const QString& address) {
    const QHostAddress chosen(address);
    const bool everywhere = chosen.isEqual(QHostAddress::Any, QHostAddress::ConvertUnspecifiedAddress);
    return everywhere ? localAddresses() : QStringList{chosen.toString()};
}

QString linkFor(const QString& address, int port, const QString& token) {
    QUrl url("http://");
    url.setHost(address);
    url.setPort(port);
    url.setPath(pathFor(token));
    return url.toString();
}

} // namespace croupier::phones
