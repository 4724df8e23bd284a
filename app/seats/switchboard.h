#pragma once

#include "app/seats/attendant.h"

namespace croupier::seats {

// Why a page could not use that address, if it could not.
Failure checkBroker(const QString& address);

// The one server of all shared tables. It listens while there is any, and routes each token to its table.
class Switchboard : public QObject {
    Q_OBJECT

public:
    explicit Switchboard(const Platform& platform);

    // Only the first table's `port` and `insists` count. Unless it insists, any free port will do.
    Failure add(Attendant& attendant, int port, bool insists);
    void remove(Attendant& attendant);
    [[nodiscard]] int port() const { return m_port; }
    // Where it listens, or its broker.
    [[nodiscard]] QString address() const;
    // Empty for the one that the site presets.
    void useBroker(const QString& address);
    [[nodiscard]] bool cutOff() const { return m_cutOff; }

    // For the server.
    [[nodiscard]] QStringList tokens() const;
    void setCutOff(bool cutOff);
    [[nodiscard]] Attendant* attendantFor(const QString& token) const;
    void welcome(Line* line, const QString& token, const QStringList& languages) const;

signals:
    void tokensChanged();
    // Its address, or whether it is cut off from its broker.
    void changed();
    // It had to listen anew, and could not.
    void failed(const QString& message);

private:
    Failure listen(int port, bool insists);
    void startAgain();

    const Platform& m_platform;
    QList<Attendant*> m_attendants;
    std::unique_ptr<QObject> m_server;
    int m_port = 0;
    QString m_broker;
    bool m_cutOff = false;
};

} // namespace croupier::seats
