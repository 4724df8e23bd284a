#include "app/games/cities/print/facilitator.h"

namespace croupier::cities {

void printFigures(Paper& paper, const State& opening) {
    paper.heading(Tr::tr("The figures of this kit"));
    paper.paragraph(setupNotesFor(opening).value(1));
    for (const City city : bothCities)
        paper.paragraph(cityText(city) + " · " + ratesText(opening.taxes[city]));
}

void printAssumptions(Paper& paper) {
    paper.heading(Tr::tr("It is only a model"));
    paper.paragraph(Tr::tr(
        "The game is built to show one trade-off: the rich keep more where tax is low, and the poor do better where it pays for services. It proves nothing about real countries, because it assumes that:"));
    for (const QString& assumption :
         {Tr::tr("tax changes nobody’s effort, and drives no income abroad;"),
          Tr::tr("cities waste nothing, and their services reach everybody alike;"),
          Tr::tr("salaries come from a draw, and not from work or study;"),
          Tr::tr("money that citizens keep earns nothing, and employs nobody.")})
        paper.paragraph("•  " + assumption);
}

} // namespace croupier::cities
