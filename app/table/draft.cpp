#include "app/table/draft.h"

#include "db/drafts.h"

namespace croupier {

Drafts::Drafts(Database* database, qint64 game) : m_database(database), m_game(game) {
    if (database)
        m_all = drafts::of(*database, game);
}

void Drafts::keep(const QString& name, const QStringList& texts) {
    if (std::exchange(m_all[name], texts) == texts)
        return;
    emit kept(name);
    try {
        if (m_database)
            drafts::save(*m_database, m_game, name, of(name));
    } catch (const StorageError&) {
        // It is still on the screen. The entry that it becomes meets the same obstacle, and names it.
        return;
    }
}

Draft::Draft(QObject* parent) : QObject(parent) {
    connect(this, &Draft::aboutChanged, this, &Draft::changed);
}

void Draft::setAmong(Drafts* drafts) {
    if (m_drafts)
        m_drafts->disconnect(this);
    m_drafts = drafts;
    if (drafts)
        connect(drafts, &Drafts::kept, this, [this](const QString& name) {
            if (name == m_name)
                emit changed();
        });
    emit changed();
}

// What it is about is stored first.
QStringList Draft::texts() const {
    const QStringList stored = m_drafts ? m_drafts->of(m_name) : QStringList();
    return stored.value(0) == m_about ? stored.mid(1) : QStringList();
}

void Draft::setTexts(const QStringList& texts) {
    if (m_drafts)
        m_drafts->keep(m_name, texts.isEmpty() ? texts : QStringList{m_about} + texts);
}

} // namespace croupier
