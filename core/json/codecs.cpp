#include "core/json/codecs.h"

#include <cmath>
#include <limits>

namespace croupier::json {

Objection readWhole(const QJsonValue& json, qint64 min, qint64 max, qint64& out) {
    const double number = json.toDouble();
    if (!json.isDouble() || std::trunc(number) != number)
        return Refusal{Fault::ExpectedWhole};
    if (number < static_cast<double>(min) || number > static_cast<double>(max))
        return Refusal{.reason = Fault::OutOfRange, .least = min, .bound = max};
    out = static_cast<qint64>(number);
    return {};
}

Objection readHundredths(const QJsonValue& json, qint64 min, qint64 max, qint64& out) {
    const double number = json.toDouble();
    if (json.isDouble() && (number < static_cast<double>(min) || number > static_cast<double>(max)))
        return Refusal{.reason = Fault::OutOfRange, .least = min, .bound = max};
    out = std::llround(number * 100);
    if (!json.isDouble() || static_cast<double>(out) / 100 != number)
        return Refusal{Fault::ExpectedDecimal};
    return {};
}

Refusal within(const QString& key, Refusal refusal) {
    refusal.field = refusal.field.isEmpty() ? key : key + u'.' + refusal.field;
    return refusal;
}

Objection Text::errorReading(const QJsonValue& json, QString& out) const {
    if (!json.isString())
        return Refusal{Fault::ExpectedText};
    out = json.toString().trimmed();
    // A character outside the basic plane takes two units of a QString, and counts as one.
    const bool tooLong = out.size() > 2LL * limits::textLength ||
                         (out.size() > limits::textLength && out.toUcs4().size() > limits::textLength);
    if (tooLong)
        return Refusal{.reason = Fault::TextTooLong, .bound = limits::textLength};
    if (out.isEmpty() && !mayBeEmpty)
        return Refusal{Fault::EmptyText};
    return {};
}

Objection Flag::errorReading(const QJsonValue& json, bool& out) {
    if (!json.isBool())
        return Refusal{Fault::ExpectedFlag};
    out = json.toBool();
    return {};
}

Objection SeatNumber::errorReading(const QJsonValue& json, Seat& out) {
    Objection objection = Whole{0, std::numeric_limits<int>::max()}.errorReading(json, out.number);
    if (objection && objection->is(Fault::OutOfRange))
        return Refusal{.reason = Fault::NoSuchSeat, .text = QString::number(json.toDouble())};
    return objection;
}

} // namespace croupier::json
