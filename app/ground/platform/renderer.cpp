#include "app/ground/platform/renderer.h"

#include <QDir>
#include <QGuiApplication>
#include <QOpenGLContext>
#include <QQuickWindow>
#include <QScreen>

namespace croupier {

bool hasGraphicsDevice(const QString& folder) {
    // The kernel's own drivers, then Nvidia's, Windows' for Linux, and two of Arm boards.
    const QStringList names{"dri", "nvidia*", "dxg", "mali*", "galcore"};
    return !QDir(folder).entryList(names, QDir::AllEntries | QDir::System).isEmpty();
}

void chooseRenderer() {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    // At a fractional scale, the software renderer leaves seams in rounded rectangles.
    const bool wholeScale = std::ranges::all_of(QGuiApplication::screens(), [](const QScreen* screen) {
        return screen->devicePixelRatio() == std::floor(screen->devicePixelRatio());
    });
    if (wholeScale && qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND") &&
        qEnvironmentVariableIsEmpty("QSG_RHI_BACKEND") && !hasGraphicsDevice())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
#endif
}

std::future<void> loadGraphicsDriver() {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL &&
        QQuickWindow::sceneGraphBackend().isEmpty() && qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND"))
        return std::async(std::launch::async, [] { QOpenGLContext().create(); });
#endif
    return {};
}

} // namespace croupier
