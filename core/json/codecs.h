#pragma once

#include "core/json/shape.h"
#include "core/values/limits.h"
#include "core/values/refusal.h"

#include <QStringList>

// A codec reads, writes and describes one kind of JSON value.
namespace croupier::json {

Objection readWhole(const QJsonValue& json, qint64 min, qint64 max, qint64& out);
Objection readHundredths(const QJsonValue& json, qint64 min, qint64 max, qint64& out);
// Names the field of a refusal that comes from inside it: "price" becomes "policies.2.price".
Refusal within(const QString& key, Refusal refusal);

struct Whole {
    qint64 min = 0;
    qint64 max = limits::wholeNumber;
    // What a stepper adds or takes.
    int step = 1;

    template <class T>
    Objection errorReading(const QJsonValue& json, T& out) const {
        qint64 number = 0;
        Objection objection = readWhole(json, min, max, number);
        if constexpr (std::is_integral_v<T>)
            out = static_cast<T>(number);
        else
            out = T{number};
        return objection;
    }
    static QJsonValue write(qint64 number) { return number; }
    template <class Tag>
    static QJsonValue write(Amount<Tag> amount) {
        return amount.value;
    }
    [[nodiscard]] Shape shape() const {
        return {.kind = Shape::Kind::Number, .min = min, .max = max, .step = step};
    }
};

// A number with at most two decimals, kept exactly. Its bounds and its step are whole.
struct Decimal {
    qint64 min = 0;
    qint64 max = 0;
    int step = 1;

    template <class Tag>
    Objection errorReading(const QJsonValue& json, Amount<Tag, 100>& out) const {
        return readHundredths(json, min, max, out.value);
    }
    template <class Tag>
    static QJsonValue write(Amount<Tag, 100> amount) {
        return amount.isWhole() ? QJsonValue(amount.value / 100) : QJsonValue(amount.units());
    }
    [[nodiscard]] Shape shape() const {
        return {.kind = Shape::Kind::Number, .min = min, .max = max, .step = step, .decimals = true};
    }
};

// Trimmed when read.
struct Text {
    bool mayBeEmpty = false;

    Objection errorReading(const QJsonValue& json, QString& out) const;
    static QJsonValue write(const QString& text) { return text; }
    static Shape shape() { return {Shape::Kind::Text}; }
};
inline constexpr Text anyText{true};

struct Flag {
    static Objection errorReading(const QJsonValue& json, bool& out);
    static QJsonValue write(bool flag) { return flag; }
    static Shape shape() { return {Shape::Kind::Flag}; }
};

// Whether the table has that seat is for the rules to say.
struct SeatNumber {
    static Objection errorReading(const QJsonValue& json, Seat& out);
    static QJsonValue write(Seat seat) { return seat.number; }
    static Shape shape() { return {Shape::Kind::Seat}; }
};

// An enumeration, by the names of its values in order.
struct Choice {
    QStringList names;

    template <class Enum>
    Objection errorReading(const QJsonValue& json, Enum& out) const {
        const qsizetype index = names.indexOf(json.toString());
        if (index < 0)
            return Refusal{.reason = Fault::ExpectedChoice, .text = names.join(", ")};
        out = static_cast<Enum>(index);
        return {};
    }
    template <class Enum>
    [[nodiscard]] QString write(Enum value) const {
        return names.at(static_cast<qsizetype>(value));
    }
    [[nodiscard]] Shape shape() const {
        return {.kind = Shape::Kind::Choice, .choices = QJsonArray::fromStringList(names)};
    }
};

// A value that may be absent. Only a nullable one accepts `null`.
template <class Codec>
struct Maybe {
    Codec codec{};
    bool nullable = false;

    template <class T>
    Objection errorReading(const QJsonValue& json, std::optional<T>& out) const {
        out.reset();
        return nullable && json.isNull() ? Objection() : codec.errorReading(json, out.emplace());
    }
    template <class T>
    [[nodiscard]] QJsonValue write(const std::optional<T>& value) const {
        return value ? QJsonValue(codec.write(*value)) : QJsonValue();
    }
    [[nodiscard]] Shape shape() const {
        Shape inner = codec.shape();
        inner.nullable = nullable;
        return inner;
    }
};

template <class Codec>
struct ListOf {
    Codec codec{};
    int min = 0;
    int max = 0;
    bool bySeat = false;

    template <class T>
    Objection errorReading(const QJsonValue& json, QList<T>& out) const {
        if (!json.isArray())
            return Refusal{Fault::ExpectedList};
        const QJsonArray items = json.toArray();
        if (items.size() < min || items.size() > max)
            return Refusal{.reason = Fault::ListSize, .least = min, .bound = max};
        out = QList<T>(items.size());
        for (qsizetype index = 0; index < items.size(); ++index)
            if (Objection objection = codec.errorReading(items[index], out[index]))
                return within(QString::number(index + 1), *objection);
        return {};
    }
    template <class T>
    [[nodiscard]] QJsonValue write(const QList<T>& values) const {
        QJsonArray items;
        for (const T& value : values)
            items.append(codec.write(value));
        return items;
    }
    [[nodiscard]] Shape shape() const {
        return {
            .kind = Shape::Kind::List, .min = min, .max = max, .children = {codec.shape()}, .bySeat = bySeat};
    }
};

} // namespace croupier::json
