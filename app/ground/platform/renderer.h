#pragma once

#include <QString>

#include <future>

namespace croupier {

// Whether a Linux system's device folder has anything that could draw.
bool hasGraphicsDevice(const QString& folder = "/dev");

// Call it before the first window. Without a graphics device, OpenGL is emulated, and Qt's software renderer
// does the same work in half the time and memory. A choice made through Qt's variables stands.
void chooseRenderer();

// OpenGL's driver takes half as long to load as an empty window takes to open, so this loads it on another
// thread. No window may be made until that is done.
std::future<void> loadGraphicsDriver();

} // namespace croupier
