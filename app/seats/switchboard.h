#pragma once

#include "app/seats/attendant.h"

namespace croupier::seats {

// The one server of all shared tables. It listens while there is any, and routes each token to its table.
class Switchboard : public QObject {
    Q_OBJECT

public:
    explicit Switchboard(const Platform& platform);

    // Only the first table's `port` and `insists` count. Unless it insists, any free port will do.
    Failure add(Attendant& attendant, int port, bool insists);
    void remove(Attendant& attendant);
    [[nodiscard]] int port() const { return m_port; }

    // For the server.
    [[nodiscard]] Attendant* attendantFor(const QString& token) const;
    void welcome(Line* line, const QString& token, const QStringList& languages) const;

signals:
    // After the system had closed its sockets, it could not listen again.
    void failed(const QString& message);

private:
    Failure listen(int port, bool insists);

    const Platform& m_platform;
    QList<Attendant*> m_attendants;
    std::unique_ptr<QObject> m_server;
    int m_port = 0;
};

} // namespace croupier::seats
