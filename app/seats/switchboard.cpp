#include "app/seats/switchboard.h"

#include "app/parts/texts.h"
#include "app/seats/server.h"
#include "app/wording/language.h"

namespace croupier::seats {

Switchboard::Switchboard(const Platform& platform) : m_platform(platform) {
    connect(&platform, &Platform::socketsLost, this, [this] {
        for (Attendant* attendant : std::as_const(m_attendants))
            attendant->hangUpAll();
        m_server.reset();
        if (const Failure failure = m_attendants.isEmpty() ? Failure() : listen(m_port, false))
            emit failed(*failure);
    });
}

Failure Switchboard::add(Attendant& attendant, int port, bool insists) {
    if (Failure failure = m_server ? Failure() : listen(port, insists))
        return failure;
    m_attendants.append(&attendant);
    return {};
}

void Switchboard::remove(Attendant& attendant) {
    attendant.hangUpAll();
    m_attendants.removeOne(&attendant);
    if (m_attendants.isEmpty())
        m_server.reset();
}

Attendant* Switchboard::attendantFor(const QString& token) const {
    for (Attendant* attendant : m_attendants)
        if (attendant->roleFor(token))
            return attendant;
    return nullptr;
}

void Switchboard::welcome(Line* line, const QString& token, const QStringList& languages) const {
    const QString language = spokenAmong(languages, currentLanguage());
    if (Attendant* attendant = attendantFor(token))
        attendant->welcome(line, token, language);
    else
        Attendant::turnAway(line, language);
}

Failure Switchboard::listen(int port, bool insists) {
    if (!canServe())
        return Tr::tr("This build of Croupier cannot share a table.");
    const QString address = m_platform.listenAddress();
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

} // namespace croupier::seats
