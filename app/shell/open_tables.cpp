#include "app/shell/open_tables.h"

namespace croupier {

OpenTables::OpenTables(GameStore& store, Platform& platform, const Settings& settings)
    : m_store(store), m_platform(platform), m_settings(settings), m_switchboard(platform) {
    const auto follow = [this] { m_switchboard.useBroker(m_settings.broker()); };
    connect(&settings, &Settings::changed, this, follow);
    follow();
}

// The tables use the switchboard, so they go first.
OpenTables::~OpenTables() {
    for (Table* table : std::exchange(m_inPlay, {}))
        sharingOf(table)->close();
    qDeleteAll(findChildren<Table*>());
}

Table* OpenTables::hold(StoredGame game, Table::Use use) {
    for (Table* table : QList(m_inPlay)) {
        if (use == Table::Use::Play && table->openGame().key() == game.key && !table->closed()) {
            m_inPlay.append(table);
            table->catchUp();
            return table;
        }
    }
    auto* table = new Table(std::move(game), use, m_store, m_platform);
    table->setParent(this);
    connect(&m_settings, &Settings::languageChanged, table, &Table::publish);
    if (use == Table::Use::Play)
        setInPlay(*table);
    return table;
}

void OpenTables::setInPlay(Table& table) {
    m_inPlay.append(&table);
    auto* sharing = new Sharing(table, m_switchboard, m_store.database(), m_platform);
    connect(&table, &Table::restful, this, &OpenTables::restful);
    connect(sharing, &Sharing::changed, this, &OpenTables::keepAwakeIfNeeded);
    connect(table.clocks(), &TableClocks::ticked, this, &OpenTables::keepAwakeIfNeeded);
    connect(table.clocks(), &TableClocks::alerted, this, [this, &table](Alert alert) {
        // The tables of a class share one bell.
        const qint64 now = m_platform.now().sinceBoot;
        const auto [earlier, heardAt, ringer] = std::exchange(m_lastAlert, {alert, now, &table});
        if (m_settings.sound() && (alert != earlier || ringer == &table || now - heardAt > 1000))
            m_platform.sound(alert);
    });
    // Queued, so that the table that it replaces on the screen has let go of the port.
    QMetaObject::invokeMethod(sharing, &Sharing::resume, Qt::QueuedConnection);
}

void OpenTables::leave(Table* table) {
    const bool wasInPlay = m_inPlay.removeOne(table);
    if (m_inPlay.contains(table))
        return;
    table->close();
    if (wasInPlay)
        sharingOf(table)->leave();
    // Queued, so that the page that showed it goes first.
    QMetaObject::invokeMethod(table, &QObject::deleteLater, Qt::QueuedConnection);
}

void OpenTables::passPhonesOn(const QString& earlierId, const StoredGame& next) {
    for (Table* table : QList(m_inPlay))
        if (table->gameId() == earlierId)
            sharingOf(table)->passOn(next);
}

void OpenTables::catchUp() {
    for (Table* table : QList(m_inPlay))
        table->catchUp();
}

void OpenTables::keepAwakeIfNeeded() {
    m_platform.keepAwake(std::any_of(m_inPlay.cbegin(), m_inPlay.cend(), [](Table* table) {
        return sharingOf(table)->on() || (!table->finished() && !table->clocks()->stopped());
    }));
}

} // namespace croupier
