#pragma once

#include "core/json/fields.h"
#include "core/season/season.h"

// Points by place, over a run of games. docs/championships.md gives the rules.
namespace croupier::season {

using Points = Amount<struct ChampionshipPointsTag, 100>;

inline constexpr int mostPoints = 10'000;
inline constexpr int mostPlaces = 30;

// What each place earns, from the first. Those past its end earn nothing.
struct Scale {
    // At tables of that many. 0 for any table that has no scale of its own.
    int players = 0;
    QList<Points> points{};

    static auto fields() {
        using namespace json;
        return std::tuple{
            required("players", &Scale::players, Whole{0, mostPlaces}),
            required("points", &Scale::points, ListOf<Decimal>{{-mostPoints, mostPoints}, 0, mostPlaces})};
    }
};

struct Championship {
    QString id{};
    QString name{};
    // Its first and last days, and its games, as a season's filters name them. No game stands for all.
    QString period{};
    QStringList games{};
    // Without one, a player earns a point, and one more for each player who finished behind them.
    QList<Scale> scales{};
    // Players who tie share the points of the places that they cover. Otherwise each earns the best of them.
    bool tiesShare = true;
    // How many of a player's results count, or 0 for all; and how many games it takes to be ranked.
    int best = 0;
    int fewest = 0;

    static auto fields() {
        using namespace json;
        return std::tuple{
            required("name", &Championship::name, Text{}),
            required("period", &Championship::period, anyText),
            defaulted("games", &Championship::games, ListOf<Text>{{}, 0, limits::entries}),
            defaulted("scales", &Championship::scales, ListOf<Object<Scale>>{{}, 0, mostPlaces + 1}),
            defaulted("ties_share", &Championship::tiesShare, Flag{}),
            defaulted("best", &Championship::best, Whole{0, limits::entries}),
            defaulted("fewest", &Championship::fewest, Whole{0, limits::entries})};
    }

    [[nodiscard]] Points pointsFor(int place, int players) const;
};

// What one game gave one player.
struct Award {
    qint64 game = 0;
    // They and their equals cover the places from `place` to `lastPlace`.
    int place = 0;
    int lastPlace = 0;
    int players = 0;
    Points points{};
    // It is among their best.
    bool counts = true;
};

struct Contender {
    Person person{};
    // Equal totals share one. 0 for somebody who has played too few games.
    int rank = 0;
    Points total{};
    int won = 0;
    // Newest first.
    QList<Award> awards{};
};

// Those who played, best first; equals keep their order. The newest game comes first. Pupils, and games
// against nobody, are left out.
QList<Contender> standingsOf(const Championship& championship, const QList<Person>& people,
                             const QList<Outcome>& games);

} // namespace croupier::season
