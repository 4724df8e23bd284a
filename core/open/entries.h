#pragma once

#include "core/json/account_name.h"
#include "core/open/options.h"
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
    static auto fields() {
        using namespace json;
        return std::tuple{required("points", &Round::points, ListOf<Whole>{anyPoints, 1, maxPlayers}),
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
        return std::tuple{
            required("from", &Pay::from, accountNames()), required("to", &Pay::to, accountNames()),
            required("amount", &Pay::amount, Whole{1, maxPoints}), optional("memo", &Pay::memo, anyText)};
    }
};

struct Join {
    static constexpr auto id = "join";
    QString name{};
    // From 1. Without one, they are a side of their own.
    std::optional<int> team{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("name", &Join::name, Text{}),
                          optional("team", &Join::team, Maybe<Whole>{{1, maxPlayers}, true})};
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

struct Dealer : Naming {
    static constexpr auto id = "dealer";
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

struct End : json::NoFields {
    static constexpr auto id = "end";
};

using GameMove = std::variant<Round, AddScore, Pay, Join, Leave, Dealer, Reseat, PastResult, End>;

} // namespace croupier::open
