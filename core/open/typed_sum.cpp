#include "core/open/typed_sum.h"

#include "core/open/formula.h"

#include <QRegularExpression>

#include <cmath>

namespace croupier::open {

Result<Points> pointsTyped(QString typed) {
    static const QRegularExpression unfinished("[-+*.]+$");
    static const QRegularExpression bareFraction(R"((?<!\d)\.)");
    // A calculator's sign comes after the number.
    static const QRegularExpression signedLast(R"(^([\d.]+)-$)");
    typed.replace(u'−', u'-')
        .replace(u'×', u'*')
        .replace(u',', u'.')
        .replace(signedLast, "-\\1")
        .remove(unfinished)
        .replace(bareFraction, "0.");
    const std::optional<double> value = typed.isEmpty() ? 0 : evaluate(typed);
    // Rounded first, so that 0.1 + 0.2 has one decimal.
    const QJsonValue exact = value ? QJsonValue(QString::number(*value, 'f', 5).toDouble()) : QJsonValue();
    Points points;
    if (Objection objection = anyPoints.errorReading(exact, points))
        return json::within("points", *objection);
    return points;
}

std::optional<double> valueOf(const QString& typed) {
    // Three digits after a comma may be thousands, so they are not read as decimals.
    static const QString number = R"([0-9]{1,15}(?:\.[0-9]+|,[0-9]{1,2})?)";
    static const QRegularExpression whole(
        QRegularExpression::anchoredPattern(QString(R"([+-]?%1(?:(?:\+-?|-)%1)*[+-]?)").arg(number)));
    static const QRegularExpression term("-?" + number);
    const QString plain = typed.simplified().remove(u' ').replace(u'−', u'-');
    if (!whole.match(plain).hasMatch())
        return {};
    double sum = 0;
    for (const QRegularExpressionMatch& match : term.globalMatch(plain))
        sum += match.captured().replace(u',', u'.').toDouble();
    // So that 0.1 + 0.2 ties with 0.3.
    constexpr double precision = 1e6;
    return std::trunc(sum) + (std::round((sum - std::trunc(sum)) * precision) / precision);
}

std::optional<qint64> wholeValueOf(const QString& typed) {
    const std::optional<double> value = valueOf(typed);
    if (!value || *value != std::trunc(*value) || std::abs(*value) > static_cast<double>(limits::wholeNumber))
        return {};
    return static_cast<qint64>(*value);
}

} // namespace croupier::open
