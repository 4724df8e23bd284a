#include "app/launchers/windows.h"

#include "app/ground/reports/chart_painter.h"
#include "app/launchers/idle_collector.h"
#include "app/shell/shell.h"
#include "app/shell/storage_fault.h"

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQmlEngine>

namespace croupier {
namespace {

QUrl qmlFile(const QString& file) {
    return {"qrc:/qt/qml/Croupier/" + file};
}

// All windows share it. In a second engine, Qt 6.8 may take a QML type for the first engine's: `made as
// Sheet` is then null, and the button that wanted the sheet is dead.
QQmlEngine& engine() {
    static QPointer<QQmlEngine> only;
    if (!only) {
        only = new QQmlEngine;
        prepareEngine(*only);
        qAddPostRoutine([] { delete only; });
    }
    return *only;
}

// In the order in which they are likely to be wanted.
void loadScreensUntil(const std::future<void>& driver) {
    QList<QUrl> screens{qmlFile("Main.qml"), qmlFile("pages/HomePage.qml"), qmlFile("table/TablePage.qml")};
    for (const GameModule* game : gameModules())
        screens.append(screenOf(*game, "Table"));
    for (const QUrl& screen : std::as_const(screens))
        if (driver.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            new QQmlComponent(&engine(), screen, &engine());
    driver.wait();
}

std::unique_ptr<QQuickWindow> showWindow(const QString& file, const QVariantMap& properties) {
    QQmlComponent component(&engine(), qmlFile(file));
    std::unique_ptr<QQuickWindow> window(
        qobject_cast<QQuickWindow*>(component.createWithInitialProperties(properties)));
    if (window)
        new IdleCollector(window.get());
    else
        qWarning().noquote() << component.errorString();
    return window;
}

} // namespace

void prepareEngine(QQmlEngine& engine) {
    QGuiApplication::setFont(QFont(typeface(1).family()));
    engine.addImportPath("qrc:/qt/qml");
}

std::unique_ptr<QQuickWindow> showMainWindow(Shell& shell, QSize size, const std::future<void>& driver) {
    if (driver.valid())
        loadScreensUntil(driver);
    QObject::connect(shell.settings(), &Settings::languageChanged, &engine(), &QQmlEngine::retranslate);
    return showWindow(
        "Main.qml",
        {{"shell", QVariant::fromValue(&shell)}, {"width", size.width()}, {"height", size.height()}});
}

void loadLatestTable(const Shell& shell) {
    if (const GameModule* game = findModule(shell.inProgress().value(0).game))
        for (const QUrl& screen : {qmlFile("table/TablePage.qml"), screenOf(*game, "Table")})
            new QQmlComponent(&engine(), screen, &engine());
}

std::unique_ptr<QQuickWindow> showFaultWindow(StorageFault& fault) {
    return showWindow("pages/FaultWindow.qml", {{"fault", QVariant::fromValue(&fault)}});
}

} // namespace croupier
