#pragma once

#include "core/cities/accounts.h"
#include "core/session/reseat.h"

namespace croupier::cities {

// The base of the entries that name a citizen and nothing else.
struct ByPlayer {
    Seat player{};
    static auto fields() {
        return std::tuple{json::required("player", &ByPlayer::player, json::SeatNumber{})};
    }
};

struct Salary : ByPlayer {
    static constexpr auto id = "salary";
};

struct Tax {
    static constexpr auto id = "tax";
    Seat player{};
    bool unpaid = false;
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Tax::player, SeatNumber{}),
                          optional("unpaid", &Tax::unpaid, Flag{})};
    }
};

// The base of the entries that move an amount between two accounts.
struct Movement {
    Account from{};
    Account to{};
    Ems amount{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("from", &Movement::from, accountNames()),
                          required("to", &Movement::to, accountNames()),
                          required("amount", &Movement::amount, someEms)};
    }
};

struct Pay : Movement {
    static constexpr auto id = "pay";
    QString memo{};
    bool unpaid = false;
    static auto fields() {
        using namespace json;
        return std::tuple_cat(Movement::fields(), std::tuple{optional("memo", &Pay::memo, anyText),
                                                             optional("unpaid", &Pay::unpaid, Flag{})});
    }
};

struct Give : Movement {
    static constexpr auto id = "give";
};

struct Adjust : Movement {
    static constexpr auto id = "adjust";
    QString reason{};
    static auto fields() {
        return std::tuple_cat(Movement::fields(),
                              std::tuple{json::optional("reason", &Adjust::reason, json::anyText)});
    }
};

struct SetSalary {
    static constexpr auto id = "set_salary";
    Seat player{};
    Ems salary{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &SetSalary::player, SeatNumber{}),
                          required("salary", &SetSalary::salary, emsOrNone)};
    }
};

struct MoveCity : ByPlayer {
    static constexpr auto id = "move_city";
};

struct OpenCouncil {
    static constexpr auto id = "open_council";
    City city{};
    bool force = false;
    static auto fields() {
        using namespace json;
        return std::tuple{required("city", &OpenCouncil::city, cityNames()),
                          optional("force", &OpenCouncil::force, Flag{})};
    }
};

struct SkipCouncil {
    static constexpr auto id = "skip_council";
    City city{};
    static auto fields() { return std::tuple{json::required("city", &SkipCouncil::city, cityNames())}; }
};

struct Contribution {
    Seat player{};
    Ems amount{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Contribution::player, SeatNumber{}),
                          required("amount", &Contribution::amount, someEms)};
    }
};

struct BuyPolicy {
    static constexpr auto id = "buy_policy";
    QString policy{};
    QList<Contribution> contributions{};
    // In a guided game: the square that it covers, and consent if that is Start or Tax.
    std::optional<int> square{};
    bool confirm = false;
    // Where both councils sit. Otherwise it goes without saying.
    std::optional<City> city{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("policy", &BuyPolicy::policy, Text{}),
                          optional("contributions", &BuyPolicy::contributions,
                                   ListOf<Object<Contribution>>{{}, 0, 5 * maxCitizens}),
                          optional("square", &BuyPolicy::square, Maybe<Whole>{{1, maxSquares}}),
                          optional("confirm", &BuyPolicy::confirm, Flag{}),
                          optional("city", &BuyPolicy::city, Maybe<Choice>{cityNames()})};
    }
};

struct SellPolicy {
    static constexpr auto id = "sell_policy";
    QString policy{};
    std::optional<City> city{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("policy", &SellPolicy::policy, Text{}),
                          optional("city", &SellPolicy::city, Maybe<Choice>{cityNames()})};
    }
};

struct SetRates {
    static constexpr auto id = "set_rates";
    City city{};
    int percent = 0;
    int upperPercent = 0;
    static auto fields() {
        using namespace json;
        return std::tuple{required("city", &SetRates::city, cityNames()),
                          required("percent", &SetRates::percent, Whole{0, 100}),
                          required("upper_percent", &SetRates::upperPercent, Whole{0, 100})};
    }
};

struct CloseCouncil : json::NoFields {
    static constexpr auto id = "close_council";
};

struct Throw {
    Seat player{};
    int die = 0;
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Throw::player, SeatNumber{}),
                          required("die", &Throw::die, Whole{1, 6})};
    }
};

struct BeggarRoll : Throw {
    static constexpr auto id = "beggar_roll";
};

struct OpeningRoll : Throw {
    static constexpr auto id = "opening_roll";
};

// A whole turn of a guided game.
struct Roll : Throw {
    static constexpr auto id = "roll";
};

// In a guided game: the one who has just landed neither changes city nor gives.
struct Decline : ByPlayer {
    static constexpr auto id = "decline";
};

struct PasserBy {
    static constexpr auto id = "passer_by";
    Seat player{};
    Seat beggar{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &PasserBy::player, SeatNumber{}),
                          required("beggar", &PasserBy::beggar, SeatNumber{})};
    }
};

struct Shelter : ByPlayer {
    static constexpr auto id = "shelter";
};

struct Settle : ByPlayer {
    static constexpr auto id = "settle";
};

struct Join : Newcomer {
    static constexpr auto id = "join";
};

struct Leave : ByPlayer {
    static constexpr auto id = "leave";
};

// Unlike one who leaves, they can still win.
struct Absent : ByPlayer {
    static constexpr auto id = "absent";
};

struct ComeBack : ByPlayer {
    static constexpr auto id = "come_back";
};

// The host's correction, in a guided game. Nothing is posted, on the way or on the square.
struct PlacePawn {
    static constexpr auto id = "place_pawn";
    Seat player{};
    int square = 0;
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &PlacePawn::player, SeatNumber{}),
                          required("square", &PlacePawn::square, Whole{1, maxSquares})};
    }
};

struct Count {
    static constexpr auto id = "count";
    Account account{};
    Ems amount{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("account", &Count::account, accountNames()),
                          required("amount", &Count::amount, emsOrNone)};
    }
};

// A figure that the sheet leaves out is not known.
struct SheetCitizen {
    Seat player{};
    City city{};
    std::optional<Ems> cash{};
    // Since the game began.
    std::optional<Ems> tax{};
    Ems debt{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &SheetCitizen::player, SeatNumber{}),
                          required("city", &SheetCitizen::city, cityNames()),
                          optional("cash", &SheetCitizen::cash, Maybe<Whole>{emsOrNone}),
                          optional("tax", &SheetCitizen::tax, Maybe<Whole>{emsOrNone}),
                          optional("debt", &SheetCitizen::debt, emsOrNone)};
    }
};

struct SheetCity {
    City city{};
    std::optional<Ems> funds{};
    QList<QString> policies{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("city", &SheetCity::city, cityNames()),
                          optional("funds", &SheetCity::funds, Maybe<Whole>{emsOrNone}),
                          optional("policies", &SheetCity::policies, ListOf<Text>{{}, 0, maxPolicies})};
    }
};

// Where a game that was played on paper stands. A later sheet replaces its figures.
struct ClosingSheet {
    static constexpr auto id = "closing_sheet";
    QList<SheetCitizen> citizens{};
    QList<SheetCity> cities{};
    // The game is over, and not carried over to another day.
    bool last = false;
    static auto fields() {
        using namespace json;
        return std::tuple{required("citizens", &ClosingSheet::citizens,
                                   ListOf<Object<SheetCitizen>>{{}, 1, 10 * maxCitizens}),
                          optional("cities", &ClosingSheet::cities, ListOf<Object<SheetCity>>{{}, 0, 2}),
                          optional("last", &ClosingSheet::last, Flag{})};
    }
};

struct End : json::NoFields {
    static constexpr auto id = "end";
};

using GameMove =
    std::variant<Salary, Tax, Pay, Give, Adjust, SetSalary, MoveCity, OpenCouncil, SkipCouncil, BuyPolicy,
                 SellPolicy, CloseCouncil, BeggarRoll, PasserBy, Shelter, Settle, Join, Leave, Absent,
                 ComeBack, Count, End, OpeningRoll, Roll, PlacePawn, Decline, Reseat, SetRates, ClosingSheet>;

} // namespace croupier::cities
