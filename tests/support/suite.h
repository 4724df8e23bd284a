#pragma once

#include "app/ground/wording/language.h"

#include <QGuiApplication>
#include <QTest>

// The tests share a few programs, since a program each would take several times as long to build.
namespace croupier::testing {

template <class Tests>
int runSuite(int argc, char** argv) {
    // As in Qt Test, for what must come before the application and its threads.
    if constexpr (requires { Tests::initMain(); })
        Tests::initMain();
    const QGuiApplication application(argc, argv);
    useLanguage("en");
    Tests tests;
    try {
        return QTest::qExec(&tests, QCoreApplication::arguments().mid(1));
    } catch (const std::exception& error) {
        // Qt Test stops at the first.
        qWarning("%s", error.what());
        return 1;
    }
}

// By the name of their file: "tst_clocks".
inline QMap<QString, int (*)(int, char**)>& suites() {
    static QMap<QString, int (*)(int, char**)> all;
    return all;
}

template <class Tests>
struct Suite {
    explicit Suite(const char* file) noexcept {
        suites().insert(QString(file).section(u'/', -1).section(u'.', 0, 0), runSuite<Tests>);
    }
};

} // namespace croupier::testing

#define CROUPIER_SUITE(Tests) static const croupier::testing::Suite<Tests> suiteOf##Tests(__FILE__);
