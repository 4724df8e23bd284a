#include "app/games/cities/classes/lesson.h"

#include "app/games/cities/debrief/questions.h"
#include "app/games/cities/pictures.h"

namespace croupier::cities {

QList<Lecture> introductionTo(const State& opening) {
    const Options& options = *opening.options;
    return {
        {drawingOf("houses"), Tr::tr("Two cities"),
         Tr::tr(
             "You live in Equaland or in Egoland. You earn a salary, you pay bills, and you pay tax. The two cities tax you differently.")},
        {drawingOf("briefcase"), Tr::tr("Two salaries"),
         Tr::tr(
             "Blue earns %1 at each lap of the board. Red earns %2. Your colour was drawn at random, and says nothing about you.")
             .arg(emsText(options.salaries.blue), emsText(options.salaries.red))},
        {drawingOf("townhall"), Tr::tr("Tax in %1").arg(cityText(City::A)), taxLesson(opening, City::A)},
        {drawingOf("townhall"), Tr::tr("Tax in %1").arg(cityText(City::B)), taxLesson(opening, City::B)},
        {drawingOf("die"), Tr::tr("On your turn"),
         Tr::tr(
             "Roll the die. Passing Start pays your salary, and passing Tax costs your tax. Most squares are bills. If you cannot pay one, you are in debt, and you stop until you can.")},
        {drawingOf("vote"), Tr::tr("Councils"),
         Tr::tr(
             "Your tax goes to your city. From time to time, its citizens vote by show of hands on what to buy with it. Each service replaces a square, for everybody in that city.") +
             (options.voteRates ? u' ' + Tr::tr("You may vote on the tax rates too.") : QString())},
        {drawingOf("bulb"), Tr::tr("It is only a model"),
         Tr::tr(
             "Here, tax changes nobody’s effort, and cities waste nothing. Real life is less simple. As you play, watch who gains, who loses, and what the game leaves out.")}};
}

} // namespace croupier::cities
