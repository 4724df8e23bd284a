#pragma once

#include "core/open/game.h"

// The money of a cash game or a tournament.
namespace croupier::open {

// By how much a cash game's stacks exceed what was bought.
Points surplus(const State& state);
// What a tournament's seats and rebuys have cost in all.
Points prizePool(const State& state);
// By side, as places now stand. Those who tie share the prizes of the places that they cover.
QList<Points> prizes(const State& state);
// By side, what each has won or lost. Empty unless the game is over and was played for money.
QList<Points> winnings(const State& state);
// Who pays whom, in fewer payments than there are parties. The bank makes up for stacks that are off.
QList<Posting> settlement(const State& state);

} // namespace croupier::open
