#pragma once

#include "core/json/fields.h"
#include "core/ledger/ledger.h"

#include <array>

namespace croupier::cities {

using Ems = Amount<struct EmsTag>;

inline constexpr int maxCitizens = 20;
inline constexpr int maxPolicies = 100;
inline constexpr int maxSquares = 60;
inline constexpr json::Whole someEms{1, 1'000'000, 10};
inline constexpr json::Whole emsOrNone{0, someEms.max, someEms.step};

enum class City { A, B };
inline constexpr std::array bothCities{City::A, City::B};
constexpr City otherThan(City city) {
    return city == City::A ? City::B : City::A;
}
inline json::Choice cityNames() {
    return {{"A", "B"}};
}

enum class Colour { Blue, Red };
inline constexpr std::array bothColours{Colour::Blue, Colour::Red};
inline json::Choice colourNames() {
    return {{"blue", "red"}};
}

// A citizen as the header, or a `join`, names them.
struct Newcomer {
    QString name{};
    City city{};
    Colour colour{};

    static auto fields() {
        using namespace json;
        return std::tuple{required("name", &Newcomer::name, Text{}),
                          required("city", &Newcomer::city, cityNames()),
                          required("colour", &Newcomer::colour, colourNames())};
    }
};

enum class Effect { Welfare, Shelter, Recycling, Park };
inline json::Choice effectNames() {
    return {{"welfare", "shelter", "recycling", "park"}};
}

// What a square, or a card that covers it, has a player do. A bill and a windfall are with the bank; a fee
// and a grant are with the player's city.
enum class Does { Nothing, Start, Tax, Change, Bill, Fee, Windfall, Grant, LoseJob, NewJob, Raise, Back };
inline json::Choice doesNames() {
    return {{"nothing", "start", "tax", "change", "bill", "fee", "windfall", "grant", "lose_job", "new_job",
             "raise", "back"}};
}
constexpr bool suitsACard(Does does) {
    return does != Does::Start && does != Does::Tax && does != Does::Back;
}
constexpr bool takesAnAmount(Does does) {
    return (does >= Does::Bill && does <= Does::Grant) || does == Does::Raise;
}

struct Square {
    QString name{};
    // Any name is kept, since a later version may have more pictures.
    QString picture{};
    // To be read aloud.
    QString text{};
    Does does = Does::Nothing;
    std::optional<Ems> amount{};
    // How far back.
    std::optional<int> steps{};

    static auto fields() {
        using namespace json;
        return std::tuple{required("name", &Square::name, Text{}),
                          optional("text", &Square::text, anyText),
                          optional("picture", &Square::picture, anyText),
                          defaulted("does", &Square::does, doesNames()),
                          optional("amount", &Square::amount, Maybe<Whole>{someEms}),
                          optional("steps", &Square::steps, Maybe<Whole>{{1, maxSquares}})};
    }
};

struct Policy {
    QString id{};
    QString name{};
    QString picture{};
    Ems price{};
    std::optional<Effect> effect{};
    std::optional<Ems> benefit{};
    // What the card says, to be read aloud.
    QString text{};
    Does does = Does::Nothing;
    std::optional<Ems> amount{};
    // The name of the square that it is made for. The rules let it cover any.
    QString replaces{};

    [[nodiscard]] Square instruction() const { return {name, picture, text, does, amount}; }
    static auto fields() {
        using namespace json;
        return std::tuple{required("id", &Policy::id, Text{}),
                          required("name", &Policy::name, Text{}),
                          optional("text", &Policy::text, anyText),
                          optional("picture", &Policy::picture, anyText),
                          required("price", &Policy::price, someEms),
                          optional("does", &Policy::does, doesNames()),
                          optional("amount", &Policy::amount, Maybe<Whole>{someEms}),
                          optional("replaces", &Policy::replaces, anyText),
                          optional("effect", &Policy::effect, Maybe<Choice>{effectNames()}),
                          optional("benefit", &Policy::benefit, Maybe<Whole>{someEms})};
    }
};

struct Salaries {
    Ems blue{500};
    Ems red{100};

    bool operator==(const Salaries&) const = default;
    static auto fields() {
        return std::tuple{json::defaulted("blue", &Salaries::blue, someEms),
                          json::defaulted("red", &Salaries::red, someEms)};
    }
};

// A rate applies to the whole salary.
struct Brackets {
    int percent = 10;
    int upperPercent = 10;
    Ems upperFrom{500};

    bool operator==(const Brackets&) const = default;
    static auto fields() {
        using namespace json;
        return std::tuple{defaulted("percent", &Brackets::percent, Whole{0, 100}),
                          defaulted("upper_percent", &Brackets::upperPercent, Whole{0, 100}),
                          defaulted("upper_from", &Brackets::upperFrom, someEms)};
    }
};

struct Taxes {
    Brackets inA{.upperPercent = 40};
    Brackets inB{};

    const Brackets& operator[](City city) const { return city == City::A ? inA : inB; }
    Brackets& operator[](City city) { return city == City::A ? inA : inB; }
    bool operator==(const Taxes&) const = default;
    static auto fields() {
        return std::tuple{json::defaulted("A", &Taxes::inA, json::Object<Brackets>{}),
                          json::defaulted("B", &Taxes::inB, json::Object<Brackets>{})};
    }
};

struct Options {
    std::optional<int> laps = 20;
    std::optional<int> minutes{};
    int councilSeconds = 300;
    Ems cityFunds{};
    bool paperMoney = false;
    Salaries salaries{};
    Taxes taxes{};
    QList<Policy> policies{};
    QList<Square> track{};
    // Empty where Egoland's squares are the same as Equaland's.
    QList<Square> trackB{};
    bool guided = false;
    // For each player, in a guided game.
    std::optional<int> turns{};
    // The first seat starts, and both councils sit together.
    bool oneScreen = false;
    bool voteRates = false;

    static auto fields() {
        using namespace json;
        return std::tuple{
            defaulted("laps", &Options::laps, Maybe<Whole>{{1, 1'000'000}, true}),
            defaulted("minutes", &Options::minutes, Maybe<Whole>{{1, 10'000}, true}),
            defaulted("council_seconds", &Options::councilSeconds, Whole{1, 86'400}),
            defaulted("city_funds", &Options::cityFunds, emsOrNone),
            defaulted("paper_money", &Options::paperMoney, Flag{}),
            defaulted("salaries", &Options::salaries, Object<Salaries>{}),
            defaulted("taxes", &Options::taxes, Object<Taxes>{}),
            defaulted("policies", &Options::policies, ListOf<Object<Policy>>{{}, 0, maxPolicies}),
            defaulted("track", &Options::track, ListOf<Object<Square>>{{}, 0, maxSquares}),
            defaulted("track_b", &Options::trackB, ListOf<Object<Square>>{{}, 0, maxSquares}),
            defaulted("guided", &Options::guided, Flag{}),
            defaulted("turns", &Options::turns, Maybe<Whole>{{1, 1'000'000}, true}),
            optional("one_screen", &Options::oneScreen, Flag{}),
            optional("vote_rates", &Options::voteRates, Flag{})};
    }
};

} // namespace croupier::cities
