#pragma once

#include "core/cities/books.h"

// The figures of the discussion after a game. They report, and judge nothing.
namespace croupier::cities {

// From 0, where all have the same, towards 1, where one has everything. Negative wealth counts as none.
// Empty for fewer than two, or if nobody has anything.
std::optional<double> gini(QList<Ems> wealths);

struct WealthPoint {
    // The index of its folio.
    qsizetype step = 0;
    City city{};
    Ems wealth{};
};

// The citizens of one colour, for the time that they lived in one city.
struct TaxGroup {
    City city{};
    Colour colour{};
    // Salaries and benefits received; with paper money, the salary at each pass on Tax.
    Ems income{};
    Ems paid{};
    // What the passes on Tax were assessed on, and what they came to.
    Ems assessed{};
    Ems due{};
    Ems dueInTheOtherCity{};
};

struct Inequality {
    std::optional<double> atTheStart{};
    std::optional<double> now{};
};

struct Spell {
    Seat player{};
    City city{};
    // Indexes of folios. `until` is the last folio if the spell has not ended.
    qsizetype from = 0;
    qsizetype until = 0;
    bool recovered = false;
    int rolls = 0;
};

struct Removal {
    Seat player{};
    City to{};
    qsizetype step = 0;
};

struct Trade {
    City city{};
    QString policy{};
    bool bought = true;
    qsizetype step = 0;
};

struct Debrief {
    // By seat. With paper money, only the first salary and the counts.
    QList<QList<WealthPoint>> wealth{};
    // A blue, A red, B blue, B red.
    QList<TaxGroup> taxes{};
    Inequality overall{};
    std::array<Inequality, 2> byCity{};
    QList<Spell> spells{};
    QList<Removal> removals{};
    QList<Trade> trades{};
    // The wealth of those at the table for whom it is known, and the others.
    QMap<Seat, Ems> known{};
    QList<Seat> uncounted{};
};

Debrief debriefOf(const QList<Folio>& folios);

} // namespace croupier::cities
