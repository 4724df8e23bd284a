// Runs the tst_*.qml files of this folder.
#include "app/launchers/windows.h"
#include "tests/support/main.h"

#include <QtQuickTest>

class ControlsSetup : public QObject {
    Q_OBJECT

public slots:
    void qmlEngineAvailable(QQmlEngine* engine) {
        croupier::useLanguage("en");
        croupier::prepareEngine(*engine);
    }
};

QUICK_TEST_MAIN_WITH_SETUP(controls, ControlsSetup)
#include "tst_controls.moc"
