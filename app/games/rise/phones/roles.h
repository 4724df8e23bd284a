#pragma once

#include "app/interfaces/game_roles.h"

namespace croupier::rise {

const phones::GameRoles& roles();

} // namespace croupier::rise
