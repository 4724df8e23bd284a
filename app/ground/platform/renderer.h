#pragma once

#include <future>

namespace croupier {

// OpenGL's driver takes half as long to load as an empty window takes to open, so this loads it on another
// thread. No window may be made until that is done.
std::future<void> loadGraphicsDriver();

} // namespace croupier
