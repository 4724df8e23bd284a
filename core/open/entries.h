#pragma once

#include "core/json/account_name.h"
#include "core/open/deals.h"
#include "core/session/reseat.h"

namespace croupier::open {

// The two that are nobody's. A seat's account is its side's.
inline constexpr Account bank{0};
inline constexpr Account pot{1};
constexpr Account accountOf(Seat seat) {
    return {1 + seat.number};
}
// Nobody, for the bank and the pot.
constexpr Seat seatOf(Account account) {
    return {std::max(0, account.index - 1)};
}
inline json::AccountName accountNames() {
    return {{{"bank", "pot"}}};
}

struct Round {
    static constexpr auto id = "round";
    QList<Points> points{};
    bool force = false;
    // In Skyjo, who turned their last card first.
    std::optional<Seat> closer{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("points", &Round::points, ListOf<Decimal>{anyPoints, 1, maxPlayers}),
                          optional("closer", &Round::closer, Maybe<SeatNumber>{{}, true}),
                          optional("force", &Round::force, Flag{})};
    }
};

struct AddScore {
    static constexpr auto id = "score";
    Seat player{};
    Points points{};
    QString memo{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &AddScore::player, SeatNumber{}),
                          required("points", &AddScore::points, anyPoints),
                          optional("memo", &AddScore::memo, anyText)};
    }
};

struct Pay {
    static constexpr auto id = "pay";
    Account from{};
    Account to{};
    Points amount{};
    QString memo{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("from", &Pay::from, accountNames()),
                          required("to", &Pay::to, accountNames()),
                          required("amount", &Pay::amount, anyAmount), optional("memo", &Pay::memo, anyText)};
    }
};

struct Join {
    static constexpr auto id = "join";
    QString name{};
    // From 1. Without one, they are a side of their own.
    std::optional<int> team{};
    // A new side's first score.
    std::optional<Points> start{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("name", &Join::name, Text{}),
                          optional("team", &Join::team, Maybe<Whole>{{1, maxPlayers}, true}),
                          optional("starting_score", &Join::start, Maybe<Decimal>{anyPoints, true})};
    }
};

// The base of the entries that name a player and nothing else.
struct Naming {
    Seat player{};
    static auto fields() { return std::tuple{json::required("player", &Naming::player, json::SeatNumber{})}; }
};

struct Leave : Naming {
    static constexpr auto id = "leave";
};

struct ComeBack : Naming {
    static constexpr auto id = "come_back";
};

struct Dealer : Naming {
    static constexpr auto id = "dealer";
};

// One cell of a category sheet.
struct Fill {
    static constexpr auto id = "category";
    Seat player{};
    // From 1.
    int row = 0;
    Points value{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Fill::player, SeatNumber{}),
                          required("row", &Fill::row, Whole{1, maxCategories}),
                          required("value", &Fill::value, anyPoints)};
    }
};

// The base of the entries that give a player an amount.
struct Staking {
    Seat player{};
    Points amount{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Staking::player, SeatNumber{}),
                          required("amount", &Staking::amount, anyAmount)};
    }
};

struct BuyIn : Staking {
    static constexpr auto id = "buy_in";
};

// Their final stack.
struct CashOut : Staking {
    static constexpr auto id = "cash_out";
};

// What they own besides their money, at the last count.
struct Assets : Staking {
    static constexpr auto id = "assets";
};

struct KnockOut {
    static constexpr auto id = "knock_out";
    Seat player{};
    // It takes over what they hold, or owe.
    Account to = bank;
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &KnockOut::player, SeatNumber{}),
                          optional("to", &KnockOut::to, accountNames())};
    }
};

struct SetTarget {
    static constexpr auto id = "set_target";
    Points target{};
    static auto fields() { return std::tuple{json::required("target", &SetTarget::target, anyTotal)}; }
};

struct ExtraRound : json::NoFields {
    static constexpr auto id = "extra_round";
};

// What is known of one player in a game that was kept elsewhere.
struct Finish {
    // As it was written: "13.5", "87+77".
    QString score{};
    std::optional<int> place{};
    bool won = false;
    static auto fields() {
        using namespace json;
        return std::tuple{optional("score", &Finish::score, anyText),
                          optional("place", &Finish::place, Maybe<Whole>{{1, 1000}, true}),
                          optional("won", &Finish::won, Flag{})};
    }
};

struct PastResult {
    static constexpr auto id = "result";
    QList<Finish> players{};
    // Unless somebody is marked as a winner, the best scores win.
    bool byScore = false;
    static auto fields() {
        using namespace json;
        return std::tuple{
            required("players", &PastResult::players, ListOf<Object<Finish>>{{}, 1, maxPlayers, true}),
            optional("by_score", &PastResult::byScore, Flag{})};
    }
};

struct End {
    static constexpr auto id = "end";
    // Even if the stacks of a cash game do not add up.
    bool force = false;
    static auto fields() { return std::tuple{json::optional("force", &End::force, json::Flag{})}; }
};

using GameMove =
    std::variant<Round, AddScore, Pay, Join, Leave, ComeBack, Dealer, Reseat, TarotDeal, BeloteDeal, Fill,
                 BuyIn, CashOut, Assets, KnockOut, SetTarget, ExtraRound, PastResult, End>;

} // namespace croupier::open
