#pragma once

#include "app/interfaces/game_roles.h"

namespace croupier::rise {

phones::Screen scorersScreen(const phones::Phone& phone);

} // namespace croupier::rise
