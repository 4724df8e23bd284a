#pragma once

#include "core/json/fields.h"

namespace croupier::open {

using Points = Amount<struct OpenPointsTag>;

inline constexpr int maxPlayers = 20;
inline constexpr int maxLevels = 100;
inline constexpr qint64 maxPoints = 1'000'000'000;
inline constexpr json::Whole anyPoints{-maxPoints, maxPoints};

enum class Wins { Highest, Lowest };

using Teams = QList<QList<Seat>>;

struct Options {
    QString name{};
    Wins wins = Wins::Highest;
    std::optional<Teams> teams{};
    Points start{};
    std::optional<qint64> target{};
    std::optional<int> rounds{};
    std::optional<qint64> roundSum{};
    QString unit{};
    std::optional<int> turnSeconds{};
    std::optional<int> levelSeconds{};
    std::optional<QStringList> levels{};

    static auto fields() {
        using namespace json;
        using Team = ListOf<SeatNumber>;
        constexpr int day = 86'400;
        return std::tuple{
            defaulted("name", &Options::name, anyText),
            defaulted("wins", &Options::wins, Choice{{"highest", "lowest"}}),
            defaulted("teams", &Options::teams,
                      Maybe<ListOf<Team>>{{{{}, 1, maxPlayers}, 0, maxPlayers}, true}),
            defaulted("start", &Options::start, Whole{-maxPoints, maxPoints, 50}),
            defaulted("target", &Options::target, Maybe<Whole>{{-maxPoints, maxPoints, 50}, true}),
            defaulted("rounds", &Options::rounds, Maybe<Whole>{{1, limits::entries}, true}),
            defaulted("round_sum", &Options::roundSum, Maybe<Whole>{anyPoints, true}),
            defaulted("unit", &Options::unit, anyText),
            defaulted("turn_seconds", &Options::turnSeconds, Maybe<Whole>{{1, day, 15}, true}),
            defaulted("level_seconds", &Options::levelSeconds, Maybe<Whole>{{1, day, 60}, true}),
            defaulted("levels", &Options::levels, Maybe<ListOf<Text>>{{{}, 0, maxLevels}, true})};
    }
};

} // namespace croupier::open
