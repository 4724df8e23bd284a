#pragma once

#include "tests/support/test_app.h"

namespace croupier::testing {

// What is wrong with the screen in front: cut or spilling text, markup, and targets that are small,
// unnamed, overlapping or out of reach.
QStringList layoutFaults(TestApp& app);

} // namespace croupier::testing
