#pragma once

#include "tests/support/test_app.h"

namespace croupier::testing {

// Taps these controls, and throws unless that made an entry within the budget, scrolling included.
inline void within(int budget, TestApp& app, const QStringList& taps) {
    const int before = app.table().session().size();
    app.takeGestures();
    app.tapAll(taps);
    const int gestures = app.takeGestures();
    if (gestures > budget || app.stored().size() == before) {
        const QString message = QString("%1: %2 gestures for a budget of %3, and %4 entries")
                                    .arg(taps.join(", "))
                                    .arg(gestures)
                                    .arg(budget)
                                    .arg(app.stored().size() - before);
        qWarning().noquote() << message;
        throw std::runtime_error(message.toStdString());
    }
}

} // namespace croupier::testing
