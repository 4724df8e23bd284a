#pragma once

#include <QDate>

namespace croupier::lists {

enum class DateOrder { DayFirst, MonthFirst };

// "2026-10-02", "2/10/26", "Fri 2 Oct 2026" in any of the app's languages, or a spreadsheet's count of days.
// A time after it is ignored. Invalid for anything else.
QDate dateIn(const QString& cell, DateOrder order);

} // namespace croupier::lists
