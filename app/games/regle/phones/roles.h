#pragma once

#include "app/interfaces/game_roles.h"

namespace croupier::regle {

const phones::GameRoles& roles();

} // namespace croupier::regle
