#include "app/gatherings/table_group.h"

namespace croupier {

TableGroup::~TableGroup() {
    leave(std::exchange(m_tables, {}));
}

void TableGroup::hold(const QStringList& gameIds, Table* lent) {
    if (lent && std::exchange(m_lent, lent) != lent)
        connect(lent, &QObject::destroyed, this,
                [this] { m_tables.removeAll(std::exchange(m_lent, nullptr)); });
    const QList<Table*> before = std::exchange(m_tables, {});
    for (const QString& id : gameIds)
        if (lent && id == lent->gameId())
            m_tables.append(lent);
        else if (std::optional<StoredGame> game = m_shell->load(id))
            m_tables.append(m_shell->tables()->hold(
                std::move(*game), lent && lent->readOnly() ? Table::Use::Review : Table::Use::Play));
    leave(before);
    for (Table* table : std::as_const(m_tables)) {
        connect(table, &Table::changed, this, &TableGroup::played, Qt::UniqueConnection);
        if (table != lent)
            connect(table, &Table::refused, m_shell, &Shell::failed, Qt::UniqueConnection);
        if (const Sharing* sharing = OpenTables::sharingOf(table))
            connect(sharing, &Sharing::changed, this, &TableGroup::changed, Qt::UniqueConnection);
    }
    emit changed();
    emit played();
}

void TableGroup::leave(const QList<Table*>& tables) {
    for (Table* table : tables)
        if (m_shell && table != m_lent)
            m_shell->tables()->leave(table);
}

QList<Table*> TableGroup::playing() const {
    QList<Table*> tables = m_tables;
    tables.removeIf([](const Table* table) { return table->readOnly() || table->finished(); });
    return tables;
}

QStringList TableGroup::unplayed() const {
    QStringList ids;
    for (const Table* table : playing())
        if (table->unplayed())
            ids.append(table->gameId());
    return ids;
}

void TableGroup::end() const {
    for (Table* table : playing())
        table->end();
}

bool TableGroup::endOrDiscard() {
    const QStringList discarded = unplayed();
    const bool goesOn = m_lent ? !discarded.contains(m_lent->gameId()) : discarded.size() < m_tables.size();
    for (Table* table : playing())
        if (!table->unplayed())
            table->end();
    m_shell->guarded([&] {
        for (const QString& id : discarded)
            catalogue::setBinned(m_shell->store().database(), id, true);
    });
    m_shell->refreshLists();
    holdTables();
    return goesOn;
}

} // namespace croupier
