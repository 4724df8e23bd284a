#pragma once

#include "app/table/phones/attendant.h"

namespace croupier::phones {

// Why a page could not use that address, if it could not.
Failure checkBroker(const QString& address);
// In words. A trouble is one of those in page/messages.d.ts, or empty.
QString brokerTrouble(const QString& trouble, const QString& address);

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
    [[nodiscard]] QString trouble() const { return m_trouble; }

    // For the server.
    [[nodiscard]] QStringList tokens() const;
    [[nodiscard]] QStringList revokedTokens() const;
    void setTrouble(const QString& trouble);
    [[nodiscard]] Attendant* attendantFor(const QString& token) const;
    void welcome(Line* line, const QString& token, const QStringList& languages) const;

signals:
    void tokensChanged();
    // Its address, or its trouble with its broker.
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
    QString m_trouble;
};

} // namespace croupier::phones
