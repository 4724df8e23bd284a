#include "app/games/open/wording.h"

#include "app/games/open/setup/row_form.h"

namespace croupier::open {
namespace {

QStringList scoringText(Scoring scoring, const Options& options) {
    QStringList rows;
    switch (scoring) {
    case Scoring::Tarot:
        return {
            Tr::tr(
                "Tap the taker, the contract and the attack’s bouts, then type either side’s count. With five in play, tap the partner too."),
            Tr::tr(
                "The attack needs 56, 51, 41 or 36 points with 0, 1, 2 or 3 bouts. A half goes to the side that wins."),
            Tr::tr(
                "Each defender pays 25 plus the margin, times 1, 2, 4 or 6, or receives it if the attack fell. A partner gets one such share."),
            Tr::tr(
                "The petit au bout is worth 10, times the contract. Handfuls of 20, 30 or 40 go to the side that wins. A slam brings 400 if it was announced and 200 if not; a failed one, or the defence’s, costs 200.")};
    case Scoring::Belote:
        return {
            Tr::tr(
                "Tap the taker, then type either side’s count out of 162, without the belote. A capot is 252 to 0."),
            Tr::tr(
                "The belote’s 20 count towards the contract, and always stay with their holder. Takers who have less than the defence go down: all the rest is the defence’s."),
            options.equalIsDedans
                ? Tr::tr("At this table, the takers also go down on a tie.")
                : Tr::tr("On a tie, the takers’ points are held over for whoever wins the next deal."),
            options.roundToTens ? Tr::tr("Each deal is rounded to tens.") : Tr::tr("Nothing is rounded.")};
    case Scoring::Skyjo:
        return {Tr::tr(
            "Type what each player’s cards add up to, then say who closed the round. Their points are doubled if they are positive and not strictly the lowest.")};
    case Scoring::Categories:
        for (qsizetype row = 0; row < options.sheet.size(); ++row)
            rows.append(wording::labelled(options.sheet[row].name, worthText(options.sheet, row)));
        return QStringList{Tr::tr(
                   "Tap any cell to fill it or to correct it. The game ends when the sheet is full.")} +
               rows;
    case Scoring::Cash:
        return {Tr::tr(
            "Tap a player, type an amount, then tap Buy in or Cash out. At the end, the table checks that the stacks add up, and says who pays whom.")};
    case Scoring::Knockout:
        return {
            Tr::tr(
                "Places are given from the last upwards, and a rebuy takes a knock-out back. A bankrupt’s creditor takes over what they hold or owe."),
            Tr::tr("To stop sooner, end the game from the menu: a last count ranks those who are left.")};
    }
    return {};
}

} // namespace

QList<Section> rulesSections(const QJsonObject& options) {
    Options inForce;
    json::Object<Options>::errorReading(options, inForce);
    QList<Section> sections{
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
              "Type each side’s points down the column, with Next after each. An empty cell is 0. A cell takes a negative number, decimals, or a sum such as 87+3×4."),
          Tr::tr(
              "Where a round has a set sum, the last cell fills itself. Type over it if there was a bonus. What is left can also be shared among the empty cells."),
          Tr::tr(
              "Tap any cell of an earlier round to correct it. A tie at the target is a shared win, unless you play one more round.")}},
        {"bank",
         Tr::tr("The bank"),
         {Tr::tr("Tap who pays, type the amount or tap a recent one, then tap who is paid."),
          Tr::tr("The bank never runs out. A side may go below zero, but the pot may not.")}},
        {"clocks",
         Tr::tr("The clocks"),
         {Tr::tr(
             "A tap on the name passes the turn clock to the next player. The clock of levels moves on by itself, and rings when it does.")}}};
    if (inForce.bank == false || (inForce.scoring && inForce.bank != true))
        sections.removeAt(2);
    if (inForce.scoring)
        sections[1] = {"sheet", Tr::tr("The scoring"), scoringText(*inForce.scoring, inForce)};
    return sections;
}

Example workedExample() {
    const auto round = [](qint64 first, qint64 second) {
        return Move(GameMove(Round{{Points::whole(first), Points::whole(second)}}));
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
