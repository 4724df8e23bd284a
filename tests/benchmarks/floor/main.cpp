// The floor for launch time, memory and taps: an empty Qt Quick window of the app's size, which a tap
// recolours.
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char** argv) {
    // Static, because in a browser exec() leaves this function with the app still running.
    static int count = argc;
    static const QGuiApplication application(count, argv);
    static QQmlApplicationEngine engine;
    engine.loadData("import QtQuick\nWindow { width: 1280; height: 800; visible: true\n"
                    "TapHandler { onTapped: color = Qt.hsla(Math.random(), 1, 0.5) } }");
    return QGuiApplication::exec();
}
