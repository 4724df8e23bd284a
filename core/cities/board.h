#pragma once

#include "core/cities/state.h"

// Where things stand on the board of a guided game. Squares count from 0 here, and from 1 in a record.
namespace croupier::cities {

const QList<Square>& trackOf(const Options& options, City city);
int squareOf(const State& state, Seat seat);
// The card that covers it, if one does.
const Policy* coverOf(const State& state, City city, int square);
// What a player who lands there reads: the card's instruction, or else the square's.
Square faceOf(const State& state, City city, int square);
// The square that the card is made for, if it has one and that is free.
std::optional<int> ownSquare(const State& state, City city, const Policy& card);
// What a player gains by landing there, or loses if it is negative.
Ems worthToACitizen(const Square& face);
// The beggars, other than this player, who stand on their square.
QList<Seat> beggarsBeside(const State& state, Seat seat);
// Those of them who still wait for an answer from the latest mover.
QList<Seat> beggarsWaiting(const State& state);
// Who has just landed, and may still change city or give; nobody, if there is no such choice.
Seat chooser(const State& state);
bool settlesFirst(const State& state, Seat seat);

// Names the square or the card that could not be played.
Objection checkBoard(const Options& options);

// To whom a citizen may give of their own accord: their city in council, or else a beggar.
QList<Account> gifteesOf(const State& state, Seat giver);

} // namespace croupier::cities
