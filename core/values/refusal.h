#pragma once

#include "core/values/units.h"

#include <QString>

#include <any>
#include <memory>
#include <optional>
#include <variant>

namespace croupier {

// The reasons for a refusal that all games share. Each game adds an enumeration of its own.
enum class Fault {
    NotUtf8,
    NotJson,
    EmptyRecord,
    NotARecord,
    NewerVersion,
    UnknownGame,
    UnknownEntry,

    MissingField,
    ExpectedWhole,
    ExpectedDecimal,
    ExpectedText,
    ExpectedFlag,
    ExpectedList,
    ExpectedObject,
    ExpectedChoice,
    ExpectedTime,
    OutOfRange,
    EmptyText,
    ListSize,

    RecordTooLarge,
    TooManyEntries,
    TooManyCorrections,
    TooDeep,
    TextTooLong,

    PlayerCount,
    DuplicateName,
    SharedATable,
    Erased,
    NoSuchSeat,
    SameSeat,
    GameOver,

    NothingToUndo,
    NothingToRedo,
    NotStanding,
    NotAGameEntry,
    ChangedTwice,
    LaterEntryRefused,
    AnswerNeeded,
};

// Why something was refused, as data: the app words it in the language of the moment.
struct Refusal {
    std::any reason{};
    Seat seat{};
    Account account{};
    // The number of the entry that is at fault, or in the way.
    int entry = 0;
    // Chips, money or cards: too many, or lacking.
    qint64 amount = 0;
    // The limit that was passed; and, for a range, its lower end.
    qint64 least = 0;
    qint64 bound = 0;
    QString text{};
    // The path of the JSON field that is at fault.
    QString field{};
    // The part of the game in which it was tried, by its name in a record.
    QString phase{};
    std::shared_ptr<const Refusal> cause{};

    template <class Reason>
    [[nodiscard]] bool is(Reason expected) const {
        const auto* held = std::any_cast<Reason>(&reason);
        return held && *held == expected;
    }
};

// Empty when there is nothing against it.
using Objection = std::optional<Refusal>;

template <class T, class Error = Refusal>
class [[nodiscard]] Result {
public:
    Result(T value) : m_held(std::move(value)) {}
    Result(Error error) : m_held(std::move(error)) {}

    explicit operator bool() const { return m_held.index() == 0; }
    const T& operator*() const { return std::get<0>(m_held); }
    T& operator*() { return std::get<0>(m_held); }
    const T* operator->() const { return &**this; }
    T* operator->() { return &**this; }
    [[nodiscard]] const Error& error() const { return std::get<1>(m_held); }

private:
    std::variant<T, Error> m_held;
};

} // namespace croupier
