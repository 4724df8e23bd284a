#pragma once

#include "core/session/header.h"

namespace croupier {

// A digest of a game's set-up, then one for each entry with all that came before it. They hold only what the
// rules read: no name, memo, duration or translated text. Devices exchange them, so they must never change.
QStringList marksOf(const Header& header, const QList<QJsonObject>& entries);

} // namespace croupier
