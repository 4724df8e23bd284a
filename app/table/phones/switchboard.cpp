#include "app/table/phones/switchboard.h"

#include "app/ground/parts/texts.h"
#include "app/ground/wording/language.h"
#include "app/table/phones/server.h"

#include <QUrl>

namespace croupier::phones {

Failure checkBroker(const QString& address) {
    const QUrl url(address, QUrl::StrictMode);
    if (url.scheme() == "ws" && !url.host().isEmpty() && !isThisDevice(url.host()))
        return Tr::tr("Browsers refuse a broker without encryption. Its address must begin with %1.")
            .arg("wss://");
    if (!url.isValid() || url.host().isEmpty() || url.hasFragment() ||
        !QStringList{"ws", "wss"}.contains(url.scheme()))
        return Tr::tr("That is not the WebSocket address of a broker. One looks like %1.")
            .arg("wss://broker.example.org/mqtt");
    return {};
}

QString brokerTrouble(const QString& trouble, const QString& address) {
    const QString broker = QUrl(address).toString(QUrl::RemoveUserInfo);
    if (trouble.isEmpty())
        return {};
    if (trouble == "unset")
        return Tr::tr("To share a table from a browser, give the address of a broker in Settings.");
    if (trouble == "network")
        return Tr::tr("This device has no network, so no phone can join. Check its Wi-Fi.");
    if (trouble == "refused")
        return Tr::
            tr("The broker at %1 refuses the connection: it is full, or wants a password. Check its address in Settings.")
                .arg(broker);
    if (trouble == "subscription")
        return Tr::
            tr("The broker at %1 refuses a subscription, so some phones cannot join. It must allow one for each role, under croupier/.")
                .arg(broker);
    return Tr::
        tr("The broker at %1 does not answer, though the site does. This network may block WebSockets: try another, or check the address in Settings.")
            .arg(broker);
}

Switchboard::Switchboard(const Platform& platform) : m_platform(platform) {
    connect(&platform, &Platform::socketsLost, this, &Switchboard::startAgain);
}

void Switchboard::startAgain() {
    for (Attendant* attendant : std::as_const(m_attendants))
        attendant->hangUpAll();
    m_server.reset();
    if (const Failure failure = m_attendants.isEmpty() ? Failure() : listen(m_port, false))
        emit failed(*failure);
    emit changed();
}

QString Switchboard::address() const {
    if (!m_platform.sharesByBroker())
        return m_platform.listenAddress();
    return m_broker.isEmpty() ? m_platform.presetBroker() : m_broker;
}

void Switchboard::useBroker(const QString& address) {
    if (std::exchange(m_broker, address) != address)
        startAgain();
}

QStringList Switchboard::tokens() const {
    QStringList all;
    for (const Attendant* attendant : m_attendants)
        all += attendant->tokens();
    return all;
}

QStringList Switchboard::revokedTokens() const {
    QStringList all;
    for (const Attendant* attendant : m_attendants)
        all += attendant->revokedTokens();
    return all;
}

void Switchboard::setTrouble(const QString& trouble) {
    if (std::exchange(m_trouble, trouble) != trouble)
        emit changed();
}

Failure Switchboard::add(Attendant& attendant, int port, bool insists) {
    if (Failure failure = m_server ? Failure() : listen(port, insists))
        return failure;
    m_attendants.append(&attendant);
    connect(&attendant, &Attendant::tokensChanged, this, &Switchboard::tokensChanged);
    return {};
}

void Switchboard::remove(Attendant& attendant) {
    attendant.hangUpAll();
    m_attendants.removeOne(&attendant);
    if (m_attendants.isEmpty())
        m_server.reset();
    emit tokensChanged();
}

Attendant* Switchboard::attendantFor(const QString& token) const {
    for (Attendant* attendant : m_attendants)
        if (attendant->roleFor(token))
            return attendant;
    return nullptr;
}

void Switchboard::welcome(Line* line, const QString& token, const QStringList& languages) const {
    const QString language = spokenAmong(languages, currentLanguage());
    if (Attendant* attendant = attendantFor(token)) {
        attendant->welcome(line, token, language);
        return;
    }
    Attendant::turnAway(line, language);
    for (Attendant* attendant : m_attendants)
        attendant->noteAttempt(token);
}

Failure Switchboard::listen(int port, bool insists) {
    if (!canServe())
        return Tr::tr("This build of Croupier cannot share a table.");
    const QString address = this->address();
    if (address.isEmpty())
        return brokerTrouble("unset", address);
    if (Failure failure = m_platform.sharesByBroker() ? checkBroker(address) : Failure())
        return failure;
    m_trouble.clear();
    Serving serving = serve(address, port, *this);
    if (!serving.server && !insists)
        serving = serve(address, 0, *this);
    if (!serving.server)
        return (serving.portTaken
                    ? Tr::tr("The table cannot be shared on %1, port %2: another program is using that port.")
                    : Tr::tr("The table cannot be shared on %1, port %2: this device has no such address, or "
                             "does not allow it."))
            .arg(address)
            .arg(port);
    m_server = std::move(serving.server);
    m_port = serving.port;
    return {};
}

} // namespace croupier::phones
