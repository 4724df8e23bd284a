#include "app/ground/lists/dates.h"

#include "app/ground/wording/language.h"
#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier::lists {
namespace {

// 0 for none. The last word that begins one, since "mar." is also a French Tuesday.
int monthNamedIn(const QString& text) {
    static const QRegularExpression word(R"(\p{L}{3,})");
    static const QStringList names = [] {
        QStringList all;
        for (const QString& language : languages())
            for (int month = 1; month <= 12; ++month)
                all.append(folded(QLocale(language).monthName(month)));
        return all;
    }();
    int month = 0;
    for (const QRegularExpressionMatch& found : word.globalMatch(folded(text)))
        for (int index = 0; index < names.size(); ++index)
            month = names[index].startsWith(found.captured()) ? (index % 12) + 1 : month;
    return month;
}

int yearFrom(int written) {
    return written >= 100 ? written : written + (written < 70 ? 2000 : 1900);
}

} // namespace

QDate dateIn(const QString& cell, DateOrder order) {
    static const QRegularExpression dayCount(R"(^([2-6]\d{4})([.,]\d+)?$)");
    static const QRegularExpression yearFirst(R"(^(\d{4})(?|[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))(?!\d))");
    static const QRegularExpression figures(R"(^\D*(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|\d\d)(?![\d:]))");
    static const QRegularExpression besideAMonth(R"(^\D*(\d\d?)\D+(\d{4}|\d\d)(?![\d:]))");
    QRegularExpressionMatch match;
    const auto matches = [&](const QRegularExpression& pattern) {
        return (match = pattern.match(cell)).hasMatch();
    };
    const auto part = [&](int index) { return match.captured(index).toInt(); };
    QDate day;
    if (matches(dayCount))
        day = QDate(1899, 12, 30).addDays(part(1));
    else if (matches(yearFirst))
        day = {part(1), part(2), part(3)};
    else if (matches(figures))
        day = order == DateOrder::DayFirst ? QDate(yearFrom(part(3)), part(2), part(1))
                                           : QDate(yearFrom(part(3)), part(1), part(2));
    else if (matches(besideAMonth))
        day = {yearFrom(part(2)), monthNamedIn(cell), part(1)};
    return day.year() >= 1900 && day.year() < 2200 ? day : QDate();
}

} // namespace croupier::lists
