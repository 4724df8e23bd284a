#pragma once

#include "core/session/reseat.h"

#include <array>

namespace croupier::rise {

using Points = Amount<struct PointsTag>;

inline constexpr int maxPlayers = 4;
inline constexpr int maxPile = 99;

enum class Family { Spades, Hearts, Diamonds, Clubs };
inline constexpr std::array families{Family::Spades, Family::Hearts, Family::Diamonds, Family::Clubs};

inline json::Choice familyNames() {
    return {{"spades", "hearts", "diamonds", "clubs"}};
}

// A number for each family: the cards on its base, or the points that it pays.
struct ByFamily {
    int spades = 0;
    int hearts = 0;
    int diamonds = 0;
    int clubs = 0;

    int& operator[](Family family) { return this->*member(family); }
    int operator[](Family family) const { return this->*member(family); }
    [[nodiscard]] int total() const { return spades + hearts + diamonds + clubs; }

    static auto fields() {
        using namespace json;
        constexpr Whole cards{0, maxPile};
        return std::tuple{
            required("spades", &ByFamily::spades, cards), required("hearts", &ByFamily::hearts, cards),
            required("diamonds", &ByFamily::diamonds, cards), required("clubs", &ByFamily::clubs, cards)};
    }

private:
    static int ByFamily::*member(Family family) {
        constexpr std::array members{&ByFamily::spades, &ByFamily::hearts, &ByFamily::diamonds,
                                     &ByFamily::clubs};
        return members.at(static_cast<size_t>(family));
    }
};

struct DeckSize {
    static Objection errorReading(const QJsonValue& json, int& out) {
        if (!shape().choices.contains(json))
            return Refusal{.reason = Fault::ExpectedChoice, .text = "52, 36"};
        out = json.toInt();
        return {};
    }
    static QJsonValue write(int cards) { return cards; }
    static Shape shape() { return {.kind = Shape::Kind::Choice, .choices = {52, 36}}; }
};

struct Options {
    int deck = 52;
    bool powers = false;
    int rounds = 5;

    static auto fields() {
        using namespace json;
        return std::tuple{defaulted("deck", &Options::deck, DeckSize{}),
                          defaulted("powers", &Options::powers, Flag{}),
                          defaulted("rounds", &Options::rounds, Whole{1, 100'000})};
    }
};

struct Trick {
    static constexpr auto id = "trick";
    Seat player{};
    // Both or neither.
    std::optional<Family> family{};
    std::optional<int> cards{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Trick::player, SeatNumber{}),
                          optional("family", &Trick::family, Maybe<Choice>{familyNames()}),
                          optional("cards", &Trick::cards, Maybe<Whole>{{1, 12}})};
    }
};

struct Reinforce {
    static constexpr auto id = "reinforce";
    Family family{};
    static auto fields() { return std::tuple{json::required("family", &Reinforce::family, familyNames())}; }
};

struct Power {
    static constexpr auto id = "power";
    Seat player{};
    Family suit{};
    std::optional<Family> base{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Power::player, SeatNumber{}),
                          required("suit", &Power::suit, familyNames()),
                          optional("base", &Power::base, Maybe<Choice>{familyNames()})};
    }
};

struct King {
    static constexpr auto id = "king";
    Seat player{};
    Family from{};
    Family to{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &King::player, SeatNumber{}),
                          required("from", &King::from, familyNames()),
                          required("to", &King::to, familyNames())};
    }
};

struct ScoreRound {
    static constexpr auto id = "score_round";
    QList<Family> contracts{};
    std::optional<ByFamily> piles{};
    bool force = false;
    static auto fields() {
        using namespace json;
        return std::tuple{
            required("contracts", &ScoreRound::contracts, ListOf<Choice>{familyNames(), 2, maxPlayers, true}),
            optional("piles", &ScoreRound::piles, Maybe<Object<ByFamily>>{}),
            optional("force", &ScoreRound::force, Flag{})};
    }
};

struct Adjust {
    static constexpr auto id = "adjust";
    Seat player{};
    Points points{};
    QString reason{};
    static auto fields() {
        using namespace json;
        return std::tuple{required("player", &Adjust::player, SeatNumber{}),
                          required("points", &Adjust::points, Whole{-99, 99}),
                          optional("reason", &Adjust::reason, anyText)};
    }
};

// The base of the entries that name a player and nothing else.
struct Naming {
    Seat player{};
    static auto fields() { return std::tuple{json::required("player", &Naming::player, json::SeatNumber{})}; }
};

struct Dealer : Naming {
    static constexpr auto id = "dealer";
};

struct Opener : Naming {
    static constexpr auto id = "opener";
};

// The two ways to settle a tie for the win.
struct ExtraRound : json::NoFields {
    static constexpr auto id = "extra_round";
};

struct NameWinner : Naming {
    static constexpr auto id = "name_winner";
};

struct End : json::NoFields {
    static constexpr auto id = "end";
};

using GameMove = std::variant<Trick, Reinforce, Power, King, ScoreRound, Adjust, Dealer, Opener, Reseat,
                              ExtraRound, NameWinner, End>;

} // namespace croupier::rise
