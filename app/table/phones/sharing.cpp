#include "app/table/phones/sharing.h"

#include "app/interfaces/refusals.h"
#include "app/table/phones/scorer.h"
#include "app/table/phones/server.h"
#include "app/table/season/championship_report.h"
#include "app/table/season/season_report.h"
#include "db/club.h"
#include "db/import.h"
#include "db/share_store.h"

#include <QUrl>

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

Sharing::Sharing(Table& table, phones::Switchboard& switchboard, Database& database, const Platform& platform)
    : QObject(&table), m_table(table), m_game(table.openGame()), m_switchboard(switchboard),
      m_database(database), m_platform(platform) {
    connect(this, &Sharing::failed, &table, &Table::refused);
    connect(&m_watch, &QTimer::timeout, &table, &Table::catchUp);
    connect(&table, &Table::aboutToChange, this, &Sharing::publish);
    connect(&table, &Table::erased, this, &Sharing::close);
    connect(&switchboard, &phones::Switchboard::changed, this, [this] {
        if (on())
            findAddresses();
        emit changed();
    });
    connect(&switchboard, &phones::Switchboard::failed, this, [this](const QString& message) {
        close();
        emit failed(message);
    });
}

bool Sharing::available() {
    return phones::canServe();
}

bool Sharing::reachable() const {
    return !phones::isThisDevice(QUrl(phones::linkFor(m_address, 0, {})).host());
}

void Sharing::refuseRequest() {
    if (on())
        succeeded(stored([&] { m_attendant->requests().turnDownFirst(); }));
    publish();
}

QList<RoleLink> Sharing::links() const {
    QList<RoleLink> all;
    for (const Role& role : on() ? phones::rolesOf(m_game.session()) : QList<Role>()) {
        const int lines = m_attendant->linesOf(role);
        all.append({role.id(), role.kind, phones::nameOf(role, m_game.session()),
                    phones::linkFor(m_address, m_switchboard.port(), m_tokens[role.id()]),
                    lines > 0                             ? tr("%n connected", nullptr, lines)
                    : m_attendant->triedWithOldCode(role) ? tr("A phone has the revoked code")
                    : role == Role::scorer()              ? tr("Runs the whole table")
                                                          : tr("Not connected"),
                    lines > 0});
    }
    return all;
}

int Sharing::present() const {
    const QStringList roles = on() ? m_tokens.keys() : QStringList();
    return static_cast<int>(std::count_if(roles.begin(), roles.end(), [this](const QString& id) {
        return m_attendant->linesOf(Role::fromId(id)) > 0;
    }));
}

Failure Sharing::listen(std::optional<int> port) {
    shares::Share share;
    if (Failure failure = stored([&] { share = shares::of(m_database, m_game.key()); }))
        return failure;
    const int wanted = port.value_or(share.port == 0 ? m_platform.usualPort() : share.port);
    auto attendant = std::make_unique<phones::Attendant>(
        m_game, m_database, m_platform, std::bind_front(&Sharing::enter, this), [this] {
            QList<Section> sections;
            const Failure failure = stored([&] {
                sections = season::championshipsAround(m_database, m_game.session())
                           << season::aroundGame(m_database, m_game.session());
            });
            return failure ? QList{Section{.title = *failure, .paragraphs = {*failure}}} : sections;
        });
    if (Failure failure = m_switchboard.add(*attendant, wanted, port.has_value()))
        return failure;
    m_attendant = std::move(attendant);
    share.port = m_switchboard.port();
    if (Failure failure = stored([&] {
            shares::save(m_database, m_game.key(), share);
            loadTokens();
            m_attendant->requests().refresh();
        })) {
        close();
        return failure;
    }
    connect(m_attendant.get(), &phones::Attendant::presenceChanged, this, &Sharing::changed);
    connect(m_attendant.get(), &phones::Attendant::requested, this, &Sharing::publish);
    connect(m_table.clocks(), &TableClocks::ticked, m_attendant.get(), &phones::Attendant::followClocks);
    m_watch.start(std::chrono::milliseconds(250));
    findAddresses();
    emit changed();
    return {};
}

Failure Sharing::enter(const QJsonObject& entry, const QString& language) {
    if (!phones::isForeignResult(m_game.session(), entry))
        return m_table.enterForPhone(entry, language);
    const InLanguage speaking(language);
    Result<Session, QString> result = phones::resultInPlaceOf(m_game.session(), entry);
    if (!result)
        return result.error();
    return stored([&] {
        // The same result may come again before its phone has followed it.
        if (catalogue::isBinned(m_database, m_table.gameId()))
            return;
        GameStore store(m_database, findRules);
        StoredGame game = arriving(std::move(*result), m_platform.now());
        club::storeResultFor(store, m_game.session().header(), game, m_platform.now());
        // Queued, so that the phone has its answer first.
        QMetaObject::invokeMethod(
            this,
            [this, game] {
                passOn(game);
                emit replaced(game.session.header().id);
            },
            Qt::QueuedConnection);
    });
}

bool Sharing::start() {
    if (on())
        return true;
    if (!succeeded(listen()))
        return false;
    succeeded(stored([&] { shares::save(m_database, m_game.key(), {m_switchboard.port(), true}); }));
    return true;
}

void Sharing::stop() {
    leave();
    succeeded(stored([&] { shares::save(m_database, m_game.key(), {m_switchboard.port(), false}); }));
}

void Sharing::resume() {
    bool wasOn = false;
    if (available() && !m_table.closed() &&
        succeeded(stored([&] { wasOn = shares::of(m_database, m_game.key()).on; })) && wasOn && !on())
        succeeded(listen());
}

void Sharing::leave() {
    if (on() && !m_game.erased())
        m_attendant->hangUpAll({{"trouble", "stopped"}});
    close();
}

void Sharing::close() {
    // Phones that merely lose their line go on showing the game.
    if (on() && m_game.erased())
        m_attendant->setTokens({});
    if (on())
        m_switchboard.remove(*m_attendant);
    m_attendant.reset();
    m_watch.stop();
    emit changed();
}

void Sharing::passOn(const StoredGame& next) {
    if (!on())
        return;
    QMap<QString, QString> roles;
    for (const Role& before : phones::rolesOf(m_game.session()))
        for (const Role& after : phones::rolesOf(next.session))
            if (before.kind == after.kind && (!before.player || phones::nameOf(before, m_game.session()) ==
                                                                    phones::nameOf(after, next.session)))
                roles.insert(before.id(), after.id());
    if (succeeded(stored([&] { shares::passOn(m_database, m_game.key(), next.key, roles); })))
        close();
}

void Sharing::revoke(const QString& role) {
    if (!on())
        return;
    succeeded(stored([&] {
        shares::revoke(m_database, m_game.key(), role);
        m_tokens.remove(role);
        loadTokens();
    }));
    publish();
}

void Sharing::findAddresses() {
    const QStringList found = phones::addressesFor(m_switchboard.address());
    if (std::exchange(m_addresses, found) == found)
        return;
    if (!found.contains(m_address))
        m_address = found.first();
    emit changed();
}

void Sharing::loadTokens() {
    QStringList roles;
    for (const Role& role : phones::rolesOf(m_game.session()))
        roles.append(role.id());
    // Before anything can fail: a latecomer whose entry was undone has no link to be shown.
    m_tokens.removeIf([&](const auto& token) { return !roles.contains(token.key()); });
    m_attendant->setTokens(m_tokens);
    m_tokens = shares::tokens(m_database, m_game.key(), roles);
    m_attendant->setRevoked(shares::revoked(m_database, m_game.key()));
    m_attendant->setTokens(m_tokens);
}

void Sharing::publish() {
    if (!on())
        return;
    if (m_tokens.size() != phones::rolesOf(m_game.session()).size())
        succeeded(stored([&] { loadTokens(); }));
    if (!m_game.erased())
        succeeded(stored([&] { m_attendant->requests().refresh(); }));
    m_attendant->publish();
    emit changed();
}

bool Sharing::succeeded(const Failure& failure) {
    if (failure)
        emit failed(*failure);
    return !failure;
}

} // namespace croupier
