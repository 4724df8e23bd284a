#include "app/ground/platform/renderer.h"

#include <QOpenGLContext>
#include <QQuickWindow>

namespace croupier {

std::future<void> loadGraphicsDriver() {
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL &&
        QQuickWindow::sceneGraphBackend().isEmpty() && qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND"))
        return std::async(std::launch::async, [] { QOpenGLContext().create(); });
#endif
    return {};
}

} // namespace croupier
