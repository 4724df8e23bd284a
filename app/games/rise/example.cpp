#include "app/games/rise/wording.h"

namespace croupier::rise {

Example workedExample() {
    constexpr Seat ana{1};
    constexpr Seat bo{2};
    const auto trick = [](Seat winner, Family family, int cards) {
        return Move(GameMove(Trick{winner, family, cards}));
    };
    const auto drawn = [](const char* picture, const QString& text) {
        return Example::Step{.text = text, .picture = picture};
    };
    return {
        {QJsonObject{{"name", "Ana"}}, QJsonObject{{"name", "Bo"}}},
        {},
        {drawn(
             "hand",
             Tr::tr(
                 "Each ace marks a family’s base. Ana holds four cards. Her fifth lies face down: it is her secret contract, with Hearts.")),
         drawn(
             "choices",
             Tr::tr(
                 "Ana has opened a trick with her 7, and Bo has beaten it. She now does one of three things: play a higher card of any suit, draw back towards four cards, or lay one face down on a base.")),
         drawn(
             "trick",
             Tr::tr(
                 "She plays the queen of Hearts. Only a king would beat it, and Bo has none. Ana scores 1, and all three cards go onto the base of Hearts.")),
         drawn(
             "contract",
             Tr::tr(
                 "Once every card is played, the largest pile is worth 4 points, then 3, 2 and 1. Ana turns her contract over: Hearts pay her 4.")),
         {Tr::tr("The app keeps the count. For that trick, tap Ana, Hearts and 3."),
          "seat-1",
          {trick(ana, Family::Hearts, 3)}},
         {Tr::tr(
              "Ana has a point, and Hearts three cards. Later, Bo lays a card face down on Spades: tap that base."),
          "base-spades",
          {Move(GameMove(Reinforce{Family::Spades}))}},
         {Tr::tr("Play goes on like this, and the piles show which family leads."),
          "base-hearts",
          {trick(bo, Family::Spades, 6), trick(ana, Family::Hearts, 7), trick(bo, Family::Clubs, 6),
           trick(ana, Family::Hearts, 6), trick(bo, Family::Diamonds, 7), trick(bo, Family::Spades, 6),
           trick(bo, Family::Clubs, 4)}},
         {Tr::tr(
              "Every card is played. Bo leads by five tricks to three, but the contracts are still hidden."),
          "end-round",
          {Move(GameMove(ScoreRound{{Family::Hearts, Family::Diamonds}}))}},
         {Tr::tr(
              "Ana worked for Hearts, the largest pile: 4 points. Bo worked for Diamonds, the smallest: 1 point. Ana now leads, 7 to 6."),
          "seat-1"}}};
}

} // namespace croupier::rise
