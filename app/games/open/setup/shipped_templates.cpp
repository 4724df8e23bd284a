#include "app/games/open/setup/templates.h"

namespace croupier::open {
namespace {

QList<Category> fiveDice() {
    return {{Tr::tr("Ones"), {}, 5},
            {Tr::tr("Twos"), "x*2", 5},
            {Tr::tr("Threes"), "x*3", 5},
            {Tr::tr("Fours"), "x*4", 5},
            {Tr::tr("Fives"), "x*5", 5},
            {Tr::tr("Sixes"), "x*6", 5},
            {Tr::tr("Bonus from 63"), "r1+r2+r3+r4+r5+r6>=63?35:0"},
            {Tr::tr("Three of a kind"), {}, 30},
            {Tr::tr("Four of a kind"), {}, 30},
            {Tr::tr("Full house"), "x*25", 1},
            {Tr::tr("Small straight"), "x*30", 1},
            {Tr::tr("Large straight"), "x*40", 1},
            {Tr::tr("Five of a kind"), "x*50", 1},
            {Tr::tr("Chance"), {}, 30}};
}

QList<Category> finalCount() {
    return {{Tr::tr("Score track")},
            {Tr::tr("Cards and buildings")},
            {Tr::tr("Objectives")},
            {Tr::tr("Coins, 1 for 3"), "floor(x/3)"},
            {Tr::tr("Largest set, squared"), "x^2"},
            {Tr::tr("Penalties"), "-abs(x)"}};
}

Template named(const QString& name, Options options) {
    options.name = name;
    return {name, options};
}

} // namespace

QList<Template> shippedTemplates() {
    using enum Scoring;
    const auto whole = Points::whole;
    const Teams twoTeams{{Seat{1}}, {Seat{2}}};
    const QStringList blinds{"25 / 50",    "50 / 100",    "75 / 150",    "100 / 200",
                             "150 / 300",  "200 / 400",   "300 / 600",   "400 / 800",
                             "600 / 1200", "1000 / 2000", "1500 / 3000", "2500 / 5000"};
    return {{Tr::tr("Plain sheet"), {.bank = false, .hasDealer = false}},
            named(Tr::tr("Belote"), {.scoring = Belote, .teams = twoTeams, .target = whole(1000)}),
            named(Tr::tr("Tarot"), {.scoring = Tarot}),
            named(Tr::tr("Skyjo"), {.scoring = Skyjo, .wins = Wins::Lowest, .target = whole(100)}),
            named(Tr::tr("Property game"),
                  {.scoring = Knockout, .start = whole(1500), .unit = "€", .bank = true}),
            {Tr::tr("Poker tournament"),
             {.name = Tr::tr("Poker"),
              .scoring = Knockout,
              .start = whole(5000),
              .unit = Tr::tr("chips"),
              .bank = false,
              .levelSeconds = 900,
              .levels = blinds,
              .fee = whole(10),
              .secondPrize = 30}},
            named(Tr::tr("Poker cash game"), {.scoring = Cash, .start = whole(20), .unit = "€"}),
            named(Tr::tr("Five dice"), {.scoring = Categories, .sheet = fiveDice()}),
            {Tr::tr("Board game’s final count"), {.scoring = Categories, .sheet = finalCount()}},
            named(Tr::tr("Darts"), {.wins = Wins::Lowest,
                                    .start = whole(301),
                                    .target = Points(),
                                    .bank = false,
                                    .hasDealer = false})};
}

} // namespace croupier::open
