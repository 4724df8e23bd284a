#include "app/rise/wording.h"

namespace croupier::rise {

Example workedExample() {
    constexpr Seat ana{1};
    constexpr Seat bo{2};
    const auto trick = [](Seat winner, Family family, int cards) {
        return Move(GameMove(Trick{winner, family, cards}));
    };
    return {
        {QJsonObject{{"name", "Ana"}}, QJsonObject{{"name", "Bo"}}},
        {{"deck", 36}},
        {{Tr::tr(
              "With 36 cards, Ana plays the 7 of Clubs, Bo the 9 of Spades, and Ana the queen of Hearts. Bo cannot beat it: tap Ana, Hearts and 3."),
          "seat-1",
          {trick(ana, Family::Hearts, 3)}},
         {Tr::tr(
              "Ana has a point, and Hearts three cards. Later, Bo lays a card face down on Spades: tap that base."),
          "base-spades",
          {Move(GameMove(Reinforce{Family::Spades}))}},
         {Tr::tr("Play goes on like this, and the piles show which family leads."),
          "base-hearts",
          {trick(bo, Family::Spades, 8), trick(ana, Family::Hearts, 8), trick(bo, Family::Clubs, 6),
           trick(bo, Family::Diamonds, 4)}},
         {Tr::tr(
              "Every card is played. Bo leads by three tricks to two, but the contracts are still hidden."),
          "end-round",
          {Move(GameMove(ScoreRound{{Family::Hearts, Family::Clubs}}))}},
         {Tr::tr(
              "Ana worked for Hearts, the largest pile: 4 points. Bo worked for Clubs, the third: 2 points. Ana now leads, 6 to 5."),
          "seat-1"}}};
}

} // namespace croupier::rise
