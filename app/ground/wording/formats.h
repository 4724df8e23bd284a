#pragma once

#include "core/values/units.h"

#include <QCoreApplication>
#include <QDateTime>

// Numbers, times and lists, as the current language writes them.
namespace croupier::wording {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

QString number(qint64 value);
// With the decimals that it has: "12", "12.5".
QString decimal(double value);
template <class Tag, qint64 Parts>
QString number(Amount<Tag, Parts> amount) {
    return amount.isWhole() ? number(amount.value / Parts) : decimal(amount.units());
}
// "+3", "−1".
template <class Tag, qint64 Parts>
QString withSign(Amount<Tag, Parts> amount) {
    return (amount.value > 0 ? "+" : "") + number(amount);
}
// "2:05", rounded up, so that 0:00 means that the time is up.
QString countdown(qint64 milliseconds);
// "1 h 05", "12 min".
QString duration(qint64 milliseconds);
// "3 minutes", "90 seconds".
QString timeAllowed(int seconds);
QString date(const QDateTime& when, const QDate& today);
// Marks off each run of right-to-left text, so that it leaves its sentence in order. Lists, quotations and
// the others below do it by themselves.
QString isolated(const QString& text);
// Without those marks, for text that a program may read.
QString unmarked(QString text);
QString list(const QStringList& items);
QString quoted(const QString& text);
// The pattern, made ready for that name to take the place of `marker`: "de %1" is "d’%1" before "Anne".
QString elided(QString pattern, const QString& name, const QString& marker = "%1");
// "Pot: 12".
QString labelled(const QString& label, const QString& value);
// With the reason in brackets, if there is one.
QString withReason(const QString& sentence, const QString& reason);
// The parts that are not empty.
QString joined(QStringList parts, const QString& separator = ", ");

} // namespace croupier::wording
