#include "app/games/cities/wording.h"
#include "app/ground/wording/formats.h"

namespace croupier::cities {
namespace {

QString taxRule(const Options& options, City city) {
    const Brackets& rates = options.taxes[city];
    if (rates.percent == rates.upperPercent)
        return Tr::tr("In %1, it is %2 for all.").arg(cityText(city), percentText(rates.percent));
    return Tr::tr("In %1, it is %2, or %3 for a salary of %4 or more.")
        .arg(cityText(city), percentText(rates.percent), percentText(rates.upperPercent),
             emsText(rates.upperFrom));
}

QString endRule(const Options& options) {
    QStringList ends;
    if (options.laps)
        ends.append(Tr::tr("a citizen has run %Ln lap(s)", nullptr, *options.laps));
    if (options.guided && options.turns)
        ends.append(Tr::tr("everybody has had %Ln turn(s)", nullptr, *options.turns));
    if (options.minutes)
        ends.append(Tr::tr("time is up"));
    ends.append(Tr::tr("a city is bankrupt"));
    return Tr::tr("The game ends when %1, or the table agrees to stop. The richest citizen wins.")
        .arg(ends.join(", "));
}

} // namespace

QString findRule(int die) {
    if (die == 2)
        return Tr::tr("10 Ems under a park bench, or 20 if the park is renovated");
    return die == 5 ? Tr::tr("Empty bottles, worth 50 Ems if the city recycles") : findText({}, City::A, die);
}

QString beggarsDieText() {
    QStringList faces;
    for (int die = 1; die <= 6; ++die)
        faces.append(QString::number(die) + " — " + findRule(die));
    return faces.join(u'\n');
}

QList<Section> rulesSections(const QJsonObject& options) {
    Options inForce;
    json::Object<Options>::errorReading(options, inForce);
    const auto when = [](bool applies, const QString& text) { return applies ? text : QString(); };
    // Players who bring their own board may have any square.
    const auto onBoard = [&](Does does) {
        return inForce.track.isEmpty() || std::ranges::count(inForce.track, does, &Square::does) > 0;
    };
    const bool named = !inForce.policies.isEmpty() &&
                       std::ranges::count(inForce.policies, QString(), &Policy::replaces) == 0;
    QList<Section> sections{
        {"setup",
         Tr::tr("The idea"),
         {Tr::tr(
              "Citizens walk a board in Equaland or in Egoland. They earn, pay taxes and bills, and vote on what their city buys. The richest citizen wins, but the point is the discussion afterwards."),
          Tr::tr(
              "The cities begin alike, each half blue and half red. Blue citizens earn %1 and red ones %2. All set out from Start, with one salary.")
                  .arg(emsText(inForce.salaries.blue), emsText(inForce.salaries.red)) +
              u' ' +
              (inForce.oneScreen
                   ? Tr::tr("Each citizen is a household of a few pupils.")
                   : Tr::tr("Three bankers keep the accounts: one for each city, and one for the bank."))}},
        {"turn",
         Tr::tr("On your turn"),
         {inForce.oneScreen
              ? Tr::tr(
                    "Households take turns in the order of their numbers, and their members take turns at the die. The app moves the pawn, and keeps the accounts.")
              : Tr::tr(
                    "The highest roll starts, and turns go anticlockwise. Roll, move, read your square aloud and do what it says. If it sends you back, ignore the square where you stop."),
          wording::joined({Tr::tr("Passing Start pays your salary. Passing Tax costs a share of it."),
                           taxRule(inForce, City::A), taxRule(inForce, City::B),
                           when(inForce.voteRates, Tr::tr("These are the rates at the start."))},
                          " "),
          when(
              onBoard(Does::LoseJob),
              Tr::tr(
                  "Out of work, you earn nothing and owe no tax. If your city has social security, it pays you a benefit, which is taxed at 10%.")),
          when(
              onBoard(Does::Change),
              Tr::tr(
                  "On “A chance to change”, you may move to the other city. You walk its board from your next turn, with the same salary, and under its taxes and policies."))}},
        {"council",
         Tr::tr("Councils"),
         {(inForce.oneScreen
               ? Tr::tr(
                     "At every tenth pass on Tax, both councils sit together. They have %1, and vote by show of hands.")
               : Tr::tr(
                     "At every fifth pass on its Tax square, a city may hold a council. It has %1, while everybody else waits."))
              .arg(wording::timeAllowed(inForce.councilSeconds)),
          wording::joined(
              {Tr::tr("The council may buy policy cards with the city’s funds, and citizens may chip in."),
               named
                   ? Tr::tr("Each card replaces the square that it names, for whoever lands there next.")
                   : Tr::tr(
                         "Each card replaces any square that the council picks, for whoever lands there next."),
               when(inForce.voteRates,
                    Tr::tr("It may also vote new tax rates, which hold from the next pass."))},
              " "),
          Tr::tr(
              "A city short of money may sell cards back, at half price. If it still cannot pay, it is bankrupt and the game ends.")}},
        {"beggars",
         Tr::tr("Beggars"),
         {Tr::tr(
              "If you cannot pay in full, you stay on your square as a beggar. Whoever lands there may give you alms. You may go to the city’s shelter if it has one, but your debts follow you."),
          Tr::tr(
              "Every other turn, try your luck with the die. What you find is not welfare, though your city’s banker hands it over. Once you have enough, repay everything on your next turn, then roll and move on."),
          beggarsDieText()}},
        {"end",
         Tr::tr("The end"),
         {endRule(inForce),
          Tr::tr(
              "With paper money, bankers need only record what touches a city, and salaries if laps count. Each citizen’s notes are counted at the end.")}},
        {"guided",
         Tr::tr("Guided play"),
         {Tr::tr(
              "The app can run the board for you: enter each roll, and it moves the pawn and posts what follows. Start and Tax act as you pass, and other squares when you land."),
          Tr::tr(
              "Crossing Start or Tax again after being sent back over it posts nothing. Whoever cannot pay stops where that happened."),
          Tr::tr(
              "A square takes one card. A card on Start or Tax stops its payments, though laps and passes are still counted. A move that an emergency council interrupts goes on after it."),
          Tr::tr(
              "A new beggar misses a turn. The shelter is the square that its card covers, and its guests go on from there.")}},
        {"rulings",
         Tr::tr("Our rulings"),
         {Tr::tr("The published rules leave these points open. The answers are Croupier’s own."),
          Tr::tr("1. In a city with two rates, any salary below the threshold pays the lower one."),
          Tr::tr("2. Taxes and resales are rounded down to a whole Em."),
          Tr::tr("3. The rounds of the published rules are laps of the board."),
          Tr::tr("4. Each city may hold one of each card. With several benefits, the largest is paid."),
          Tr::tr(
              "5. A city that cannot make a payment holds an emergency council, to sell cards and take gifts. Any other council may sell too."),
          Tr::tr(
              "6. A beggar keeps their cash and owes the whole sum. Debts count against your wealth, and what others owe you does not count for it. An unpaid tax still counts towards a council."),
          Tr::tr(
              "7. With your own board, the app does not know whose turn it is, and leaves the order of play to you."),
          Tr::tr("8. Any split of 2 to 20 citizens may play. Equal wealth shares the win."),
          Tr::tr(
              "9. The published rules come without their cards. Ours, the size of the benefit and the cities’ starting funds are our own design.")}},
    };
    for (Section& section : sections)
        section.paragraphs.removeAll(QString());
    return sections;
}

} // namespace croupier::cities
