#pragma once

#include "app/interfaces/game_module.h"

namespace croupier {

// Two games of one kind: their key figures in two columns, then their charts in pairs, each pair on one
// scale.
QList<Section> comparison(const Session& left, const Session& right);

} // namespace croupier
