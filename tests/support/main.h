#pragma once

#include "app/ground/wording/language.h"

#include <QGuiApplication>
#include <QTest>
#include <QtQml/qqmlextensionplugin.h>

// Included once by each program.
Q_IMPORT_QML_PLUGIN(Croupier_AppPlugin)

namespace croupier::testing {

// Renders without a display, unless the environment asks for one.
inline void preferOffscreen() {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QUICK_BACKEND", "software");
    }
}

} // namespace croupier::testing
