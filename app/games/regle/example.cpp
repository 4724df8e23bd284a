#include "app/games/regle/wording.h"

namespace croupier::regle {

Example workedExample() {
    constexpr Seat ana{1};
    constexpr Seat bo{2};
    const QString pilot = Tr::tr("carrot", "the example's pilot: a vegetable or a fruit");
    const QString first = Tr::tr("turnip", "of the pilot's kind");
    const QString second = Tr::tr("parrot", "it rhymes with the pilot");
    const QString kind = Tr::tr("vegetables", "the pilot's kind");
    const QString rhyme = Tr::tr("six letters, ending in -rrot");
    const auto step = [](const QString& text, const char* control, const GameMove& move) {
        return Example::Step{text, control, {Move(move)}};
    };
    return {
        {QJsonObject{{"name", "Ana"}}, QJsonObject{{"name", "Bo"}}, QJsonObject{{"name", "Cy"}}},
        {},
        {step(Tr::tr("The croupier types the pilot word, “%1”. Everyone antes one chip.").arg(pilot), "pilot",
              Pilot{pilot}),
         step(Tr::tr("Ana proposes “%1”, with a rule in mind. Tap her name to stake her chip.").arg(first),
              "seat-1", Propose{ana, {1}, first}),
         step(Tr::tr("“J’ai mieux !”, says Bo, who proposes “%1” for two chips.").arg(second), "seat-2",
              Propose{bo, {2}, second}),
         step(Tr::tr("Nobody has a better word, so the croupier closes the proposals."), "close-proposals",
              CloseProposals{}),
         step(Tr::tr("Ana may fold, call or raise. She calls."), "call-1", Call{{ana}}),
         step(Tr::tr("Bo spoke last, so he gives his rule first: “%1”.").arg(rhyme), "rule-2",
              StateRule{bo, rhyme}),
         step(Tr::tr("Ana’s rule is “%1”.").arg(kind), "rule-1", StateRule{ana, kind}),
         step(Tr::tr("Both rules hold, but far fewer words fit Bo’s. The narrowest wins."), "award-2",
              Award{{bo}}),
         {Tr::tr(
              "Bo takes the seven chips, and his word joins the series. From now on, no new word may fit his rule."),
          "series-1"}}};
}

} // namespace croupier::regle
