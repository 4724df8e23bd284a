#include "app/shell/history/season.h"

#include "app/ground/reports/csv.h"
#include "app/ground/wording/formats.h"
#include "app/shell/transfers/tasks.h"
#include "app/table/season/choices.h"
#include "app/table/season/season_report.h"

namespace croupier {
namespace {

SeasonLine lineOf(const season::Tally& tally, const QList<Pick>& columns) {
    const QString shared =
        tally.shared == 0 ? QString() : Season::tr("%Ln shared win(s)", nullptr, tally.shared);
    const QString apart =
        tally.apart == 0 ? QString()
                         : Season::tr("solo or co-op: %1 won of %2").arg(tally.wonApart).arg(tally.apart);
    const QString unranked = tally.played > 0 && tally.rank == 0 ? Season::tr("too few games") : QString();
    SeasonLine line{
        .player = {.name = tally.person.name,
                   .detail = wording::joined({tally.person.className, unranked, shared, apart}, " · "),
                   .value = tally.person.id},
        .erased = tally.person.erased,
        .rank = tally.rank,
        .figures = {wording::number(tally.played), wording::number(tally.won), season::rateOf(tally),
                    season::averagePlaceOf(tally)}};
    for (const season::Win win : tally.form)
        line.form.append(static_cast<int>(win));
    QStringList spoken{tally.rank == 0 ? QString() : QString::number(tally.rank), tally.person.name};
    for (const Pick& column : columns)
        spoken.append(column.detail + u' ' + line.figures[column.key]);
    line.spoken = wording::joined(spoken << line.player.detail);
    return line;
}

QList<Pick> withSelected(QList<Pick> picks, const QString& value) {
    for (Pick& pick : picks)
        pick.selected = pick.value.toString() == value;
    return picks;
}

} // namespace

Season::Season(QObject* parent) : QObject(parent) {
    connect(this, &Season::asked, this, &Season::refresh);
}

void Season::attach(Shell* shell) {
    m_shell = shell;
    if (!shell)
        return;
    connect(shell, &Shell::listsChanged, this, &Season::refresh);
    refresh();
}

void Season::refresh() {
    if (!m_shell)
        return;
    m_shell->guarded([this] {
        m_table = season::table(m_shell->store().database(), choices::filter(m_game, m_period),
                                static_cast<season::Order>(m_order));
    });
    // With nothing chosen, everybody is there to be renamed or erased.
    const bool everybody = m_game.isEmpty() && m_period.isEmpty();
    const QList<Pick> headings = columns();
    m_lines.clear();
    for (const season::Tally& tally : std::as_const(m_table.tallies))
        if (everybody || tally.played + tally.apart > 0)
            m_lines.append(lineOf(tally, headings));
    emit changed();
}

QString Season::gameName() const {
    return choices::gameName(m_game);
}

QString Season::periodName() const {
    return choices::periodName(m_period);
}

QString Season::title() const {
    return season::titleOf(m_game, m_period);
}

// In the order of season::Order.
QList<Pick> Season::columns() {
    return {{0, tr("Played"), tr("Played")},
            {1, tr("Won"), tr("Won")},
            {2, tr("Rate"), tr("Win rate")},
            {3, tr("Place"), tr("Average place")}};
}

QList<Pick> Season::gameChoices() const {
    QList<Pick> games;
    m_shell->guarded([&] { games = choices::games(m_shell->store().database()); });
    return withSelected(games, m_game);
}

QList<Pick> Season::periodChoices() const {
    QList<Pick> periods;
    m_shell->guarded([&] {
        periods = choices::periods(m_shell->store().database(), m_shell->platform()->localTime().date());
    });
    return withSelected(periods, m_period);
}

QStringList Season::days() const {
    const QDate today = m_shell->platform()->localTime().date();
    return (m_period.isEmpty() ? choices::periodValue(today.addDays(1 - today.day()), today) : m_period)
        .split(u'/');
}

void Season::setDays(const QString& first, const QString& last) {
    m_period =
        choices::periodValue(QDate::fromString(first, Qt::ISODate), QDate::fromString(last, Qt::ISODate));
    emit asked();
}

SeasonStory Season::storyOf(const QString& playerId) const {
    season::Story story;
    m_shell->guarded([&] {
        story = season::story(m_shell->store().database(), choices::filter(m_game, m_period), playerId);
    });
    return {season::chartOf(story), season::headToHead(story)};
}

QString Season::fileName(const QString& suffix) const {
    return exports::safeName(title().left(100), suffix);
}

void Season::exportCsv(const UserFile& file) const {
    m_shell->jobs()->start(tr("Exporting"), tasks::save(csvOf(season::gridOf(m_table)), file));
}

void Season::exportPdf(const UserFile& file) const {
    m_shell->jobs()->start(tr("Exporting"), tasks::print(season::sheetOf(m_table, title()), file));
}

} // namespace croupier
