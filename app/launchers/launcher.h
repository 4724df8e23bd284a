#pragma once

#include "app/shell/shell.h"
#include "app/shell/storage_fault.h"
#include "db/damage.h"

#include <QQuickWindow>

namespace croupier {

// Keeps one window open: the app's or, while the database cannot be used, the one that offers a way out.
// It never waits for an event loop to end, which a browser's does not.
class Launcher : public QObject {
    Q_OBJECT

public:
    Launcher(QString dataFolder, QString language, Platform& platform, QSize size);

    // Starts afresh from what is stored.
    void open();
    void close();
    // Null if the QML does not load.
    [[nodiscard]] QQuickWindow* window() const { return m_window.get(); }
    // Null unless the app's own window is the one that is open.
    [[nodiscard]] Shell* shell() const { return m_shell.get(); }

signals:
    void opened(croupier::Shell& shell);
    void faulted(const QString& message);

protected:
    virtual void showFault(const StorageError& error);

private:
    QString m_dataFolder;
    QString m_language;
    Platform& m_platform;
    QSize m_size;
    damage::Listener m_damage;
    std::unique_ptr<Shell> m_shell;
    std::unique_ptr<StorageFault> m_fault;
    // Last, because its screens use the rest.
    std::unique_ptr<QQuickWindow> m_window;
};

} // namespace croupier
