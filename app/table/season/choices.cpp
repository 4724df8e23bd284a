#include "app/table/season/choices.h"

#include "app/ground/wording/formats.h"
#include "app/ground/wording/language.h"
#include "app/interfaces/game_module.h"
#include "core/values/word_set.h"

namespace croupier::choices {
namespace {

// It sets a table's name apart from the id of one of our games.
constexpr QChar namedMark = u'=';
constexpr int september = 9;

std::pair<QDate, QDate> daysOf(const QString& period) {
    return {QDate::fromString(period.section(u'/', 0, 0), Qt::ISODate),
            QDate::fromString(period.section(u'/', 1), Qt::ISODate)};
}

QString monthsFrom(QDate first, int months) {
    return periodValue(first, first.addMonths(months).addDays(-1));
}

QString yearOf(QDate day) {
    return monthsFrom({day.year(), 1, 1}, 12);
}

QString monthOf(QDate day) {
    return monthsFrom({day.year(), day.month(), 1}, 1);
}

// One of our own games, or one that we ship a template for.
struct KnownGame {
    QString value;
    // In each language.
    QStringList names{};
};

const QList<KnownGame>& knownGames() {
    static const QList<KnownGame> all = [] {
        QList<KnownGame> games;
        for (const QString& language : languages()) {
            const InLanguage speaking(language);
            qsizetype index = 0;
            for (const GameModule* game : gameModules())
                for (const QString& name : QStringList{game->words.name()} + game->extras.shippedSubjects()) {
                    if (index == games.size())
                        games.append({name == game->words.name() ? game->rules.id() : namedMark + name});
                    games[index++].names.append(name);
                }
        }
        return games;
    }();
    return all;
}

// In each language, or else as it was typed.
QStringList namesOfGame(const QString& value) {
    const auto known = std::ranges::find(knownGames(), value, &KnownGame::value);
    return known != knownGames().end() ? known->names
                                       : QStringList{value.mid(value.startsWith(namedMark) ? 1 : 0)};
}

QList<Pick> picksOf(QStringList values, QString (*nameOf)(const QString&)) {
    values.removeDuplicates();
    QList<Pick> picks;
    for (const QString& value : std::as_const(values))
        picks.append({.key = static_cast<int>(picks.size()), .name = nameOf(value), .value = value});
    return picks;
}

} // namespace

QList<Pick> games(Database& database) {
    QStringList values{QString()};
    for (const GameModule* game : gameModules())
        values.append(game->rules.id());
    for (const QString& subject : catalogue::subjects(database))
        values.append(gameValue({}, subject));
    return picksOf(values, gameName);
}

QString gameValue(const QString& kind, const QString& subject) {
    const QString key = nameKey(subject);
    for (const KnownGame& game : knownGames())
        if (std::ranges::any_of(game.names, [&](const QString& name) { return nameKey(name) == key; }))
            return game.value;
    return nameKey(subject).isEmpty() ? kind : namedMark + subject.simplified();
}

bool followRenaming(QStringList& games, const QString& before, const QString& after) {
    const QString old = gameValue({}, before);
    const QString renamed = gameValue({}, after);
    const auto isOld = [&](const QString& game) { return nameKey(game) == nameKey(old); };
    if (renamed.isEmpty() || std::ranges::none_of(games, isOld))
        return false;
    // A game that has a name in each language may still be played under another.
    if (old.startsWith(namedMark))
        games.removeIf(isOld);
    if (!games.contains(renamed, Qt::CaseInsensitive))
        games.append(renamed);
    return true;
}

QString gameName(const QString& value) {
    if (value.isEmpty())
        return wording::Tr::tr("Any game");
    const QStringList names = namesOfGame(value);
    return names.value(languages().indexOf(currentLanguage()), names.first());
}

QList<Pick> periods(Database& database, QDate today) {
    const QList<QDate> months = QList{today} + catalogue::months(database);
    QStringList values{QString(), yearOf(today), clubSeasonOf(today), monthOf(today)};
    for (const auto around : {clubSeasonOf, yearOf, monthOf})
        for (const QDate month : months)
            values.append(around(month));
    return picksOf(values, periodName);
}

QString periodValue(QDate first, QDate last) {
    return std::min(first, last).toString(Qt::ISODate) + u'/' + std::max(first, last).toString(Qt::ISODate);
}

QString clubSeasonOf(QDate day) {
    return monthsFrom({day.year() - (day.month() < september ? 1 : 0), september, 1}, 12);
}

QString periodName(const QString& value) {
    const auto [first, last] = daysOf(value);
    if (!first.isValid())
        return wording::Tr::tr("All time");
    if (value == yearOf(first))
        return wording::Tr::tr("Year %1").arg(first.year());
    if (value == clubSeasonOf(first))
        return wording::Tr::tr("Season %1").arg(first.toString("yyyy–") + last.toString("yy"));
    if (value == monthOf(first))
        return currentLocale().toString(first, "MMMM yyyy");
    return currentLocale().toString(first, first.year() == last.year() ? "d MMM" : "d MMM yyyy") + " – " +
           currentLocale().toString(last, "d MMM yyyy");
}

GameFilter filter(const QString& game, const QString& period) {
    const auto [first, last] = daysOf(period);
    return {.kinds = game.isEmpty() || game.startsWith(namedMark) ? QStringList() : QStringList{game},
            .subjects = game.isEmpty() ? QStringList() : namesOfGame(game),
            .from = first.startOfDay(),
            .before = last.addDays(1).startOfDay()};
}

} // namespace croupier::choices
