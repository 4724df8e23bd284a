#include "app/ground/wording/formats.h"

#include "app/ground/wording/language.h"
#include "core/values/word_set.h"

#include <QRegularExpression>

namespace croupier::wording {
namespace {

// Hebrew, Arabic and their neighbours; or else all that follows a mark that turns text round.
QString rightToLeftRun() {
    const QString letters = R"(\x{0590}-\x{08FF}\x{FB1D}-\x{FDFF}\x{FE70}-\x{FEFC})";
    return QString(R"(([%1](?:[%1\x{200C}\x{200D}\h'’-]*[%1])?|[\x{200F}\x{202B}\x{202E}][^\x{2069}]*))")
        .arg(letters);
}

} // namespace

QString number(qint64 value) {
    return currentLocale().toString(value).replace(u'-', u'−');
}

QString decimal(double value) {
    return currentLocale().toString(value + 0.0, 'f', QLocale::FloatingPointShortest).replace(u'-', u'−');
}

QString countdown(qint64 milliseconds) {
    const qint64 seconds = (milliseconds + 999) / 1000;
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString duration(qint64 milliseconds) {
    const qint64 minutes = (milliseconds + 30'000) / 60'000;
    if (minutes < 60)
        return Tr::tr("%1 min").arg(minutes);
    return Tr::tr("%1 h %2").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar(u'0'));
}

QString timeAllowed(int seconds) {
    return seconds % 60 == 0 ? Tr::tr("%Ln minute(s)", nullptr, seconds / 60)
                             : Tr::tr("%Ln second(s)", nullptr, seconds);
}

QString date(const QDateTime& when, const QDate& today) {
    const QDateTime local = when.toLocalTime();
    const QString time = local.toString("HH:mm");
    if (local.date() == today)
        return Tr::tr("Today, %1").arg(time);
    if (local.date() == today.addDays(-1))
        return Tr::tr("Yesterday, %1").arg(time);
    return currentLocale().toString(local, "d MMMM yyyy");
}

QString isolated(const QString& text) {
    const auto turns = [](QChar character) {
        return character >= u'\u0590' &&
               QList{QChar::DirR, QChar::DirAL, QChar::DirRLE, QChar::DirRLO}.contains(character.direction());
    };
    if (std::none_of(text.begin(), text.end(), turns))
        return text;
    static const QRegularExpression unmarkedRun(R"(\x{2068}[^\x{2069}]*\x{2069}(*SKIP)(*FAIL)|)" +
                                                rightToLeftRun());
    return QString(text).replace(unmarkedRun, QString(QChar(0x2068)) + "\\1" + QChar(0x2069));
}

QString unmarked(QString text) {
    static const QRegularExpression markedRun(R"(\x{2068})" + rightToLeftRun() + R"(\x{2069})");
    return text.contains(QChar(0x2068)) ? text.replace(markedRun, "\\1") : text;
}

QString list(const QStringList& items) {
    return isolated(currentLocale().createSeparatedList(items));
}

QString quoted(const QString& text) {
    return Tr::tr("“%1”").arg(isolated(text));
}

QString elided(QString pattern, const QString& name, const QString& marker) {
    // Before an H or a Y it depends on the name, and the full word is never wrong.
    const QString initial = folded(name).left(1);
    if (currentLanguage() != "fr" || initial.isEmpty() || !QString("aeiou").contains(initial))
        return pattern;
    return pattern.replace(" de " + marker, " d’" + marker).replace(" que " + marker, " qu’" + marker);
}

QString labelled(const QString& label, const QString& value) {
    return isolated(Tr::tr("%1: %2").arg(label, value));
}

QString withReason(const QString& sentence, const QString& reason) {
    return reason.isEmpty() ? sentence : sentence + " (" + isolated(reason) + u')';
}

QString joined(QStringList parts, const QString& separator) {
    parts.removeAll(QString());
    std::transform(parts.begin(), parts.end(), parts.begin(), isolated);
    return parts.join(separator);
}

} // namespace croupier::wording
