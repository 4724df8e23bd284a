#include "app/launch/windows.h"

#include "app/quick/drawings.h"
#include "app/reports/chart_painter.h"
#include "app/shell/shell.h"
#include "app/shell/storage_fault.h"

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQuickWindow>

namespace croupier {
namespace {

QUrl qmlFile(const QString& file) {
    return {"qrc:/qt/qml/Croupier/" + file};
}

// In the order in which they are likely to be wanted.
void loadScreensUntil(const std::future<void>& driver, QQmlEngine& engine) {
    QList<QUrl> screens{qmlFile("Main.qml"), qmlFile("pages/HomePage.qml"), qmlFile("table/TablePage.qml")};
    for (const GameModule* game : gameModules())
        screens.append(screenOf(*game, "Table"));
    for (const QUrl& screen : std::as_const(screens))
        if (driver.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            new QQmlComponent(&engine, screen, &engine);
    driver.wait();
}

QQuickWindow* showWindow(QQmlApplicationEngine& engine, const QString& file, const QVariantMap& properties) {
    engine.setInitialProperties(properties);
    engine.load(qmlFile(file));
    return qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
}

} // namespace

void prepareEngine(QQmlEngine& engine) {
    QGuiApplication::setFont(QFont(typeface(1).family()));
    engine.addImportPath("qrc:/qt/qml");
    engine.addImageProvider("drawing", new Drawings);
}

QQuickWindow* showMainWindow(QQmlApplicationEngine& engine, Shell& shell, QSize size,
                             const std::future<void>& driver) {
    prepareEngine(engine);
    if (driver.valid())
        loadScreensUntil(driver, engine);
    QObject::connect(shell.settings(), &Settings::languageChanged, &engine, &QQmlEngine::retranslate);
    return showWindow(
        engine, "Main.qml",
        {{"shell", QVariant::fromValue(&shell)}, {"width", size.width()}, {"height", size.height()}});
}

QQuickWindow* showFaultWindow(QQmlApplicationEngine& engine, StorageFault& fault) {
    prepareEngine(engine);
    return showWindow(engine, "pages/FaultWindow.qml", {{"fault", QVariant::fromValue(&fault)}});
}

} // namespace croupier
