#pragma once

#include "app/table/phones/switchboard.h"
#include "app/table/table.h"

namespace croupier {

// The address that gives a device its role.
struct RoleLink {
    VIEW_TYPE(RoleLink, roleLink);
    // The role's id and kind: "player_3" and "player".
    VIEW_FIELD(QString, role);
    QString kind{};
    VIEW_FIELD(QString, name);
    VIEW_FIELD(QString, url);
    VIEW_FIELD(QString, status);
    VIEW_FIELD(bool, present);
};

// Opens a table to other devices, and tells the host's screen who is there. It is off until asked.
class Sharing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell provides it")
    Q_PROPERTY(bool available READ available CONSTANT)
    Q_PROPERTY(bool on READ on NOTIFY changed)
    Q_PROPERTY(QList<croupier::RoleLink> links READ links NOTIFY changed)
    Q_PROPERTY(croupier::RoleLink scorer READ scorer NOTIFY changed)
    Q_PROPERTY(int present READ present NOTIFY changed)
    // Those by which other devices may reach this one, likeliest first, and the one that the links use.
    Q_PROPERTY(QStringList addresses MEMBER m_addresses NOTIFY changed)
    Q_PROPERTY(QString address MEMBER m_address NOTIFY changed)
    Q_PROPERTY(bool reachable READ reachable NOTIFY changed)
    // With its broker, in words. Empty if there is none.
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)
    Q_PROPERTY(bool requested READ requested NOTIFY changed)
    Q_PROPERTY(croupier::CorrectionRequest request READ request NOTIFY changed)

public:
    // It belongs to the table.
    Sharing(Table& table, phones::Switchboard& switchboard, Database& database, const Platform& platform);

    static bool available();
    [[nodiscard]] bool on() const { return m_attendant != nullptr; }
    [[nodiscard]] QList<RoleLink> links() const;
    [[nodiscard]] RoleLink scorer() const { return on() ? links().last() : RoleLink(); }
    [[nodiscard]] int present() const;
    [[nodiscard]] bool reachable() const;
    [[nodiscard]] QString trouble() const {
        return on() ? phones::brokerTrouble(m_switchboard.trouble(), m_address) : QString();
    }
    [[nodiscard]] bool requested() const { return on() && m_attendant->requests().any(); }
    // The table takes its offer, to accept it.
    [[nodiscard]] CorrectionRequest request() const {
        return on() ? m_attendant->requests().first() : CorrectionRequest();
    }
    Q_INVOKABLE void refuseRequest();

    // Without a port, the one that the game last had, if it is free.
    Failure listen(std::optional<int> port = {});
    // Both also settle whether opening this table again shares it.
    Q_INVOKABLE bool start();
    Q_INVOKABLE void stop();
    void resume();
    // Both stop for now, and the phones wait for it. After `leave`, they say that the host has stopped.
    void close();
    void leave();
    // Each phone follows its player, or its post, to a game that has just been stored.
    void passOn(const StoredGame& next);

    void showOnDisplay(const Section& section) {
        if (on())
            m_attendant->present(section);
    }

    // The role gets a new link, and whoever had the old one is sent away.
    Q_INVOKABLE void revoke(const QString& role);
    Q_INVOKABLE void findAddresses();

signals:
    void changed();
    void failed(const QString& message);
    // Its scorer has sent a result, which is now that game. This one is in the bin.
    void replaced(const QString& gameId);

private:
    Failure enter(const QJsonObject& entry, const QString& language);
    void loadTokens();
    void publish();
    bool succeeded(const Failure& failure);

    Table& m_table;
    const OpenGame& m_game;
    phones::Switchboard& m_switchboard;
    Database& m_database;
    const Platform& m_platform;
    std::unique_ptr<phones::Attendant> m_attendant;
    // Phones must not go on showing what another window has changed or erased.
    QTimer m_watch;
    QMap<QString, QString> m_tokens;
    QStringList m_addresses;
    QString m_address;
};

} // namespace croupier
