#include "app/launch/windows.h"

#include "app/quick/drawings.h"
#include "app/reports/chart_painter.h"
#include "app/shell/shell.h"
#include "app/shell/storage_fault.h"

#include <QGuiApplication>
#include <QQuickWindow>

namespace croupier {
namespace {

QQuickWindow* showWindow(QQmlApplicationEngine& engine, const QString& file, const QVariantMap& properties) {
    prepareEngine(engine);
    engine.setInitialProperties(properties);
    engine.load(QUrl("qrc:/qt/qml/Croupier/" + file));
    return qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
}

} // namespace

void prepareEngine(QQmlEngine& engine) {
    QGuiApplication::setFont(QFont(typeface(1).family()));
    engine.addImportPath("qrc:/qt/qml");
    engine.addImageProvider("drawing", new Drawings);
}

QQuickWindow* showMainWindow(QQmlApplicationEngine& engine, Shell& shell, QSize size) {
    QObject::connect(shell.settings(), &Settings::languageChanged, &engine, &QQmlEngine::retranslate);
    return showWindow(
        engine, "Main.qml",
        {{"shell", QVariant::fromValue(&shell)}, {"width", size.width()}, {"height", size.height()}});
}

QQuickWindow* showFaultWindow(QQmlApplicationEngine& engine, StorageFault& fault) {
    return showWindow(engine, "pages/FaultWindow.qml", {{"fault", QVariant::fromValue(&fault)}});
}

} // namespace croupier
