#pragma once

#include "core/json/fields.h"

namespace croupier::open {

// In hundredths.
using Points = Amount<struct OpenPointsTag, 100>;

inline constexpr int maxPlayers = 20;
inline constexpr int maxLevels = 100;
inline constexpr int maxCategories = 40;
inline constexpr int longestClock = 86'400;
inline constexpr qint64 maxPoints = 1'000'000'000;
inline constexpr json::Decimal anyPoints{-maxPoints, maxPoints};
inline constexpr json::Decimal anyTotal{-maxPoints, maxPoints, 50};
inline constexpr json::Decimal anyAmount{0, maxPoints};

enum class Wins { Highest, Lowest };
enum class Scoring { Tarot, Belote, Skyjo, Categories, Cash, Knockout };

using Teams = QList<QList<Seat>>;

// A row of a category sheet. categories.h works out its points.
struct Category {
    QString name{};
    // Without one, the row is worth what is typed in it.
    QString formula{};
    // It then takes a whole number from 0 to this.
    std::optional<int> most{};

    static auto fields() {
        using namespace json;
        return std::tuple{required("name", &Category::name, Text{}),
                          optional("formula", &Category::formula, anyText),
                          optional("most", &Category::most, Maybe<Whole>{{1, maxPoints}, true})};
    }
};

struct Options {
    QString name{};
    std::optional<Scoring> scoring{};
    Wins wins = Wins::Highest;
    std::optional<Teams> teams{};
    Points start{};
    std::optional<Points> target{};
    // Without it, 0.2.0 ended a game whose target is below its start after one round: see `stoppedShort`.
    bool countsDown = false;
    std::optional<int> rounds{};
    std::optional<Points> roundSum{};
    QString unit{};
    // `isBanked` and `hasDealer` say what a record without these two means.
    std::optional<bool> bank{};
    std::optional<bool> hasDealer{};
    std::optional<int> turnSeconds{};
    std::optional<int> levelSeconds{};
    std::optional<QStringList> levels{};
    // In seconds, by level. One past its end lasts `levelSeconds`.
    QList<int> levelLengths{};

    bool roundToTens = false;
    bool equalIsDedans = false;
    QList<Category> sheet{};
    // What a seat at a knockout, or a rebuy, costs; and the percentages of that money for two places.
    Points fee{};
    int secondPrize = 0;
    int thirdPrize = 0;

    static auto fields() {
        using namespace json;
        using Team = ListOf<SeatNumber>;
        const Choice scorings{{"tarot", "belote", "skyjo", "categories", "cash", "knockout"}};
        return std::tuple{
            defaulted("name", &Options::name, anyText),
            optional("scoring", &Options::scoring, Maybe<Choice>{scorings, true}),
            defaulted("wins", &Options::wins, Choice{{"highest", "lowest"}}),
            defaulted("teams", &Options::teams,
                      Maybe<ListOf<Team>>{{{{}, 1, maxPlayers}, 0, maxPlayers}, true}),
            defaulted("start", &Options::start, anyTotal),
            defaulted("target", &Options::target, Maybe<Decimal>{anyTotal, true}),
            optional("counts_down", &Options::countsDown, Flag{}),
            defaulted("rounds", &Options::rounds, Maybe<Whole>{{1, limits::entries}, true}),
            defaulted("round_sum", &Options::roundSum, Maybe<Decimal>{anyPoints, true}),
            defaulted("unit", &Options::unit, anyText),
            optional("bank", &Options::bank, Maybe<Flag>{}),
            optional("has_dealer", &Options::hasDealer, Maybe<Flag>{}),
            defaulted("turn_seconds", &Options::turnSeconds, Maybe<Whole>{{1, longestClock, 15}, true}),
            defaulted("level_seconds", &Options::levelSeconds, Maybe<Whole>{{1, longestClock, 60}, true}),
            defaulted("levels", &Options::levels, Maybe<ListOf<Text>>{{{}, 0, maxLevels}, true}),
            optional("level_lengths", &Options::levelLengths, ListOf<Whole>{{1, longestClock}, 0, maxLevels}),
            optional("round_to_tens", &Options::roundToTens, Flag{}),
            optional("equal_is_dedans", &Options::equalIsDedans, Flag{}),
            optional("sheet", &Options::sheet, ListOf<Object<Category>>{{}, 0, maxCategories}),
            optional("fee", &Options::fee, Decimal{0, maxPoints / 1000, 5}),
            optional("second_prize", &Options::secondPrize, Whole{0, 50, 5}),
            optional("third_prize", &Options::thirdPrize, Whole{0, 30, 5})};
    }
};

} // namespace croupier::open
