#pragma once

#include <QtGlobal>

#include <compare>

namespace croupier {

// A place at the table, counted from 1. Seat 0 is nobody.
struct Seat {
    int number = 0;

    static constexpr Seat at(qsizetype index) { return {static_cast<int>(index) + 1}; }
    [[nodiscard]] constexpr int index() const { return number - 1; }
    explicit constexpr operator bool() const { return number > 0; }
    constexpr auto operator<=>(const Seat&) const = default; // NOLINT(modernize-use-nullptr): no pointer
};

// What holds money. Each game numbers its own, from 0.
struct Account {
    int index = 0;
    constexpr auto operator<=>(const Account&) const = default; // NOLINT(modernize-use-nullptr): no pointer
};

// The tag keeps one game's currency from being added to another's. `value` counts its smallest parts.
template <class Tag, qint64 Parts = 1>
struct Amount {
    qint64 value = 0;

    static constexpr Amount whole(qint64 units) { return {units * Parts}; }
    [[nodiscard]] constexpr bool isWhole() const { return value % Parts == 0; }
    [[nodiscard]] constexpr double units() const { return static_cast<double>(value) / Parts; }
    explicit constexpr operator bool() const { return value != 0; }
    constexpr auto operator<=>(const Amount&) const = default; // NOLINT(modernize-use-nullptr): no pointer
    constexpr Amount operator+(Amount other) const { return {value + other.value}; }
    constexpr Amount operator-(Amount other) const { return {value - other.value}; }
    constexpr Amount operator-() const { return {-value}; }
    constexpr Amount& operator+=(Amount other) { return *this = *this + other; }
    constexpr Amount& operator-=(Amount other) { return *this = *this - other; }
};

} // namespace croupier
