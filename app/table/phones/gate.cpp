#include "app/table/phones/gate.h"

#include <QTcpSocket>
#include <QTimer>
#include <QUrl>

namespace croupier::phones {
namespace {

// A slow phone may open a connection long before it uses it.
constexpr std::chrono::seconds patience{30};

// Joined by commas if there are several, which no check accepts.
QByteArray headerOf(const QByteArray& head, const QByteArray& name) {
    QByteArrayList values;
    for (const QByteArray& line : head.toLower().split('\n'))
        if (line.startsWith(name + ':'))
            values.append(line.mid(name.size() + 1).trimmed());
    return values.join(',');
}

// Any other name could be a web site's, made to point at this device.
bool isOurs(const QByteArray& host, const QTcpSocket& socket) {
    const QUrl url("http://" + QString::fromLatin1(host), QUrl::StrictMode);
    return url.isValid() && url.authority().toLatin1() == host && url.userInfo().isEmpty() &&
           (url.host() == "localhost"
                ? socket.localAddress().isLoopback()
                : QHostAddress(url.host())
                      .isEqual(socket.localAddress(), QHostAddress::ConvertV4MappedToIPv4));
}

void turnAway(QTcpSocket* socket, const QByteArray& status) {
    socket->readAll();
    socket->write("HTTP/1.1 " + status + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    socket->disconnectFromHost();
}

} // namespace

void Gate::incomingConnection(qintptr descriptor) {
    auto* socket = new QTcpSocket(this);
    socket->setSocketDescriptor(descriptor);
    if (m_connections >= mostConnections || m_passing.keys(socket->peerAddress()).size() >= mostPerAddress) {
        delete socket;
        return;
    }
    ++m_connections;
    m_passing.insert(socket, socket->peerAddress());
    socket->setReadBufferSize(2LL * mostHeadBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QObject::destroyed, this, [this, socket] {
        --m_connections;
        m_passing.remove(socket);
    });
    connect(socket, &QTcpSocket::disconnected, this, [this, socket] {
        if (m_passing.contains(socket))
            socket->deleteLater();
    });
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] { inspect(socket); });
    QTimer::singleShot(patience, socket, [this, socket] {
        if (m_passing.contains(socket))
            socket->deleteLater();
    });
}

void Gate::inspect(QTcpSocket* socket) {
    const QByteArray arrived = socket->peek(mostHeadBytes);
    const qsizetype end = arrived.indexOf("\r\n\r\n");
    if (end < 0 && arrived.size() < mostHeadBytes)
        return;
    disconnect(socket, &QTcpSocket::readyRead, this, nullptr);
    const QByteArray host = headerOf(arrived, "host");
    const QByteArray origin = headerOf(arrived, "origin");
    const bool line = headerOf(arrived, "upgrade") == "websocket";
    if (end < 0) {
        turnAway(socket, "431 Request Header Fields Too Large");
    } else if (!arrived.startsWith("GET ") && !arrived.startsWith("HEAD ")) {
        turnAway(socket, "405 Method Not Allowed");
    } else if (socket->bytesAvailable() > end + 4 || headerOf(arrived, "content-length").toLongLong() != 0 ||
               !headerOf(arrived, "transfer-encoding").isEmpty()) {
        turnAway(socket, "400 Bad Request");
    } else if (!isOurs(host, *socket) || (origin != "http://" + host && (line || !origin.isEmpty()))) {
        turnAway(socket, "403 Forbidden");
    } else if (line) {
        emit lineWanted(socket);
    } else {
        // One request a connection, so that none gets past these checks.
        connect(socket, &QTcpSocket::bytesWritten, socket, &QTcpSocket::disconnectFromHost);
        addPendingConnection(socket);
        emit newConnection();
        emit socket->readyRead();
    }
}

void Gate::handOver(const QHostAddress& address, quint16 port, QObject* owner) {
    for (QTcpSocket* socket : m_passing.keys(address)) {
        if (socket->peerPort() == port) {
            m_passing.remove(socket);
            socket->setParent(owner);
        }
    }
}

} // namespace croupier::phones
