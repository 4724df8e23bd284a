#pragma once

#include <QString>

namespace croupier::words {

// The second step in reading a rule. Each phrase of its terms becomes a clause, whatever its order and
// language:
// "#o2 #letter is a #vowel" gives "{at:2:#vowel:1}". An amount is "=2", or "!2" for exactly, ">2" and "<2"
// for at least and at most, "+2" and "-2" for more and fewer, or "2~4". Letters after "?" could also be an
// ordinary word.
QString clausesOf(QString terms);

} // namespace croupier::words
