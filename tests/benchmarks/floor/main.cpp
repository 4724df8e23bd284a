// The floor for launch time and memory: an empty Qt Quick window of the app's size.
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char** argv) {
    // Static, because in a browser exec() leaves this function with the app still running.
    static int count = argc;
    static const QGuiApplication application(count, argv);
    static QQmlApplicationEngine engine;
    engine.loadData("import QtQuick\nWindow { width: 1280; height: 800; visible: true }");
    return QGuiApplication::exec();
}
