#pragma once

#include "core/cities/books.h"

// The figures of the discussion after a game. They report, and judge nothing.
namespace croupier::cities {

// From 0, where all have the same, towards 1, where one has everything. Negative wealth counts as none.
// Empty for fewer than two, or if nobody has anything.
std::optional<double> gini(QList<Ems> wealths);

// The citizens of one colour in one city.
struct Group {
    City city{};
    Colour colour{};
    // Those who live there now, present or absent, and the wealth of each for whom it is known.
    int citizens = 0;
    QList<Ems> wealths{};
    QList<Ems> wealthsAtTheStart{};

    // The rest is for the time that anybody lived there. Income is salaries and benefits received; with paper
    // money, the salary at each pass on Tax.
    Ems income{};
    Ems paid{};
    // Of `citizens`, those whose tax the books do not know; and those whose passes on Tax they did not see.
    int taxUnknown = 0;
    int unseen = 0;
    // What the passes on Tax were assessed on, and what they came to.
    Ems assessed{};
    Ems due{};
    Ems dueInTheOtherCity{};
    int falls = 0;

    [[nodiscard]] Ems wealth() const;
    [[nodiscard]] std::optional<Ems> meanWealth() const;
    // Empty where it is known for none of them.
    [[nodiscard]] std::optional<Ems> tax() const;
};

// A card that a city has bought.
struct CardUse {
    City city{};
    QString name{};
    // Less what it was sold back for. Citizens' contributions are part of it.
    Ems cost{};
    Ems contributed{};
    int uses = 0;
    // By colour.
    std::array<Ems, 2> saved{};
    // At some table the app did not see the landings, so the uses and the savings are the least that they
    // were.
    bool partly = false;

    void add(const CardUse& other);
};

// What can be added up over several tables.
struct Totals {
    // A blue, A red, B blue, B red.
    std::array<Group, 4> groups{Group{City::A, Colour::Blue}, Group{City::A, Colour::Red},
                                Group{City::B, Colour::Blue}, Group{City::B, Colour::Red}};
    QList<CardUse> cards{};

    [[nodiscard]] const Group& of(City city, Colour colour) const { return groups.at(placeOf(city, colour)); }
    Group& of(City city, Colour colour) { return groups.at(placeOf(city, colour)); }
    CardUse& card(City city, const QString& name);
    // Of one city, or of everybody.
    [[nodiscard]] std::optional<double> gini(QList<Ems> Group::*wealths, std::optional<City> city = {}) const;
    void add(const Totals& other);

private:
    static size_t placeOf(City city, Colour colour) {
        return (2 * static_cast<size_t>(city)) + static_cast<size_t>(colour);
    }
};

// A record that was written by hand may know neither turns nor minutes.
enum class TimeUnit { Turns, Minutes, Entries };

struct WealthPoint {
    // The index of its folio.
    qsizetype step = 0;
    City city{};
    Ems wealth{};
};

// A time as a beggar.
struct Spell {
    Seat player{};
    City city{};
    // The payment that could not be made.
    Posting cause{};
    bool recovered = false;
    int rolls = 0;
    bool sheltered = false;
    // In the debrief's unit.
    double began = 0;
    double inTheStreet = 0;
    double inTheShelter = 0;
    Ems gifts{};
    Ems finds{};
};

struct Removal {
    Seat player{};
    City to{};
};

struct Trade {
    City city{};
    QString policy{};
    bool bought = true;
    qsizetype step = 0;
};

// How much of a table's game the app knows.
enum class Knowledge { NothingPlayed, CashOnly, ClosingSheet, Entries };
Knowledge knowledgeOf(const QList<Folio>& folios);

struct Debrief {
    Totals totals{};
    Knowledge knowledge{};
    TimeUnit unit{};
    // Of each folio.
    QList<double> times{};
    // By seat. With paper money, only the first salary and the counts.
    QList<QList<WealthPoint>> wealth{};
    QList<Spell> spells{};
    QList<Removal> removals{};
    QList<Trade> trades{};
    QList<Seat> uncounted{};
};

Debrief debriefOf(const QList<Folio>& folios);

} // namespace croupier::cities
