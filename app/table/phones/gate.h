#pragma once

#include <QTcpServer>

namespace croupier::phones {

// Stands before the servers. It bounds connections, and lets a request through only once its whole head is
// here, is small, and comes from one of our own pages.
class Gate : public QTcpServer {
    Q_OBJECT

public:
    static constexpr int mostHeadBytes = 8 * 1024;
    static constexpr int mostConnections = 800;
    // Of those that are not yet a seat's line, or never will be. A class may be behind one address, and
    // each of its forty browsers opens six at once, besides its line.
    static constexpr int mostPerAddress = 320;

    using QTcpServer::QTcpServer;
    // That peer's connection has become a line. It may stay for as long as its owner does.
    void handOver(const QHostAddress& address, quint16 port, QObject* owner);

signals:
    // A request for a page becomes a pending connection instead.
    void lineWanted(QTcpSocket* socket);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void inspect(QTcpSocket* socket);

    int m_connections = 0;
    QHash<QTcpSocket*, QHostAddress> m_passing;
};

} // namespace croupier::phones
