#pragma once

#include <QQuickWindow>

#include <future>

class QQmlEngine;

namespace croupier {

class Shell;
class StorageFault;

// Gives an engine the typeface, the drawings and the import path that our QML needs.
void prepareEngine(QQmlEngine& engine);

// Both return null if the QML does not load. The shell or the fault must outlive the window.
std::unique_ptr<QQuickWindow> showMainWindow(Shell& shell, QSize size, const std::future<void>& driver = {});
// For when there is no database to start with.
std::unique_ptr<QQuickWindow> showFaultWindow(StorageFault& fault);
// Reads the screens of the game that was last in progress, which is the likeliest to be opened.
void loadLatestTable(const Shell& shell);

} // namespace croupier
