#include "app/launchers/launcher.h"

#include "app/ground/platform/renderer.h"
#include "app/interfaces/refusals.h"
#include "app/launchers/windows.h"

#include <QCoreApplication>

namespace croupier {

Launcher::Launcher(QString dataFolder, QString language, Platform& platform, QSize size)
    : m_dataFolder(std::move(dataFolder)), m_language(std::move(language)), m_platform(platform),
      m_size(size),
      // Damage, wherever it is met, ends the app's window.
      m_damage([this](const QString& path) {
          const auto giveWay = [this] {
              if (m_shell)
                  showFault({StorageError::Cause::Damaged, {}});
          };
          if (path == Shell::databasePath(m_dataFolder))
              QMetaObject::invokeMethod(this, giveWay, Qt::QueuedConnection);
      }) {}

void Launcher::open() {
    close();
    std::future<void> driver = loadGraphicsDriver();
    damage::release(Shell::databasePath(m_dataFolder));
    try {
        m_shell = std::make_unique<Shell>(m_dataFolder, m_language, m_platform);
    } catch (const StorageError& error) {
        driver = {};
        showFault(error);
        return;
    }
    m_window = showMainWindow(*m_shell, m_size, driver);
    if (m_window)
        emit opened(*m_shell);
}

void Launcher::close() {
    m_window.reset();
    // Screens that were left are deleted later, and use the shell.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_shell.reset();
    m_fault.reset();
}

void Launcher::showFault(const StorageError& error) {
    close();
    m_fault = std::make_unique<StorageFault>(error, Shell::databasePath(m_dataFolder), m_platform.now());
    connect(m_fault.get(), &StorageFault::retryWanted, this, &Launcher::open, Qt::QueuedConnection);
    m_window = showFaultWindow(*m_fault);
    emit faulted(wording::storageError(error));
}

} // namespace croupier
