#pragma once

#include "core/open/options.h"

// A deal of tarot or belote, as it is said at the table, and what it is worth.
namespace croupier::open {

enum class Contract { Petite, Garde, GardeSans, GardeContre };
// In belote, the attack is the takers.
enum class Camp { Attack, Defence };
enum class Handful { Single, Double, Triple };
enum class Slam { Announced, Unannounced, Failed, Defence };

inline constexpr int tarotPoints = 91;
inline constexpr int belotePoints = 162;
inline constexpr int fewestAtTarot = 3;
inline constexpr int mostAtTarot = 5;

struct TarotDeal {
    static constexpr auto id = "tarot";
    Seat taker{};
    std::optional<Seat> partner{};
    Contract contract{};
    int bouts = 0;
    // The attack's.
    Points points{};
    std::optional<Camp> petit{};
    QList<Handful> handfuls{};
    std::optional<Slam> slam{};
    QList<Seat> out{};

    static auto fields() {
        using namespace json;
        return std::tuple{required("taker", &TarotDeal::taker, SeatNumber{}),
                          optional("partner", &TarotDeal::partner, Maybe<SeatNumber>{{}, true}),
                          required("contract", &TarotDeal::contract,
                                   Choice{{"petite", "garde", "garde_sans", "garde_contre"}}),
                          required("bouts", &TarotDeal::bouts, Whole{0, 3}),
                          required("points", &TarotDeal::points, Decimal{0, tarotPoints}),
                          optional("petit", &TarotDeal::petit, Maybe<Choice>{{{"attack", "defence"}}, true}),
                          optional("handfuls", &TarotDeal::handfuls,
                                   ListOf<Choice>{{{"single", "double", "triple"}}, 0, mostAtTarot}),
                          optional("slam", &TarotDeal::slam,
                                   Maybe<Choice>{{{"announced", "unannounced", "failed", "defence"}}, true}),
                          optional("out", &TarotDeal::out, ListOf<SeatNumber>{{}, 0, maxPlayers})};
    }
};

// The last four are what each defender pays the attack, or receives from it if they are negative.
struct TarotCount {
    bool made = false;
    int margin = 0;
    int factor = 0;
    int contract = 0;
    int petit = 0;
    int handfuls = 0;
    int slam = 0;

    [[nodiscard]] int share() const { return contract + petit + handfuls + slam; }
};

int pointsNeeded(int bouts);
TarotCount countOf(const TarotDeal& deal);

struct BeloteDeal {
    static constexpr auto id = "belote";
    Seat taker{};
    // The takers'. A capot needs none.
    std::optional<int> points{};
    std::optional<Camp> capot{};
    std::optional<Seat> belote{};
    // By side.
    QList<int> announcements{};

    static auto fields() {
        using namespace json;
        return std::tuple{
            required("taker", &BeloteDeal::taker, SeatNumber{}),
            optional("points", &BeloteDeal::points, Maybe<Whole>{{0, belotePoints}, true}),
            optional("capot", &BeloteDeal::capot, Maybe<Choice>{{{"takers", "defence"}}, true}),
            optional("belote", &BeloteDeal::belote, Maybe<SeatNumber>{{}, true}),
            optional("announcements", &BeloteDeal::announcements, ListOf<Whole>{{0, 2000, 10}, 0, 2})};
    }
};

// What one side of a deal of belote has to show.
struct Holding {
    int cards = 0;
    int announcements = 0;
    int belote = 0;

    [[nodiscard]] int total() const { return cards + announcements + belote; }
};

struct BeloteCount {
    enum class Verdict { Made, Down, Tied };

    Holding takers{};
    Holding defence{};
    Verdict verdict{};
    int takersScore = 0;
    int defenceScore = 0;
    // From earlier ties, for this deal's winners; and what now waits for the next deal's.
    int collected = 0;
    int heldOver = 0;
};

// `takers` and `belote` are sides, from 0; the second is -1 for none.
BeloteCount countOf(const BeloteDeal& deal, int takers, int belote, int heldOver, const Options& options);

} // namespace croupier::open
