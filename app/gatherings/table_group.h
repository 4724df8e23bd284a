#pragma once

#include "app/shell/shell.h"

#include <QQmlParserStatus>

namespace croupier {

// Several tables that are held open together, so that their phones play on while the host is at another.
class TableGroup : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    QML_UNCREATABLE("It is a class's gathering, or a club's evening")
    Q_PROPERTY(croupier::Shell* shell MEMBER m_shell NOTIFY given)
    Q_PROPERTY(bool finished READ over NOTIFY changed)
    // How many tables are not finished; and the ids of those of them at which nothing was played.
    Q_PROPERTY(int unfinished READ unfinished NOTIFY played)
    Q_PROPERTY(QStringList unplayed READ unplayed NOTIFY played)

public:
    using QObject::QObject;
    Q_DISABLE_COPY_MOVE(TableGroup)
    ~TableGroup() override;

    void classBegin() override {}
    void componentComplete() override {}

    [[nodiscard]] Shell& shell() const { return *m_shell; }
    [[nodiscard]] const QList<Table*>& tables() const { return m_tables; }
    // Those that are not finished.
    [[nodiscard]] QList<Table*> playing() const;
    [[nodiscard]] bool over() const { return playing().isEmpty(); }
    [[nodiscard]] int unfinished() const { return static_cast<int>(playing().size()); }
    [[nodiscard]] QStringList unplayed() const;

    [[nodiscard]] Q_INVOKABLE croupier::Table* tableAt(int index) const { return m_tables.value(index); }
    // Both are for every table. The shell's `failed` says what goes wrong.
    Q_INVOKABLE void end() const;
    // The unplayed tables go to the bin instead. False if that leaves none, or takes the one that was lent.
    Q_INVOKABLE bool endOrDiscard();

signals:
    void given();
    void changed();
    // Less often than `changed`, which follows the clock.
    void played();

protected:
    // Finds which tables are the group's, and calls `hold`.
    virtual void holdTables() = 0;
    // In place of those that it held. One that is lent to it stays its holder's.
    void hold(const QStringList& gameIds, Table* lent = nullptr);

private:
    void leave(const QList<Table*>& tables);

    QPointer<Shell> m_shell;
    QList<Table*> m_tables;
    Table* m_lent = nullptr;
};

} // namespace croupier
