#pragma once

#include "tests/support/test_app.h"

namespace croupier::testing {

// An item's name, text, box, colour and state. How far the table has been scrolled is left out.
QString describe(const QQuickItem* item);
// That, sorted, for all that a user can see. It first waits out what only shows for a moment.
QStringList screenState(TestApp& app);
// A few of the lines that only one of them has; empty if they are equal.
QStringList differences(const QStringList& one, const QStringList& other);
// A list keeps some of its lines after they have left it.
bool scrolledOutOfItsList(const QQuickItem* item);

} // namespace croupier::testing
