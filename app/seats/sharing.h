#pragma once

#include "app/seats/server.h"

namespace croupier {

// Opens a table to the local network, and tells the host's screen who is there. It is off until asked.
class Sharing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The table provides it")
    Q_PROPERTY(bool available READ available CONSTANT)
    Q_PROPERTY(bool on READ on NOTIFY changed)
    // seat (the role's id), role, name, url, status, present.
    Q_PROPERTY(QVariantList seats READ seats NOTIFY changed)
    Q_PROPERTY(int present READ present NOTIFY changed)
    // Those by which other devices may reach this one, likeliest first, and the one that the links use.
    Q_PROPERTY(QStringList addresses MEMBER m_addresses NOTIFY changed)
    Q_PROPERTY(QString address MEMBER m_address NOTIFY changed)
    Q_PROPERTY(bool reachable READ reachable NOTIFY changed)

public:
    Sharing(const OpenGame& game, Database& database, const Platform& platform, seats::Host::Enter enter);

    static bool available();
    [[nodiscard]] bool on() const { return m_server != nullptr; }
    [[nodiscard]] QVariantList seats() const;
    [[nodiscard]] int present() const;
    [[nodiscard]] bool reachable() const { return !seats::isLoopback(m_address); }

    // Without a port, the one that the game last had, if it is free.
    Failure listen(std::optional<int> port = {});
    // Both also settle whether opening this table again shares it.
    Q_INVOKABLE bool start();
    Q_INVOKABLE void stop();
    void resume();
    // Stops for now. The phones wait for it.
    void close();

    // Stops for good, and sends the phones away.
    void dismissEverybody();

    // The seat gets a new link, and whoever had the old one is sent away.
    Q_INVOKABLE void revoke(const QString& seat);
    Q_INVOKABLE void findAddresses();

    void publish();
    void followClocks();

signals:
    void changed();
    void failed(const QString& message);

private:
    void loadTokens();
    bool report(const Failure& failure);

    const OpenGame& m_game;
    Database& m_database;
    const Platform& m_platform;
    seats::Host::Enter m_enter;
    std::unique_ptr<seats::Host> m_host;
    std::unique_ptr<QObject> m_server;
    QMap<QString, QString> m_tokens;
    QStringList m_addresses;
    QString m_address;
    int m_port = 0;
};

} // namespace croupier
