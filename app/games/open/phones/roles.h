#pragma once

#include "app/interfaces/game_roles.h"

namespace croupier::open {

const phones::GameRoles& roles();

} // namespace croupier::open
