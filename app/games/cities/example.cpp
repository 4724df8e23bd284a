#include "app/games/cities/kit.h"
#include "app/games/cities/wording.h"

namespace croupier::cities {

Example workedExample() {
    constexpr Seat ana{1};
    constexpr Seat bo{2};
    constexpr Seat cy{3};
    constexpr int dentist = 5;
    const auto citizen = [](const char* name, const char* city, const char* colour) {
        return QJsonObject{{"name", name}, {"city", city}, {"colour", colour}};
    };
    const auto opens = [](Seat seat, int die) { return Move(GameMove(OpeningRoll{{seat, die}})); };
    const auto rolls = [](Seat seat, int die) { return Move(GameMove(Roll{{seat, die}})); };
    QJsonObject options = shippedKit();
    options.insert("guided", true);
    return {
        {citizen("Ana", "A", "blue"), citizen("Bo", "B", "blue"), citizen("Cy", "A", "red")},
        options,
        {{Tr::tr("Everybody rolls once, and the highest starts. Ana rolls a 6: tap that face."),
          "die-6",
          {opens(ana, 6), opens(bo, 2), opens(cy, 3)}},
         {Tr::tr("Ana earns 500 Ems in Equaland. She rolls a 4, which takes her past Tax to the dentist."),
          "die-4",
          {rolls(ana, 4)}},
         {Tr::tr(
              "She pays her city 200 Ems, and the dentist 60. Bo earns as much in Egoland, and rolls a 5."),
          "die-5",
          {rolls(bo, 5)}},
         {Tr::tr("Egoland takes only 50 Ems from Bo. Cy earns 100 Ems in Equaland, and will pay 10."),
          "reading",
          {rolls(cy, 3), Move(GameMove(OpenCouncil{City::A, true}))}},
         {Tr::tr(
              "Every five tax payments, a city holds a council like this one. Equaland votes for a health centre."),
          "card-clinic",
          {Move(GameMove(BuyPolicy{"clinic", {}, dentist})), Move(GameMove(CloseCouncil{}))}},
         {Tr::tr("The card covers the dentist’s square. In Equaland, nobody pays that bill again."),
          "board-0"}}};
}

} // namespace croupier::cities
