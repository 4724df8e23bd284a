#pragma once

#include "app/launchers/launcher.h"

#include <QPointer>

namespace croupier::web {

// Keeps the app in step with what the page stores and fetches, which always comes a moment later.
class WebLauncher final : public Launcher {
public:
    explicit WebLauncher(Platform& platform);

protected:
    void showFault(const StorageError& error) override;

private:
    void watch(Shell& shell);
    void goBackToWhatIsStored();
    void addResources(const QByteArray& pack);

    QPointer<Table> m_table;
    // The class, or the evening, that has been open since the home screen was left.
    std::function<void(Shell&)> m_reopen;
    QString m_interruptedGame;
    // Qt reads them in place.
    QList<QByteArray> m_packs;
};

} // namespace croupier::web
