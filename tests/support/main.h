#pragma once

#include "app/wording/language.h"

#include <QGuiApplication>
#include <QTest>
#include <QtQml/qqmlextensionplugin.h>

// Included once by each test program.
Q_IMPORT_QML_PLUGIN(Croupier_AppPlugin)

namespace croupier::testing {

// Renders without a display, unless the environment asks for one.
inline void preferOffscreen() {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QUICK_BACKEND", "software");
    }
}

template <class Tests>
int runTests(int argc, char** argv) {
    preferOffscreen();
    const QGuiApplication application(argc, argv);
    useLanguage("en");
    Tests tests;
    try {
        return QTest::qExec(&tests, argc, argv);
    } catch (const std::exception&) {
        // Qt Test has reported it, and stops at the first.
        return 1;
    }
}

} // namespace croupier::testing

#define CROUPIER_TEST_MAIN(Tests)                                                                            \
    int main(int argc, char** argv) {                                                                        \
        return croupier::testing::runTests<Tests>(argc, argv);                                               \
    }
