#include "app/seats/sharing.h"

#include "app/seats/pages.h"
#include "app/wording/refusals.h"
#include "db/share_store.h"

namespace croupier {
namespace {

Failure stored(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const StorageError& error) {
        return wording::storageError(error);
    }
}

} // namespace

Sharing::Sharing(const OpenGame& game, Database& database, const Platform& platform, seats::Host::Enter enter)
    : m_game(game), m_database(database), m_platform(platform), m_enter(std::move(enter)) {
    connect(&platform, &Platform::socketsLost, this, [this] {
        if (!on())
            return;
        close();
        report(listen());
    });
}

bool Sharing::available() {
    return seats::canServe();
}

QVariantList Sharing::seats() const {
    QVariantList rows;
    QUrl url("http://");
    url.setHost(m_address);
    url.setPort(m_port);
    for (const seats::Role& role : on() ? seats::rolesOf(m_game.session()) : QList<seats::Role>()) {
        const int lines = m_host->linesOf(role);
        url.setPath(seats::pathFor(m_tokens[role.id()]));
        rows.append(
            QVariantMap{{"seat", role.id()},
                        {"role", role.kind},
                        {"name", seats::nameOf(role, m_game.session())},
                        {"url", url.toString()},
                        {"status", lines > 0 ? tr("%n connected", nullptr, lines) : tr("Not connected")},
                        {"present", lines > 0}});
    }
    return rows;
}

int Sharing::present() const {
    const QStringList roles = on() ? m_tokens.keys() : QStringList();
    return static_cast<int>(std::count_if(roles.begin(), roles.end(), [this](const QString& id) {
        return m_host->linesOf(seats::Role::fromId(id)) > 0;
    }));
}

Failure Sharing::listen(std::optional<int> port) {
    if (!available())
        return tr("This build of Croupier cannot share a table.");
    shares::Share share;
    if (Failure failure = stored([&] { share = shares::of(m_database, m_game.key()); }))
        return failure;
    const int wanted = port.value_or(share.port == 0 ? m_platform.usualPort() : share.port);
    const QString address = m_platform.listenAddress();
    m_host = std::make_unique<seats::Host>(m_game, m_platform, m_enter);
    seats::Serving serving = seats::serve(address, wanted, *m_host);
    if (!serving.server && !port)
        serving = seats::serve(address, 0, *m_host);
    if (!serving.server) {
        m_host.reset();
        return (serving.portTaken
                    ? tr("The table cannot be shared on %1, port %2: another program is using that port.")
                    : tr("The table cannot be shared on %1, port %2: this device has no such address, or "
                         "does not allow it."))
            .arg(address)
            .arg(wanted);
    }
    share.port = m_port = serving.port;
    m_server = std::move(serving.server);
    if (Failure failure = stored([&] {
            shares::save(m_database, m_game.key(), share);
            loadTokens();
        })) {
        close();
        return failure;
    }
    connect(m_host.get(), &seats::Host::presenceChanged, this, &Sharing::changed);
    findAddresses();
    emit changed();
    return {};
}

bool Sharing::start() {
    if (on())
        return true;
    if (!report(listen()))
        return false;
    report(stored([&] { shares::save(m_database, m_game.key(), {m_port, true}); }));
    return true;
}

void Sharing::stop() {
    close();
    report(stored([&] { shares::save(m_database, m_game.key(), {m_port, false}); }));
}

void Sharing::resume() {
    bool wasOn = false;
    if (available() && report(stored([&] { wasOn = shares::of(m_database, m_game.key()).on; })) && wasOn &&
        !on())
        report(listen());
}

void Sharing::close() {
    m_server.reset();
    m_host.reset();
    emit changed();
}

void Sharing::dismissEverybody() {
    if (on())
        m_host->setTokens({});
    close();
}

void Sharing::revoke(const QString& seat) {
    if (!on())
        return;
    report(stored([&] {
        shares::revoke(m_database, m_game.key(), seat);
        m_tokens.remove(seat);
        m_host->setTokens(m_tokens);
        loadTokens();
    }));
    emit changed();
}

void Sharing::findAddresses() {
    const QStringList found = seats::addressesFor(m_platform.listenAddress());
    if (std::exchange(m_addresses, found) == found)
        return;
    if (!found.contains(m_address))
        m_address = found.first();
    emit changed();
}

void Sharing::loadTokens() {
    QStringList roles;
    for (const seats::Role& role : seats::rolesOf(m_game.session()))
        roles.append(role.id());
    // Before anything can fail: a latecomer whose entry was undone has no seat to be shown.
    m_tokens.removeIf([&](const auto& token) { return !roles.contains(token.key()); });
    m_host->setTokens(m_tokens);
    m_tokens = shares::tokens(m_database, m_game.key(), roles);
    m_host->setTokens(m_tokens);
}

void Sharing::publish() {
    if (!on())
        return;
    if (m_tokens.size() != seats::rolesOf(m_game.session()).size())
        report(stored([&] { loadTokens(); }));
    m_host->publish();
    emit changed();
}

void Sharing::followClocks() {
    if (on())
        m_host->followClocks();
}

bool Sharing::report(const Failure& failure) {
    if (failure)
        emit failed(*failure);
    return !failure;
}

} // namespace croupier
