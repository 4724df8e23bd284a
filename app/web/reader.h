#pragma once

class QQuickWindow;

namespace croupier::web {

// Tells site/reader.js what is in front in that window, once a screen reader's user has asked for it.
void describeToTheReader(QQuickWindow* window);

} // namespace croupier::web
