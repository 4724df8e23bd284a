#pragma once

#include "app/platform/platform.h"
#include "db/catalogue.h"

namespace croupier {

// For StoredGameDelegate.qml.
QVariantList gameRows(const QList<GameSummary>& summaries, const Platform& platform);

} // namespace croupier
