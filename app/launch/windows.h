#pragma once

#include <QQmlApplicationEngine>

#include <future>

class QQuickWindow;

namespace croupier {

class Shell;
class StorageFault;

// Gives an engine the typeface, the drawings and the import path that our QML needs.
void prepareEngine(QQmlEngine& engine);

// Both return null if the QML does not load. The shell or the fault must outlive the engine.
QQuickWindow* showMainWindow(QQmlApplicationEngine& engine, Shell& shell, QSize size,
                             const std::future<void>& driver = {});
// For when there is no database to start with.
QQuickWindow* showFaultWindow(QQmlApplicationEngine& engine, StorageFault& fault);

} // namespace croupier
