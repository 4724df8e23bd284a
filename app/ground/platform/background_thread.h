#pragma once

#include "app/ground/platform/platform.h"

namespace croupier {

// One other thread. Its destructor waits for the work to end.
std::unique_ptr<Background> backgroundThread();

} // namespace croupier
