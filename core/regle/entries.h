#pragma once

#include "core/json/fields.h"
#include "core/session/reseat.h"
#include "core/words/criteria.h"

namespace croupier::regle {

using Chips = Amount<struct ChipsTag>;

inline constexpr int maxPlayers = 10;
inline constexpr qint64 maxChipsEach = 1'000'000;
inline constexpr json::Whole someChips{1, (maxPlayers * maxChipsEach)};

enum class ShortCall { WinsAll, Capped };

struct Options {
    Chips chips{20};
    Chips ante{1};
    int roundSeconds = 180;
    int battleSeconds = 10;
    ShortCall shortCall = ShortCall::WinsAll;

    static auto fields() {
        using namespace json;
        return std::tuple{defaulted("chips", &Options::chips, Whole{1, maxChipsEach}),
                          defaulted("ante", &Options::ante, Whole{0, maxChipsEach}),
                          defaulted("round_seconds", &Options::roundSeconds, Whole{1, 86'400}),
                          defaulted("battle_seconds", &Options::battleSeconds, Whole{1, 86'400}),
                          defaulted("short_call", &Options::shortCall, Choice{{"wins_all", "capped"}})};
    }
};

// The base of the entries that name a player and nothing else.
struct ByPlayer {
    Seat player{};
    static auto fields() {
        return std::tuple{json::required("player", &ByPlayer::player, json::SeatNumber{})};
    }
};

struct Pilot {
    static constexpr auto id = "pilot";
    QString word{};
    static auto fields() { return std::tuple{json::required("word", &Pilot::word, json::Text{})}; }
};

struct Propose {
    static constexpr auto id = "propose";
    Seat player{};
    Chips stake{};
    QString word{};
    static auto fields() {
        using namespace json;
        return std::tuple{optional("word", &Propose::word, anyText),
                          required("player", &Propose::player, SeatNumber{}),
                          required("stake", &Propose::stake, someChips)};
    }
};

struct Strike : ByPlayer {
    static constexpr auto id = "strike";
};

struct Leave : ByPlayer {
    static constexpr auto id = "leave";
};

struct Join {
    static constexpr auto id = "join";
    QString name{};
    Chips chips{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("name", &Join::name, Text{}),
                          required("chips", &Join::chips, Whole{1, maxChipsEach})};
    }
};

struct Adjust {
    static constexpr auto id = "adjust";
    Seat from{};
    Seat to{};
    Chips chips{};
    QString reason{};
    static auto fields() {
        using namespace json;
        return std::tuple{
            required("from", &Adjust::from, SeatNumber{}), required("to", &Adjust::to, SeatNumber{}),
            required("chips", &Adjust::chips, someChips), optional("reason", &Adjust::reason, anyText)};
    }
};

struct CloseProposals : json::NoFields {
    static constexpr auto id = "close_proposals";
};

struct Fold : ByPlayer {
    static constexpr auto id = "fold";
};

struct Call : ByPlayer {
    static constexpr auto id = "call";
};

struct Raise {
    static constexpr auto id = "raise";
    Seat player{};
    Chips stake{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Raise::player, SeatNumber{}),
                          required("stake", &Raise::stake, someChips)};
    }
};

struct StateRule {
    static constexpr auto id = "state_rule";
    Seat player{};
    QString rule{};
    // If it was built by touch. `rule` is then its sentence, as it read at the time.
    words::CriteriaPtr criteria{};
    // The croupier has dismissed what the app makes of the typed rule.
    bool unchecked = false;
    static auto fields() {
        using namespace json;
        return std::tuple{required("rule", &StateRule::rule, Text{}),
                          optional("unchecked", &StateRule::unchecked, Flag{}),
                          optional("criteria", &StateRule::criteria, words::SharedCriteria{}),
                          required("player", &StateRule::player, SeatNumber{})};
    }
};

// What can be wrong with a rule: §9, §10 (three of them), §12, §15, or something else.
enum class Flaw { MissesWord, Composite, CitesWord, Unclear, CoversRival, OldRule, Another };

inline json::Choice flawNames() {
    return {{"misses_word", "composite", "cites_word", "unclear", "covers_rival", "old_rule", "another"}};
}

struct Reject {
    static constexpr auto id = "reject";
    Seat player{};
    QString reason{};
    std::optional<Flaw> flaw{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Reject::player, SeatNumber{}),
                          optional("flaw", &Reject::flaw, Maybe<Choice>{flawNames()}),
                          optional("reason", &Reject::reason, anyText)};
    }
};

struct Award : ByPlayer {
    static constexpr auto id = "award";
};

struct Battle {
    static constexpr auto id = "battle";
    std::optional<QList<Seat>> players{};
    static auto fields() {
        using namespace json;
        return std::tuple{
            optional("players", &Battle::players, Maybe<ListOf<SeatNumber>>{{{}, 0, maxPlayers}})};
    }
};

struct BattleWord {
    static constexpr auto id = "battle_word";
    QString word{};
    static auto fields() { return std::tuple{json::optional("word", &BattleWord::word, json::anyText)}; }
};

struct BattleTimeout : json::NoFields {
    static constexpr auto id = "battle_timeout";
};

struct Banco : ByPlayer {
    static constexpr auto id = "banco";
};

struct CounterBanco {
    static constexpr auto id = "counter_banco";
    Seat player{};
    QString word{};
    QString rule{};
    words::CriteriaPtr criteria{};
    bool unchecked = false;
    static auto fields() {
        using namespace json;
        return std::tuple{required("word", &CounterBanco::word, Text{}),
                          optional("unchecked", &CounterBanco::unchecked, Flag{}),
                          optional("rule", &CounterBanco::rule, anyText),
                          optional("criteria", &CounterBanco::criteria, words::SharedCriteria{}),
                          required("player", &CounterBanco::player, SeatNumber{})};
    }
};

struct CounterValid : json::NoFields {
    static constexpr auto id = "counter_valid";
};

struct CounterInvalid : json::NoFields {
    static constexpr auto id = "counter_invalid";
};

struct BancoStands : json::NoFields {
    static constexpr auto id = "banco_stands";
};

struct VoidRound : json::NoFields {
    static constexpr auto id = "void_round";
};

struct End : json::NoFields {
    static constexpr auto id = "end";
};

using GameMove =
    std::variant<Pilot, Propose, Strike, Leave, Adjust, CloseProposals, Fold, Call, Raise, StateRule, Reject,
                 Award, Battle, BattleWord, BattleTimeout, Banco, CounterBanco, CounterValid, CounterInvalid,
                 BancoStands, VoidRound, Join, Reseat, End>;

} // namespace croupier::regle
