#include "app/open/wording.h"

namespace croupier::open {

QList<Section> rulesSections(const QJsonObject& options) {
    Options inForce;
    json::Object<Options>::errorReading(options, inForce);
    return {
        {"setup",
         Tr::tr("The idea"),
         {Tr::tr(
              "This table serves any game. It keeps scores, payments and clocks, and leaves the rules to you."),
          Tr::tr(
              "Pick a template, or change the options and save your own. A side is a team, or a player where there are no teams."),
          termsOf(inForce).join(u' ')}},
        {"sheet",
         Tr::tr("The score sheet"),
         {Tr::tr(
              "Type each side’s points down the column, with Next after each. An empty cell is 0. A cell takes a negative number, or a sum such as 87+77."),
          Tr::tr(
              "Where a round has a set sum, the last cell fills itself. Type over it if there was a bonus."),
          Tr::tr("Tap any cell of an earlier round to correct it. The deal passes on after each round.")}},
        {"bank",
         Tr::tr("The bank"),
         {Tr::tr("Tap who pays, type the amount or tap a recent one, then tap who is paid."),
          Tr::tr("The bank never runs out. A side may go below zero, but the pot may not.")}},
        {"clocks",
         Tr::tr("The clocks"),
         {Tr::tr(
             "A tap on the name passes the turn clock to the next player. The clock of levels moves on by itself, and rings when it does.")}}};
}

Example workedExample() {
    const auto round = [](qint64 first, qint64 second) {
        return Move(GameMove(Round{{Points{first}, Points{second}}}));
    };
    return {{QJsonObject{{"name", "Ana"}}, QJsonObject{{"name", "Bo"}}},
            {{"round_sum", 162}, {"target", 500}},
            {{Tr::tr("Ana and Bo share 162 points a round. Ana made 90: type it in her cell."), "cell-new-1"},
             {Tr::tr("Bo’s cell fills itself with the other 72. Tap Next, then add the round."),
              "pad-next",
              {round(90, 72)}},
             {Tr::tr("The totals and the places follow, and Bo deals. Two more rounds go the same way."),
              "total-1",
              {round(40, 122), round(100, 62)}},
             {Tr::tr("Bo leads, 256 to 230. Was that 100 a slip? Tap it, and type the right number."),
              "cell-3-1"}}};
}

} // namespace croupier::open
