#pragma once

#include "app/shell/settings.h"
#include "app/table/phones/sharing.h"

namespace croupier {

// Owns the tables that are open, and the one server that shares them. A game has one table in play, however
// many hold it, and that closes when the last of them leaves.
class OpenTables : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell provides it")

public:
    OpenTables(GameStore& store, Platform& platform, const Settings& settings);
    Q_DISABLE_COPY_MOVE(OpenTables)
    ~OpenTables() override;

    Table* hold(StoredGame game, Table::Use use);
    Q_INVOKABLE void leave(croupier::Table* table);
    // If that game is open and shared, its phones move to the next.
    void passPhonesOn(const QString& earlierId, const StoredGame& next);
    // After work that may have changed their games.
    void catchUp();
    // Null for a review.
    Q_INVOKABLE static croupier::Sharing* sharingOf(croupier::Table* table) {
        return table->findChild<Sharing*>();
    }

signals:
    // A game has ended or been left, so work in the background would disturb nobody.
    void restful();

private:
    void setInPlay(Table& table);
    void keepAwakeIfNeeded();

    GameStore& m_store;
    Platform& m_platform;
    const Settings& m_settings;
    phones::Switchboard m_switchboard;
    // Once for each holder.
    QList<Table*> m_inPlay;
    std::tuple<Alert, qint64, const Table*> m_lastAlert{};
};

} // namespace croupier
