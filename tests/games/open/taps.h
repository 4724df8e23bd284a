#pragma once

#include "tests/support/budget.h"

namespace croupier::testing {

// The keys of each cell, with the pad's own button for a space.
inline QStringList keys(const QString& typed) {
    QStringList taps;
    for (const QChar key : typed)
        taps.append(key == u' ' ? "pad-next" : QString("key-") + key);
    return taps;
}

// With a template, by its place in the list.
inline void setUp(TestApp& app, int players, const QString& shipped) {
    app.tapAll({"new-open", "name"});
    for (const QString& name : people(players))
        app.enter(name);
    app.press(Qt::Key_Return);
    app.tap("template-" + shipped);
}

inline QString scores(const TestApp& app) {
    return reportedByPlayer(app.stored(), "score");
}

} // namespace croupier::testing
