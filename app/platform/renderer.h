#pragma once

#include <QString>

namespace croupier {

// Whether a Linux system's device folder has anything that could draw.
bool hasGraphicsDevice(const QString& folder = "/dev");

// Call it before the first window. Without a graphics device, OpenGL is emulated, and Qt's software renderer
// does the same work in half the time and memory. A choice made through Qt's variables stands.
void chooseRenderer();

} // namespace croupier
