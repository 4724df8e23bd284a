#pragma once

#include "app/game/seating.h"

// A rule stays with its player and the croupier until it is on trial, or has won.
namespace croupier::regle {

seats::Screen playerScreen(const seats::Sitting& sitting);
seats::Screen displayScreen(const seats::Sitting& sitting);

} // namespace croupier::regle
