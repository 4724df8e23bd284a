#pragma once

#include "app/interfaces/game_roles.h"

namespace croupier::cities {

const phones::GameRoles& roles();

} // namespace croupier::cities
