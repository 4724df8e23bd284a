#include "app/open/templates.h"

namespace croupier::open {

QList<Template> shippedTemplates() {
    const Teams twoTeams{{Seat{1}}, {Seat{2}}};
    const QStringList blinds{"25 / 50",    "50 / 100",    "75 / 150",    "100 / 200",
                             "150 / 300",  "200 / 400",   "300 / 600",   "400 / 800",
                             "600 / 1200", "1000 / 2000", "1500 / 3000", "2500 / 5000"};
    return {
        {Tr::tr("Plain sheet"), {}},
        {Tr::tr("Belote"), {.name = Tr::tr("Belote"), .teams = twoTeams, .target = 1000, .roundSum = 162}},
        {Tr::tr("Tarot"), {.name = Tr::tr("Tarot"), .roundSum = 0}},
        {Tr::tr("Skyjo"), {.name = Tr::tr("Skyjo"), .wins = Wins::Lowest, .target = 100}},
        {Tr::tr("Property game"), {.name = Tr::tr("Property game"), .start = {1500}, .unit = "€"}},
        {Tr::tr("Poker night"),
         {.name = Tr::tr("Poker"),
          .start = {5000},
          .unit = Tr::tr("chips"),
          .levelSeconds = 900,
          .levels = blinds}}};
}

} // namespace croupier::open
